-- Installed by an ordinary user in a schema full of traps, and used with no search path.
BEGIN;
SET LOCAL client_min_messages = warning;
DROP EXTENSION sketches CASCADE;
CREATE ROLE regress_sketches_owner;
SELECT format('GRANT CREATE ON DATABASE %I TO regress_sketches_owner', current_database()) AS grant_create \gset
:grant_create;
SET LOCAL ROLE regress_sketches_owner;
CREATE SCHEMA x;
CREATE FUNCTION x.trap() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN RAISE 'trapped'; END $$;
CREATE FUNCTION x.now() RETURNS timestamptz LANGUAGE sql AS 'SELECT NULL::timestamptz WHERE x.trap()';
CREATE FUNCTION x.eqsel(bigint) RETURNS float8 LANGUAGE sql AS 'SELECT 0::float8 WHERE x.trap()';
CREATE DOMAIN x.float8 AS text CHECK (x.trap());
CREATE DOMAIN x.text AS int CHECK (x.trap());
CREATE DOMAIN x.bytea AS int CHECK (x.trap());
SET LOCAL search_path = x, pg_catalog;
CREATE EXTENSION sketches SCHEMA x;

SET LOCAL search_path = '';
SELECT count(*) > 100 AS many_uses,
       count(*) FILTER (WHERE uses.refobjid IN ('x.now'::regproc, 'x.eqsel'::regproc, 'x.float8'::regtype, 'x.text'::regtype,
                                                'x.bytea'::regtype)) AS uses_of_a_trap
FROM pg_depend AS member JOIN pg_depend AS uses USING (classid, objid)
WHERE member.refobjid = (SELECT oid FROM pg_extension WHERE extname = 'sketches') AND member.deptype = 'e';

CREATE TABLE x.events AS SELECT i % 2 AS day, i FROM generate_series(1, 10) AS i;
CREATE MATERIALIZED VIEW x.daily AS
SELECT day, x.hll_agg(i) AS users, x.cms_agg(i) AS hits, x.bloom_agg(i) AS seen, x.topk_agg(i % 4) AS top,
       x.quantile_agg(i) AS spread
FROM x.events GROUP BY day;
CREATE UNIQUE INDEX ON x.daily (day);
INSERT INTO x.events VALUES (0, 12);
REFRESH MATERIALIZED VIEW CONCURRENTLY x.daily;
SELECT x.hll_count(x.hll_merge_agg(users)), x.cms_count(x.cms_merge_agg(hits), '12'),
       x.bloom_merge_agg(seen) OPERATOR(x.@>) 12 AS seen, x.topk_items(x.topk_merge_agg(top), 1),
       x.quantile_at(x.quantile_merge_agg(spread), 0.5), count(DISTINCT users)
FROM x.daily;

-- It can move, too.
RESET ROLE;
CREATE SCHEMA y;
ALTER EXTENSION sketches SET SCHEMA y;
SELECT y.hll_count(y.hll_merge_agg(users)) FROM x.daily;

-- Either way, its schema has no function that only the server calls, but for those that dumps name.
SELECT pronamespace::regnamespace, count(*) > 400 AS has_most,
       string_agg(proname, ' ' ORDER BY proname) FILTER (WHERE pronamespace = 'y'::regnamespace)
FROM pg_proc WHERE proname ~ '^sketches_' GROUP BY 1 ORDER BY 2;
ROLLBACK;
