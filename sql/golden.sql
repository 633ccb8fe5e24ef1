-- Sketches stored by every format version open, answer the same, and merge with fresh ones.
\i sql/support/helpers.sql
\i test/golden/recipes.sql

CREATE TEMP TABLE goldens (
  name text, type text, parameters float8[], count int, modulus bigint, scale float8, clock text, kept int,
  answers float8[], hex text);
\copy goldens FROM 'test/golden/format-1.tsv'
\copy goldens FROM 'test/golden/format-1-theta.tsv'
\copy goldens FROM 'test/golden/format-1-classic_hll.tsv'
\copy goldens FROM 'test/golden/format-1-set.tsv'
\copy goldens FROM 'test/golden/format-1-topk_distinct.tsv'
\copy goldens FROM 'test/golden/format-2.tsv'
\copy goldens FROM 'test/golden/format-2-quantile.tsv'
\copy goldens FROM 'test/golden/format-2-sliding_cms.tsv'

CREATE FUNCTION pg_temp.merged(type text, a bytea, b bytea, OUT sketch bytea) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('SELECT ($1::sketch_%1$s || $2::sketch_%1$s)::bytea', type) INTO sketch USING a, b;
END $$;

CREATE TEMP TABLE compared AS
SELECT name, type, place, r.parameters, answers, stored, fresh, pg_temp.answers(r, stored) AS answers_now,
       pg_temp.answers(r, pg_temp.merged(type, stored, fresh)) AS merged_answers
FROM recipes AS r FULL JOIN goldens USING (name, type), decode(hex, 'hex') AS stored, pg_temp.built(r) AS fresh;

-- The same rows again double a count, and leave a set or an extreme as it was. Bytes are promised
-- for the types that have no slack here, and for top-k while it is exact.
SELECT type, count(*) AS goldens,
       string_agg(name, ', ') FILTER (WHERE answers IS DISTINCT FROM answers_now) AS other_answers,
       string_agg(name, ', ') FILTER (WHERE stored IS DISTINCT FROM fresh AND slack = 0 AND name !~ '^(approximate$|intersection|imported)') AS other_bytes,
       string_agg(name, ', ') FILTER (WHERE merged_answers[1] IS DISTINCT FROM twice
                                        AND abs(merged_answers[1] - twice) <= abs(twice) * slack IS NOT TRUE) AS wrong_merge
FROM compared, LATERAL (
  SELECT answers[1] * CASE WHEN type IN ('hll', 'bloom', 'theta', 'classic_hll', 'set', 'topk_distinct', 'sliding_hll', 'sliding_minmax')
                           THEN 1 ELSE 2 END,
         CASE WHEN name ~ '^by share' THEN 0.2
              WHEN type IN ('sliding_sum', 'sliding_minmax', 'sliding_cms') THEN parameters[cardinality(parameters)] ELSE 0 END
) AS expected (twice, slack)
GROUP BY type ORDER BY min(place);

-- A merge of one sketch returns its bytes, which are those that decoding and encoding it gives.
SELECT pg_temp.always(pg_temp.outcome(format(
         '%s_merge_agg(s)::bytea = %2$L FROM unnest(ARRAY[NULL, %2$L, NULL]::sketch_%3$s[]) AS s',
         regexp_replace(type, '^sliding_.*', 'sliding'), stored, type))::boolean) AS unchanged
FROM compared;

-- Each has the form that its name says.
SELECT type, pg_temp.outcome(format('%s_info(%L::sketch_%s) ->> ''form''', regexp_replace(type, '^sliding_.*', 'sliding'), stored, type)) AS form,
       string_agg(name, '; ' ORDER BY place) AS names
FROM compared WHERE name !~ '^of ' GROUP BY 1, 2 ORDER BY min(min(place)) OVER (PARTITION BY type), min(place);

-- Stored values read back.
SELECT name, topk_info(s) ->> 'kind' AS kind, (SELECT string_agg(left(value, 60), ' | ') FROM topk_items(s)) AS "values"
FROM compared, CAST(stored AS sketch_topk) AS s WHERE type = 'topk' AND name ~ '^of ' ORDER BY place \g (format=unaligned)

-- Bytes of a later version say so.
SELECT DISTINCT replace(pg_temp.outcome(format('%L::sketch_%s', set_byte(stored, 1, 255), type)), type, '...') AS outcome
FROM compared;
