"""Splits a SQL script into statements, and finds which object each one defines."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

Tokens = tuple[str, ...]

TOKEN = re.compile(
    r"""(?P<ignored> --.* | /\*[\s\S]*?\*/ | ^\\echo.* )
      | (?P<quoted> [Ee]'(?:[^'\\]|''|\\.)*' | '(?:[^']|'')*' | "(?:[^"]|"")*"
                  | (?P<tag>\$\w*\$) [\s\S]*? (?P=tag) )
      | [\w.]+ | [-+*/<>=~!@\#%^&|`?]+ | \S""",
    re.VERBOSE | re.MULTILINE,
)
ROUTINES = ("function", "procedure", "aggregate")
MODES = ("in", "out", "inout", "variadic")


def token_of(match: re.Match[str]) -> str:
    return match["quoted"] or match[0].lower()


def tokenize(sql: str) -> Tokens:
    return tuple(token_of(match) for match in TOKEN.finditer(sql) if not match["ignored"])


def spell(tokens: Tokens) -> str:
    return re.sub(r" (?=[(),\[\]])|(?<=[(\[]) ", "", " ".join(tokens))


def before(tokens: Tokens, *stops: str) -> Tokens:
    return tuple(takewhile(lambda token: token not in stops, tokens))


def first_list(tokens: Tokens) -> tuple[list[Tokens], Tokens]:
    """The items in the first pair of parentheses, and the tokens after it."""
    items: list[Tokens] = [()]
    depth = 0
    for index in range(tokens.index("(") + 1, len(tokens)):
        token = tokens[index]
        depth += (token in ("(", "[")) - (token in (")", "]"))
        if depth < 0:
            return [item for item in items if item], tokens[index + 1 :]
        if depth == 0 and token == ",":
            items.append(())
        else:
            items[-1] += (token,)
    raise ValueError(f"unclosed parenthesis in: {spell(tokens)}")


def input_types(arguments: list[Tokens]) -> str:
    """What tells overloads apart. A type's name must be one word: float8, not double precision."""
    types = []
    for argument in arguments:
        words = before(argument[argument[0] in MODES :], "default", "=")
        is_named = len(before(words, "[", "(")) > 1
        if argument[0] != "out":
            types.append(spell(words[is_named:]))
    return ", ".join(types)


def options(tokens: Tokens) -> dict[str, str]:
    """The list (NAME = value, ...) of a type or an operator."""
    return {item[0]: spell(item[2:]) for item in first_list(tokens)[0]}


def object_name(tokens: Tokens) -> str:
    """The object that these tokens, from after CREATE or COMMENT ON, begin with."""
    if tokens[0] in ROUTINES:
        return f"{tokens[0]} {tokens[1]}({input_types(first_list(tokens)[0])})"
    if tokens[0] == "cast":
        return f"cast ({spell(first_list(tokens)[0][0])})"
    if tokens[:2] in (("operator", "class"), ("operator", "family")):
        return spell(tokens[:3] + tokens[tokens.index("using") :][:2])
    if tokens[0] == "operator" and "rightarg" in tokens:
        sides = options(tokens)
        return f"operator {tokens[1]} ({sides.get('leftarg', 'none')}, {sides['rightarg']})"
    if tokens[0] in ("type", "table", "view", "domain", "sequence", "schema"):
        return spell(tokens[:2])
    if tokens[:2] == ("event", "trigger"):
        return spell(tokens[:3])
    return spell(tokens)


@dataclass(frozen=True)
class Statement:
    text: str
    tokens: Tokens  # without comments, spacing and the case of words

    @cached_property
    def subject(self) -> str:
        """The same in every version of the statement, such as "function hll_count(sketch_hll)"."""
        if self.tokens[:2] == ("comment", "on"):
            return "comment on " + object_name(before(self.tokens[2:], "is"))
        if self.tokens[:2] == ("create", "type") and len(self.tokens) == 3:
            return f"shell type {self.tokens[2]}"
        if self.tokens[0] == "create":
            return object_name(self.tokens[1:])
        return spell(self.tokens)


def split(script: str) -> list[Statement]:
    statements = []
    pending: list[re.Match[str]] = []
    for match in TOKEN.finditer(script):
        if match[0] == ";":
            text = script[pending[0].start() : match.end()]
            statements.append(Statement(text, tuple(map(token_of, pending))))
            pending = []
        elif not match["ignored"]:
            pending.append(match)
    if pending:
        raise ValueError(f"no semicolon after: {script[pending[0].start():]}")
    return statements
