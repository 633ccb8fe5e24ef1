"""Random queries on the table. Each names the ways in which a rewrite could get it wrong."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

from tables import AGGREGATES, BUSY_WEEKS, CONDITIONS, ZONES

# {t} is the time column, and {z} a zone.
BUCKETS = {
    "days in a zone": [
        "CAST({t} AS date)", "date_trunc('day', {t})", "date_trunc('day', {t} AT TIME ZONE '{z}')",
        "date_trunc('day', {t} AT TIME ZONE '{z}')::date", "date_trunc('day', {t} AT TIME ZONE '{z}') AT TIME ZONE '{z}'",
        "to_char(date_trunc('day', {t} AT TIME ZONE '{z}'), 'YYYY-MM-DD')", "date_trunc('day', {t}::timestamptz, '{z}')",
        "({t}::timestamptz AT TIME ZONE '{z}')::date", "({t} - interval '4 hours')::date", "to_char({t}, 'YYYY-MM-DD')",
    ],
    "weeks and months": [
        "date_trunc('week', {t} + interval '1 day') + interval '-1 day'", "date_trunc('month', {t})",
        "date_trunc('month', date_trunc('week', {t}))", "date_trunc('quarter', {t} AT TIME ZONE '{z}')",
        "to_char({t} AT TIME ZONE '{z}', 'Mon YYYY')", "to_char({t}, 'IYYY-IW')", "date_trunc('year', {t})", "date_trunc('month', {t} + interval '1 month 2 days')",
    ],
    "fields": [
        "extract(hour FROM {t}::timestamptz)", "extract(dow FROM {t})", "date_part('month', {t})", "extract(year FROM {t})",
        "extract(isodow FROM {t} AT TIME ZONE '{z}') > 5", "extract(day FROM {t})::int / 10", "extract(week FROM {t})",
    ],
    "short buckets": [
        "floor(extract(epoch FROM {t}) / 3600) * 3600", "floor(extract(epoch FROM {t}) / 300) * 300",
        "date_trunc('hour', {t})", "date_trunc('hour', {t} AT TIME ZONE '{z}')",
        "date_trunc('hour', {t}) + interval '30 minutes' * floor(extract(minute FROM {t}::timestamptz) / 30)",
        "to_char({t}, 'Dy HH24')", "date_trunc('hour', {t} + interval '1 day 30 min')", "date_bin('6 hours', {t}::timestamptz, '2025-01-01 00:00')",
    ],
}  # fmt: skip

KEYS = ["site", "site", "site", "kind", "lower(kind)", "site % 2", "coalesce(kind, 'none')", "site IS NULL"]

SPECIAL_AGGREGATES = {
    "count of a column": ["count(id)", "count(site)", "count(kind)", "count(1)", "count({t})", "count(NULL::int)"],
    "DISTINCT": ["count(DISTINCT site)", "sum(DISTINCT site)", "count(DISTINCT {t}::date)", "array_agg(DISTINCT kind)"],
    "aggregates of a key": ["sum(site)", "avg(site)", "min(site)", "max(kind)", "sum(CASE WHEN site = 1 THEN 1 ELSE 0 END)"],
    "FILTER": ["sum(bytes) FILTER (WHERE site = 1)", "count(*) FILTER (WHERE {t} < '2025-03-29 12:00')", "avg(bytes) FILTER (WHERE false)"],
    "no partial aggregate": ["count(DISTINCT bytes)", "sum(DISTINCT bytes)", "min({t})", "count(amount)", "sum(bytes * site)"],
}

# Expressions over the groups. {g} is a grouping, or a count where there is none.
OUTPUTS = [
    "CASE WHEN count(*) > 3 THEN sum(bytes) / count(*) END", "CASE count(*) % 2 WHEN 0 THEN 'even' ELSE 'odd' END",
    "CASE WHEN ({g}) IS NULL THEN 0 ELSE count(*) END", "coalesce(sum(bytes), 0) * 100.0 / nullif(count(*), 0)",
    "ARRAY[count(*), sum(bytes)]::numeric[]", "greatest(count(*), 5)", "count(*) IN (1, 2, sum(bytes))",
    "(count(*), sum(bytes)) > (3, 100)", "(SELECT count(*) FROM generate_series(1, 9) AS i WHERE i < sum(bytes))",
]  # fmt: skip

FILTERS = {
    "keys": ["site = 1", "site IN (0, 2)", "site IS NULL", "kind = 'a'", "lower(kind) = 'a'", "site <> 0", "kind LIKE 'A%'"],
    "no rows": ["site = 77", "kind = 'none'"],
    "OR": ["(site = 1 OR {t} < '2025-03-28 10:10')", "(site = 0 OR kind = 'c')", "(site = 2 OR bytes < 5)",
           "({t} < '2025-03-07 01:01' OR {t} > '2025-10-26 02:30')"],
    "equality on time": ["{t} = '2025-03-28 10:00Z'", "{t}::date = '2025-03-30'", "date_trunc('month', {t}) = '2025-10-01'",
                         "{t}::date <> '2025-03-30'", "{t}::date IN ('2025-03-09', '2025-11-02')", "{t} IS NOT NULL", "{t} IS NULL"],
    "the view's WHERE": CONDITIONS + ["bytes > 200"],
    "equal keys": ["price = 1", "price::text = '1.0'"],
    "subqueries": ["site IN (SELECT site FROM tags)", "site NOT IN (SELECT id FROM sites WHERE plan = 'free')",
                   "NOT EXISTS (SELECT FROM tags WHERE tags.site = e.site)", "{t} > (SELECT max(timestamptz '2025-03-29 11:11Z') FROM tags)"],
}  # fmt: skip

JOINS = {
    "JOIN sites ON sites.id = e.site": ["plan", "seats > 2"],
    "LEFT JOIN sites ON sites.id = e.site": ["plan"],
    "LEFT JOIN sites ON sites.id = e.site AND {t} > '2025-04-03 03:03'": ["plan"],
    "JOIN tags ON tags.site IS NOT DISTINCT FROM e.site CROSS JOIN sites": ["tag"],
    "JOIN (SELECT id, max(seats) AS seats FROM sites GROUP BY 1) AS sites ON sites.id = e.site": ["seats"],
    "LEFT JOIN LATERAL (SELECT * FROM sites WHERE sites.id = e.site) AS sites ON true": ["plan"],
    "RIGHT JOIN sites ON sites.id = e.site": ["plan"],
}

# Another column has those names in a join.
OWN_COLUMNS = {"count(id)": "count(e.id)", "hll_agg(id % 700)": "hll_agg(e.id % 700)", "count(DISTINCT id % 900)": "count(DISTINCT e.id % 900)"}


@dataclass
class Query:
    text: str = ""
    parameters: list[str] = field(default_factory=list)  # for $1 and so on
    hazards: set[str] = field(default_factory=set)


class Writer:
    def __init__(self, random: Random, column: str, has_parameters: bool) -> None:
        self.random = random
        self.column = column
        self.has_parameters = has_parameters
        self.query = Query()

    def chance(self, share: float, hazard: str) -> bool:
        happens = self.random.random() < share
        if happens:
            self.query.hazards.add(hazard)
        return happens

    def pick(self, choices: dict[str, list[str]]) -> str:
        hazard = self.random.choice(list(choices))
        self.query.hazards.add(hazard)
        return self.random.choice(choices[hazard])

    def moment(self, weeks: list[str]) -> str:
        time = datetime.fromisoformat(self.random.choice(weeks)) + timedelta(days=self.random.randrange(6))
        if self.chance(0.7, "ragged range"):
            time += timedelta(minutes=15 * self.random.randrange(96), microseconds=self.random.choice([0, -1, -1000, 61_500_000]))
        kind = self.random.choice(["timestamptz", "timestamptz", "timestamp", "date"])
        if self.has_parameters:
            self.query.parameters.append(f"'{time}'")
            return f"${len(self.query.parameters)}::{kind}"
        if self.chance(0.1, "now()"):
            return f"now() - (now() - timestamptz '{time}')"
        return f"{kind} '{time}'"

    def range(self) -> str:
        side = self.random.choice(["{t}"] * 6 + ["{t}::date", "{t} AT TIME ZONE '{z}'", "{t} + interval '1 day'"])
        form = self.random.choice(["{side} >= {low} AND {side} < {high}", "{side} BETWEEN {low} AND {high}", "{side} > {low}", "{high} >= {side}"])
        low = self.moment(BUSY_WEEKS[:3]) if "{low}" in form else ""
        high = self.moment(BUSY_WEEKS[1:]) if "{high}" in form else ""
        return form.format(side=side, low=low, high=high)

    def table(self) -> str:
        if self.chance(0.02, "TABLESAMPLE"):
            return "events AS e TABLESAMPLE BERNOULLI (50) REPEATABLE (1)"
        if self.chance(0.03, "ONLY"):
            return "ONLY events AS e"
        if self.chance(0.02, "security barrier"):
            return "guarded AS e"
        return "renamed AS e" if self.chance(0.15, "view") else "events AS e"

    def aggregation(self, correlation: str | None = None) -> str:
        groups = [self.pick(BUCKETS)] if self.random.random() < 0.6 else []
        groups += self.random.sample(KEYS, self.random.choice([0, 0, 1, 1, 2]))
        aggregates = self.random.sample(AGGREGATES, self.random.randint(1, 3))
        if self.random.random() < 0.3:
            aggregates.append(self.pick(SPECIAL_AGGREGATES))
        conditions = [self.range()] if self.random.random() < 0.7 else []
        conditions += [self.pick(FILTERS)] if self.random.random() < 0.45 else []
        conditions += [correlation] if correlation else []
        source = self.table()
        if self.chance(0.2, "join"):
            join, columns = self.random.choice(list(JOINS.items()))
            source += f" {join}"
            groups.append(self.random.choice(columns))
            aggregates += self.random.sample(["sum(seats)", "count(seats)", "max(seats)"], self.random.randrange(2))
        groups = list(dict.fromkeys(groups))
        if self.chance(0.2, "expression over groups"):
            aggregates.append(self.random.choice(OUTPUTS).replace("{g}", groups[0] if groups else "count(*)"))
        grouping = ", ".join(groups)
        if groups and self.chance(0.15, "grouping sets"):
            grouping = self.random.choice([f"ROLLUP ({grouping})", f"CUBE ({grouping})", f"GROUPING SETS (({groups[0]}), ({grouping}))"])
            aggregates.append(f"GROUPING({groups[0]})")
        if groups and self.chance(0.07, "window"):
            aggregates.append("sum(count(*)) OVER ()")
        columns = [f"{OWN_COLUMNS.get(one, one)} AS column_{place}" for place, one in enumerate(groups + aggregates)]
        text = f"SELECT {', '.join(columns)} FROM {source}"
        text += f" WHERE {' AND '.join(conditions)}" if conditions else ""
        text += f" GROUP BY {grouping}" if groups else ""
        text += " HAVING count(*) > 3" if self.chance(0.1, "HAVING") else ""
        if "tags" in source:
            text = text.replace("site", "e.site").replace("e.sites", "sites").replace(".e.site", ".site").replace("e.site FROM tags", "site FROM tags")
        return text.format(t=f"e.{self.column}", z=self.random.choice(ZONES))

    def write(self) -> Query:
        if self.chance(0.06, "correlated subquery"):
            inner = self.aggregation(self.random.choice(["site = n", "{t} >= timestamptz '2025-03-27 05:05Z' + n * interval '77 hours'"]))
            self.query.text = f"SELECT n, inner_rows.* FROM generate_series(0, 2) AS n, LATERAL ({inner}) AS inner_rows"
        elif self.chance(0.05, "CTE"):
            self.query.text = f"WITH found AS MATERIALIZED ({self.aggregation()}) TABLE found UNION ALL TABLE found"
        else:
            self.query.text = self.aggregation()
        return self.query
