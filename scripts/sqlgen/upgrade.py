"""Derives an upgrade script from two install scripts. sql/README.md has the rules.

Nothing is ever dropped and made again, because users' views and indexes depend on the objects.
"""

import re

from statements import Statement, Tokens, before, first_list, options, split

ALTERABLE_TYPE_OPTIONS = {"receive", "send", "typmod_in", "typmod_out", "analyze", "storage"}


class Underivable(Exception):
    pass


def by_subject(script: str) -> dict[str, Statement]:
    statements: dict[str, Statement] = {}
    for statement in split(script):
        if statement.tokens[:3] == ("create", "or", "replace"):
            raise ValueError(f"an install script must not replace objects: {statement.text}")
        if statements.setdefault(statement.subject, statement) is not statement:
            raise ValueError(f"defined twice: {statement.subject}")
    return statements


def meaning(statement: Statement) -> Tokens:
    """The tokens, less what can be spelt in two ways."""
    if statement.subject.startswith("comment "):
        return statement.tokens[statement.tokens.index("is") :]
    if statement.subject.startswith("function "):
        rest = first_list(statement.tokens)[1]
        if rest[:2] == ("returns", "record"):  # OUT arguments imply it
            return statement.tokens[: -len(rest)] + rest[2:]
    return statement.tokens


def require_same_calls(old: Statement, new: Statement) -> None:
    def interface(routine: Statement) -> tuple[list[Tokens], Tokens]:
        arguments, rest = first_list(meaning(routine))
        result = before(rest, "as", "language") if rest[0] == "returns" else ()
        return [before(argument, "default") for argument in arguments], result

    if interface(old) != interface(new):
        raise Underivable("its result or the names of its arguments change")
    if new.tokens.count("default") < old.tokens.count("default"):
        raise Underivable("it loses a default")
    # The server allows this, but a dump with an index on the function would then fail to restore.
    if "immutable" in old.tokens and "immutable" not in new.tokens:
        raise Underivable("it stops being IMMUTABLE, which users' indexes need")


def altered_type(old: Statement, new: Statement) -> str:
    if any(statement.tokens[3] != "(" for statement in (old, new)):
        raise Underivable("only a base type's options can be altered")
    was, now = options(old.tokens), options(new.tokens)
    changed = sorted(name for name in was.keys() | now.keys() if was.get(name) != now.get(name))
    if not set(changed) <= ALTERABLE_TYPE_OPTIONS & now.keys():
        raise Underivable(f"ALTER TYPE cannot set all of {', '.join(changed)}")
    settings = ", ".join(f"{name.upper()} = {now[name]}" for name in changed)
    return f"ALTER TYPE {new.tokens[2]} SET ({settings});" if changed else ""


def derived_step(old: Statement | None, new: Statement | None) -> str:
    if new is None:
        raise Underivable("it is gone")
    if old is None:
        # Never OR REPLACE: an object that a user has put in its place must stop the upgrade.
        return new.text
    if meaning(old) == meaning(new):
        return ""
    match new.subject.split()[0]:
        case "comment":
            return new.text
        case "type":
            return altered_type(old, new)
        case "function" | "procedure" | "aggregate":
            require_same_calls(old, new)
        case "view":
            pass
        case _:
            raise Underivable("it has changed, and has no CREATE OR REPLACE")
    return "CREATE OR REPLACE" + new.text[len("CREATE") :]


def manual_steps(script: str) -> dict[str, str]:
    """The SQL under each line "-- for SUBJECT"."""
    preamble, *parts = re.split(r"^-- for (.+)$", script, flags=re.MULTILINE)
    steps = {subject.strip(): sql.strip() for subject, sql in zip(parts[::2], parts[1::2])}
    if split(preamble) or 2 * len(steps) != len(parts):
        raise ValueError('each manual step needs a line "-- for SUBJECT" of its own')
    return steps


def upgrade_steps(old_script: str, new_script: str, manual_script: str) -> list[str]:
    """In the new script's order. What is gone follows, when nothing of ours needs it.

    The manual step for "stored data" matches no object, and comes last.
    """
    old, new = by_subject(old_script), by_subject(new_script)
    manual = manual_steps(manual_script)
    last_step = manual.pop("stored data", "")
    gone = [subject for subject in reversed(old) if subject not in new]
    steps, faults = [], []
    for subject in [*new, *gone]:
        was, now = old.get(subject), new.get(subject)
        if subject in manual and not (was and now and meaning(was) == meaning(now)):
            steps.append(manual.pop(subject))
        elif now or not subject.startswith("comment "):  # a comment goes with its object
            try:
                steps.append(derived_step(was, now))
            except Underivable as reason:
                faults.append(f'needs a manual step "-- for {subject}": {reason}')
    faults += [f'the manual step "-- for {subject}" matches no change' for subject in manual]
    if faults:
        raise ValueError("\n".join(faults))
    return [step for step in [*steps, last_step] if step]
