\echo '== The identifiers in' :headers', rolled up by directory'
\echo

CREATE UNLOGGED TABLE identifiers (
    position bigint GENERATED ALWAYS AS IDENTITY,
    file text,
    name text,
    directory text GENERATED ALWAYS AS (regexp_replace(file, '[^/]*$', '')) STORED
);
\copy identifiers (file, name) FROM pstdin (DELIMITER ':')
VACUUM ANALYZE identifiers;

CREATE TABLE directories AS
SELECT directory,
       hll_agg(name) AS names,
       cms_agg(name) AS uses,
       bloom_agg(name) AS seen,
       topk_agg(name) AS commonest,
       quantile_agg(length(name)) AS lengths,
       sliding_sum_agg(length(name), position) AS recent_letters,
       sliding_minmax_agg(length(name), position) AS recent_lengths,
       sliding_hll_agg(name, position) AS recent_names,
       sliding_cms_agg(name, position) AS recent_uses
FROM identifiers GROUP BY 1;

CREATE VIEW tree AS
SELECT hll_merge_agg(names) AS names,
       cms_merge_agg(uses) AS uses,
       bloom_merge_agg(seen) AS seen,
       topk_merge_agg(commonest) AS commonest,
       quantile_merge_agg(lengths) AS lengths,
       sliding_merge_agg(recent_letters) AS recent_letters,
       sliding_merge_agg(recent_lengths) AS recent_lengths,
       sliding_merge_agg(recent_names) AS recent_names,
       sliding_merge_agg(recent_uses) AS recent_uses
FROM directories;

CREATE TABLE stream AS SELECT max(position) AS newest FROM identifiers;

CALL compare('distinct identifiers', 'directories', 'names',
    $$SELECT hll_count(names), hll_bounds(names) FROM tree$$,
    $$SELECT count(DISTINCT name) FROM identifiers$$);

CALL compare('uses of Datum', 'directories', 'uses',
    $$SELECT cms_count(uses, 'Datum'), cms_bounds(uses, 'Datum') FROM tree$$,
    $$SELECT count(*) FROM identifiers WHERE name = 'Datum'$$);

CALL compare('directories that use palloc', 'directories', 'seen',
    $$SELECT count(*) FROM directories WHERE bloom_contains(seen, 'palloc')$$,
    $$SELECT count(DISTINCT directory) FROM identifiers WHERE name = 'palloc'$$);

CALL compare('commonest identifier', 'directories', 'commonest',
    $$SELECT value || ' ' || count, (low, high) FROM tree, topk_items(commonest, 1)$$,
    $$SELECT name || ' ' || count(*) FROM identifiers GROUP BY name ORDER BY count(*) DESC LIMIT 1$$);

CALL compare('p99 length', 'directories', 'lengths',
    $$SELECT quantile_at(lengths, 0.99), quantile_bounds(lengths, 0.99) FROM tree$$,
    $$SELECT percentile_disc(0.99) WITHIN GROUP (ORDER BY length(name)) FROM identifiers$$);

CALL compare('last 100,000: letters', 'directories', 'recent_letters',
    $$SELECT sliding_sum(recent_letters, 100000, newest),
             sliding_sum_bounds(recent_letters, 100000, newest) FROM tree, stream$$,
    $$SELECT sum(length(name)) FROM identifiers, stream WHERE position > newest - 100000$$);

CALL compare('last 100,000: longest', 'directories', 'recent_lengths',
    $$SELECT sliding_max(recent_lengths, 100000, newest) FROM tree, stream$$,
    $$SELECT max(length(name)) FROM identifiers, stream WHERE position > newest - 100000$$);

CALL compare('last 100,000: distinct', 'directories', 'recent_names',
    $$SELECT hll_count(s), hll_bounds(s)
      FROM tree, stream, sliding_hll(recent_names, 100000, newest) AS s$$,
    $$SELECT count(DISTINCT name) FROM identifiers, stream WHERE position > newest - 100000$$);

CALL compare('last 100,000: uses of extern', 'directories', 'recent_uses',
    $$SELECT sliding_frequency(recent_uses, 'extern', 100000, newest),
             sliding_frequency_bounds(recent_uses, 'extern', 100000, newest) FROM tree, stream$$,
    $$SELECT count(*) FROM identifiers, stream
      WHERE name = 'extern' AND position > newest - 100000$$);

SELECT count(*) AS rows, count(DISTINCT directory) AS parts, pg_table_size('identifiers') AS bytes
FROM identifiers \gset
\echo 'Answers from the' :parts 'merged directories, beside those from the' :rows 'rows of' :bytes 'bytes:'
\echo
TABLE answers;
