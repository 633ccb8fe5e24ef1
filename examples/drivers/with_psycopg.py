from datetime import datetime, timedelta, timezone
import psycopg

now = datetime.now(timezone.utc)
with psycopg.connect() as db:
    for user, ms in [(1, 12.5), (2, 80.0), (1, 31.0)]:
        db.execute("""UPDATE pages SET users = hll_add(users, %s), latency = quantile_add(latency, %s),
                                       hits = sliding_add(hits, %s)""", [user, ms, now])
    print(db.execute("""SELECT quantile_at(latency, %s), sliding_count(hits, %s, %s), low, high
                        FROM pages, hll_bounds(users)""", [[0.5, 0.99], timedelta(hours=1), now]).fetchone())

    [(stored,)] = db.execute("SELECT users::bytea FROM pages")
    print(db.execute("SELECT hll_count(%s::sketch_hll)", [stored]).fetchone())
