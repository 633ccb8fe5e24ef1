import asyncio
from datetime import datetime, timedelta, timezone
import asyncpg


async def main() -> None:
    now = datetime.now(timezone.utc)
    db = await asyncpg.connect()
    await db.executemany("""UPDATE pages SET users = hll_add(users, $1::bigint), latency = quantile_add(latency, $2),
                                             hits = sliding_add(hits, $3::timestamptz)""",
                         [(1, 12.5, now), (2, 80.0, now), (1, 31.0, now)])
    print(*await db.fetchrow("""SELECT quantile_at(latency, $1), sliding_count(hits, $2::interval, $3),
                                       hll_bounds(users) FROM pages""", 0.5, timedelta(hours=1), now))

    await db.set_type_codec("sketch_hll", encoder=bytes, decoder=bytes, format="binary")
    stored = await db.fetchval("SELECT users FROM pages")
    await db.copy_records_to_table("pages", records=[("/copy", stored)], columns=["url", "users"])
    print(await db.fetchval("SELECT hll_count(users || $1) FROM pages WHERE url = '/copy'", stored))
    await db.close()


asyncio.run(main())
