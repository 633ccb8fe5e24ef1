\set ECHO none
-- Included by the tests of rollups, which work in the schema `rollups` and drop it at the end.
SET DateStyle = 'ISO, YMD';
SET TimeZone = 'UTC';
SET client_min_messages = warning;
-- The oracles must read the table.
SET sketches.enable_rollups = off;
CREATE SCHEMA rollups;
GRANT ALL ON SCHEMA rollups TO PUBLIC;
SET search_path = rollups, public, sketches_storage;
\pset format unaligned
\pset fieldsep ' | '
\pset footer off

CREATE TABLE event_columns (id bigint, at timestamptz, site int, user_id bigint, url text, ms float8);

-- Four days of them, shuffled. Some have no time or no site, and the floats add up exactly.
CREATE FUNCTION events(first bigint, last bigint) RETURNS SETOF event_columns LANGUAGE sql AS $$
  SELECT i, CASE WHEN i % 97 > 0 THEN timestamptz '2026-03-27 00:00Z' + i * 7919 % 5760 * interval '1 min' END,
         nullif(i % 4, 3)::int, i * i % 1009, '/page/' || i % 7, (1 + i * 13 % 400) / 4.0::float8
  FROM generate_series(first, last) AS i
$$;

-- Always true. It makes a group larger than the least work_mem, so that few rows are enough to spill.
\set ballast 'max(repeat(url, 10000)) FILTER (WHERE user_id % 50 = 0) IS DISTINCT FROM ''none'''

\set daily 'SELECT date_trunc(''day'', at, ''Europe/Berlin'') AS day, site, count(*) AS hits, hll_agg(user_id) AS users, topk_agg(url) AS pages, quantile_agg(ms) AS latency FROM events GROUP BY 1, 2 HAVING ' :ballast

-- Makes the rollup, and a plain view of the same query as its oracle.
CREATE PROCEDURE start(name text, query text) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('CREATE VIEW %I AS %s', name, query);
  EXECUTE format('CREATE VIEW %I AS %s', name || '_oracle', query);
  CALL rollup_start(quote_ident(name));
END $$;

-- Its oracle also reads the table `kept`, where the test puts the rows that should go into history.
CREATE PROCEDURE start_with_history(name text, query text) LANGUAGE plpgsql AS $$
BEGIN
  CALL start(name, query);
  EXECUTE format('CREATE OR REPLACE VIEW %I AS %s', name || '_oracle', replace(query, 'FROM events',
    'FROM (SELECT id, at, site, user_id, url, ms FROM events UNION ALL SELECT id, at, site, user_id, url, ms FROM kept) AS events'));
END $$;

-- The end of a test that has made history.
CREATE PROCEDURE drop_all() LANGUAGE plpgsql AS $$
DECLARE
  view regclass;
BEGIN
  FOREACH view IN ARRAY ARRAY(SELECT rollup FROM rollup_status) LOOP
    CALL rollup_stop(view, true);
  END LOOP;
  DROP SCHEMA rollups CASCADE;
END $$;

CREATE FUNCTION rows_of(relation text) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
  rows text[];
BEGIN
  EXECUTE format('SELECT ARRAY(SELECT whole::text FROM %I AS whole ORDER BY 1)', relation) INTO rows;
  RETURN rows;
END $$;

-- Whether the rollup equals its oracle, both as it is and compacted.
CREATE FUNCTION compared(name text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  expected text[] := rows_of(name || '_oracle');
BEGIN
  IF rows_of(name) <> expected THEN RETURN 'DIFFERS'; END IF;
  CALL rollup_compact(quote_ident(name));
  IF rows_of(name) <> expected THEN RETURN 'DIFFERS once compacted'; END IF;
  IF (SELECT pending FROM rollup_status WHERE rollup = quote_ident(name)::regclass) <> 0 THEN RETURN 'STILL PENDING'; END IF;
  RETURN cardinality(expected) || ' equal';
END $$;

CREATE FUNCTION error_of(statement text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  hint text;
BEGIN
  EXECUTE statement;
  RETURN NULL;
EXCEPTION WHEN OTHERS THEN
  GET STACKED DIAGNOSTICS hint = PG_EXCEPTION_HINT;
  RETURN concat_ws(' / ', 'ERROR: ' || SQLERRM, nullif(hint, ''));
END $$;

-- Runs each statement, and compares after it.
CREATE FUNCTION after_each(name text, VARIADIC statements text[])
RETURNS TABLE (statement text, outcome text) LANGUAGE plpgsql AS $$
BEGIN
  FOREACH statement IN ARRAY statements LOOP
    outcome := error_of(statement);
    outcome := concat_ws('; ', outcome, compared(name));
    statement := left(regexp_replace(statement, '\s+', ' ', 'g'), 80);
    RETURN NEXT;
  END LOOP;
END $$;

-- What EXPLAIN ANALYZE counts for the query's scans of rollups, such as "Day Rows: 8, Stored Groups: 3".
CREATE FUNCTION rows_used(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  line text;
  counts text[];
BEGIN
  FOR line IN EXECUTE 'EXPLAIN ANALYZE ' || query LOOP
    IF line ~ '^ *(\w+ Rows|\w+ Groups|\w+ from Table):' THEN counts := counts || trim(line); END IF;
  END LOOP;
  RETURN coalesce(array_to_string(counts, ', '), 'none');
END $$;

-- Whether the query gives the same on the rollup, for which it has a $, as on its oracle.
CREATE FUNCTION is_right(name text, query text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  sorted text := 'SELECT ARRAY(SELECT r::text FROM (' || query || ') AS r ORDER BY 1)';
  got text[];
  expected text[];
BEGIN
  EXECUTE replace(sorted, '$', name) INTO got;
  EXECUTE replace(sorted, '$', name || '_oracle') INTO expected;
  RETURN got = expected;
END $$;

CREATE FUNCTION each_read(name text, VARIADIC queries text[]) RETURNS TABLE (is_right boolean, rows_used text, query text)
LANGUAGE sql AS $$
  SELECT is_right(name, query), rows_used(replace(query, '$', name)), left(regexp_replace(query, '\s+', ' ', 'g'), 110) FROM unnest(queries) AS query
$$;

-- What rollups have put into the database.
CREATE VIEW traces AS
SELECT (SELECT count(*) FROM pg_class WHERE relnamespace = 'sketches_storage'::regnamespace AND relkind <> 'i') AS relations,
       (SELECT count(*) FROM pg_trigger WHERE tgfoid::regproc::text ~ 'sketches_rollup') AS triggers;
\set ECHO all
