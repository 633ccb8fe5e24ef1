const { Client } = require('pg');

async function main() {
  const now = new Date();
  const db = new Client();
  await db.connect();
  for (const [user, ms] of [[1, 12.5], [2, 80], [1, 31]]) {
    await db.query(`UPDATE pages SET users = hll_add(users, $1), latency = quantile_add(latency, $2),
                                     hits = sliding_add(hits, $3)`, [user, ms, now]);
  }
  const asked = await db.query(`SELECT quantile_at(latency, $1::float8[]) AS ms, sliding_count(hits, $2, $3) AS hits,
                                       low, high FROM pages, hll_bounds(users)`, [[0.5, 0.99], '1 hour', now]);
  console.log(asked.rows[0]);

  const { users } = (await db.query('SELECT users::bytea FROM pages')).rows[0];
  console.log((await db.query('SELECT hll_count($1)', [users])).rows[0]);
  await db.end();
}

main();
