-- A dump by release 0.3.0; see history-recipe.sql.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS sketches WITH SCHEMA public;
COMMENT ON EXTENSION sketches IS 'mergeable summaries of large data: distinct counts, frequencies, membership, top-k, quantiles, sliding windows';
CREATE TYPE public.mood AS ENUM (
    'sad',
    'fine'
);
SET default_tablespace = '';
CREATE TABLE public.readings (
    id integer,
    at timestamp with time zone,
    mood public.mood,
    n integer,
    price numeric,
    x double precision,
    word text
)
PARTITION BY RANGE (at);
CREATE VIEW public.added AS
 SELECT query.day,
    query.mood,
    query.ns,
    query.words,
    query.top,
    query.stddev,
    query.var_pop,
    query.variance,
    query.bit_and,
    query.bit_or,
    query.every,
    query.min_by,
    query.max_by
   FROM ( SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
            readings.mood,
            count(DISTINCT readings.n) AS ns,
            public.set_agg(readings.word) AS words,
            public.topk_distinct_agg(readings.word, readings.n) AS top,
            stddev(readings.n) AS stddev,
            var_pop(readings.price) AS var_pop,
            round((variance(readings.x))::numeric, 6) AS variance,
            bit_and(readings.n) AS bit_and,
            bit_or(readings.n) AS bit_or,
            every((readings.n > 3)) AS every,
            public.min_by(readings.word, readings.at) AS min_by,
            public.max_by(readings.price, readings.n) AS max_by
           FROM public.readings
          GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text)), readings.mood) query,
    public.sketches_rollup_storage('public_added'::text, true) storage(storage);
SET default_table_access_method = heap;
CREATE TABLE public.ever (
    id integer,
    at timestamp with time zone,
    mood public.mood,
    n integer,
    price numeric,
    x double precision,
    word text
);
CREATE VIEW public.added_oracle AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    readings.mood,
    count(DISTINCT readings.n) AS ns,
    public.set_agg(readings.word) AS words,
    public.topk_distinct_agg(readings.word, readings.n) AS top,
    stddev(readings.n) AS stddev,
    var_pop(readings.price) AS var_pop,
    round((variance(readings.x))::numeric, 6) AS variance,
    bit_and(readings.n) AS bit_and,
    bit_or(readings.n) AS bit_or,
    every((readings.n > 3)) AS every,
    public.min_by(readings.word, readings.at) AS min_by,
    public.max_by(readings.price, readings.n) AS max_by
   FROM public.ever readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text)), readings.mood;
CREATE TABLE public.later (
    id integer,
    at timestamp with time zone,
    mood public.mood,
    n integer,
    price numeric,
    x double precision,
    word text
);
CREATE VIEW public.plain AS
 SELECT query.day,
    query.mood,
    query.rows,
    query.ns,
    query.int_sum,
    query.bigint_sum,
    query.price,
    query.x,
    query.real_x,
    query.money,
    query.span,
    query.mean_n,
    query.mean_x,
    query.mean_price,
    query.one,
    query.min,
    query.max,
    query.bool_and,
    query.bool_or
   FROM ( SELECT ((readings.at AT TIME ZONE 'UTC'::text))::date AS day,
            readings.mood,
            count(*) AS rows,
            count(readings.n) AS ns,
            sum(readings.n) AS int_sum,
            sum((readings.n)::bigint) AS bigint_sum,
            sum(readings.price) AS price,
            sum(readings.x) AS x,
            sum((readings.x)::real) AS real_x,
            sum((readings.n * '$0.25'::money)) AS money,
            sum(((readings.n)::double precision * '00:00:01'::interval)) AS span,
            avg(readings.n) AS mean_n,
            avg(readings.x) AS mean_x,
            avg(readings.price) AS mean_price,
            sum(readings.n) FILTER (WHERE (readings.id = 6)) AS one,
            min(readings.word) AS min,
            max(readings.at) AS max,
            bool_and((readings.n > 3)) AS bool_and,
            bool_or((readings.n > 200)) AS bool_or
           FROM public.readings
          GROUP BY (((readings.at AT TIME ZONE 'UTC'::text))::date), readings.mood) query,
    public.sketches_rollup_storage('public_plain'::text, true) storage(storage);
CREATE VIEW public.plain_oracle AS
 SELECT ((readings.at AT TIME ZONE 'UTC'::text))::date AS day,
    readings.mood,
    count(*) AS rows,
    count(readings.n) AS ns,
    sum(readings.n) AS int_sum,
    sum((readings.n)::bigint) AS bigint_sum,
    sum(readings.price) AS price,
    sum(readings.x) AS x,
    sum((readings.x)::real) AS real_x,
    sum((readings.n * '$0.25'::money)) AS money,
    sum(((readings.n)::double precision * '00:00:01'::interval)) AS span,
    avg(readings.n) AS mean_n,
    avg(readings.x) AS mean_x,
    avg(readings.price) AS mean_price,
    sum(readings.n) FILTER (WHERE (readings.id = 6)) AS one,
    min(readings.word) AS min,
    max(readings.at) AS max,
    bool_and((readings.n > 3)) AS bool_and,
    bool_or((readings.n > 200)) AS bool_or
   FROM public.ever readings
  GROUP BY (((readings.at AT TIME ZONE 'UTC'::text))::date), readings.mood;
CREATE VIEW public.sketched AS
 SELECT query.day,
    query.mood,
    query.hll,
    query.hll_count_distinct,
    query.classic,
    query.theta,
    query.bloom,
    query.cms,
    query.weighted_cms,
    query.top,
    query.weighted_top,
    query.quantile,
    query.weighted_quantile,
    query.sliding_hll,
    query.sliding_max,
    query.merged_hll,
    query.common,
    query.merged_cms
   FROM ( SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
            readings.mood,
            public.hll_agg(readings.n, 6) AS hll,
            public.hll_count_distinct(readings.word) AS hll_count_distinct,
            public.classic_hll_agg(readings.n, 6) AS classic,
            public.theta_agg(readings.n, 4) AS theta,
            public.bloom_agg(readings.n, (100)::double precision, (0.1)::double precision) AS bloom,
            public.cms_agg(readings.n, 16, 2) AS cms,
            public.cms_weighted_agg(readings.word, (readings.n)::bigint, 16, 2) AS weighted_cms,
            public.topk_agg(readings.word) AS top,
            public.topk_weighted_agg(readings.word, (readings.n)::bigint) AS weighted_top,
            public.quantile_agg(readings.x, (0.1)::double precision) AS quantile,
            public.quantile_weighted_agg(readings.x, (readings.n)::bigint, (0.1)::double precision) AS weighted_quantile,
            public.sliding_hll_agg(readings.n, readings.at, 4) AS sliding_hll,
            public.sliding_max(public.sliding_minmax_agg(readings.x, readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS sliding_max,
            public.hll_merge_agg(public.hll_add(public.hll_new(6), readings.n)) AS merged_hll,
            public.theta_intersect_agg(public.theta_add(public.theta_add(NULL::public.sketch_theta, 0), readings.n)) AS common,
            public.cms_merge_agg(public.cms_add(public.cms_new(16, 2), readings.n)) AS merged_cms
           FROM public.readings
          GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text)), readings.mood) query,
    public.sketches_rollup_storage('public_sketched'::text, true) storage(storage);
CREATE VIEW public.sketched_oracle AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    readings.mood,
    public.hll_agg(readings.n, 6) AS hll,
    public.hll_count_distinct(readings.word) AS hll_count_distinct,
    public.classic_hll_agg(readings.n, 6) AS classic,
    public.theta_agg(readings.n, 4) AS theta,
    public.bloom_agg(readings.n, (100)::double precision, (0.1)::double precision) AS bloom,
    public.cms_agg(readings.n, 16, 2) AS cms,
    public.cms_weighted_agg(readings.word, (readings.n)::bigint, 16, 2) AS weighted_cms,
    public.topk_agg(readings.word) AS top,
    public.topk_weighted_agg(readings.word, (readings.n)::bigint) AS weighted_top,
    public.quantile_agg(readings.x, (0.1)::double precision) AS quantile,
    public.quantile_weighted_agg(readings.x, (readings.n)::bigint, (0.1)::double precision) AS weighted_quantile,
    public.sliding_hll_agg(readings.n, readings.at, 4) AS sliding_hll,
    public.sliding_max(public.sliding_minmax_agg(readings.x, readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS sliding_max,
    public.hll_merge_agg(public.hll_add(public.hll_new(6), readings.n)) AS merged_hll,
    public.theta_intersect_agg(public.theta_add(public.theta_add(NULL::public.sketch_theta, 0), readings.n)) AS common,
    public.cms_merge_agg(public.cms_add(public.cms_new(16, 2), readings.n)) AS merged_cms
   FROM public.ever readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text)), readings.mood;
CREATE VIEW public.sliding AS
 SELECT query.day,
    query.rows,
    query.count,
    query.sum,
    query.frequency
   FROM ( SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
            count(*) AS rows,
            public.sliding_count(public.sliding_count_agg(readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS count,
            public.sliding_sum(public.sliding_sum_agg((readings.n)::bigint, readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS sum,
            public.sliding_frequency(public.sliding_cms_agg(readings.word, readings.at), 'w1'::text, ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS frequency
           FROM public.readings
          WHERE (readings.mood = 'sad'::public.mood)
          GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text))) query,
    public.sketches_rollup_storage('public_sliding'::text, true) storage(storage);
CREATE VIEW public.sliding_oracle AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    count(*) AS rows,
    public.sliding_count(public.sliding_count_agg(readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS count,
    public.sliding_sum(public.sliding_sum_agg((readings.n)::bigint, readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS sum,
    public.sliding_frequency(public.sliding_cms_agg(readings.word, readings.at), 'w1'::text, ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS frequency
   FROM public.ever readings
  WHERE (readings.mood = 'sad'::public.mood)
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text));
CREATE VIEW public.widened AS
 SELECT query.day,
    query.sum,
    query.max
   FROM ( SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
            sum(readings.n) AS sum,
            max(readings.id) AS max
           FROM public.readings
          GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text))) query,
    public.sketches_rollup_storage('public_widened'::text, true) storage(storage);
CREATE VIEW public.widened_oracle AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    sum(readings.n) AS sum
   FROM public.ever readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text));
CREATE FOREIGN TABLE sketches_storage.public_added_groups (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    key_2 public.mood,
    set_agg_1 public.sketch_set,
    set_agg_2 public.sketch_set,
    topk_distinct_agg_3 public.sketch_topk_distinct,
    sum_4 bigint,
    count_5 bigint,
    sum_6 numeric,
    sum_7 numeric,
    count_8 bigint,
    sum_9 numeric,
    sketches_moments_agg_10 double precision[],
    bit_and_11 integer,
    bit_or_12 integer,
    every_13 boolean,
    min_by_14 text,
    sketches_min_by_rank_15 timestamp with time zone,
    max_by_16 numeric,
    sketches_max_by_rank_17 integer,
    count_18 bigint,
    sum_19 bigint,
    count_20 bigint
)
SERVER sketches_rollup
OPTIONS (
    layout '2'
);
CREATE TABLE sketches_storage.public_added_history (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    key_2 public.mood,
    set_agg_1 public.sketch_set,
    set_agg_2 public.sketch_set,
    topk_distinct_agg_3 public.sketch_topk_distinct,
    sum_4 bigint,
    count_5 bigint,
    sum_6 numeric,
    sum_7 numeric,
    count_8 bigint,
    sum_9 numeric,
    sketches_moments_agg_10 double precision[],
    bit_and_11 integer,
    bit_or_12 integer,
    every_13 boolean,
    min_by_14 text,
    sketches_min_by_rank_15 timestamp with time zone,
    max_by_16 numeric,
    sketches_max_by_rank_17 integer,
    count_18 bigint,
    sum_19 bigint,
    count_20 bigint,
    note jsonb
);
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN level SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN written_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN generation SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN key_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN key_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN set_agg_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN set_agg_1 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN set_agg_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN set_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN topk_distinct_agg_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN topk_distinct_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN count_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_6 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_6 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_7 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_7 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN count_8 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_9 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_9 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sketches_moments_agg_10 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sketches_moments_agg_10 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN bit_and_11 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN bit_or_12 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN every_13 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN min_by_14 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN min_by_14 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sketches_min_by_rank_15 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN max_by_16 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN max_by_16 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sketches_max_by_rank_17 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN count_18 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN sum_19 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN count_20 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_history ALTER COLUMN note SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_added_log AS
 SELECT NULL::smallint AS change,
    NULL::timestamp with time zone AS logged_at,
    NULL::timestamp with time zone AS value_1,
    NULL::public.mood AS value_2,
    NULL::integer AS value_3,
    NULL::numeric AS value_4,
    NULL::double precision AS value_5,
    NULL::text AS value_6,
    NULL::timestamp with time zone AS former_1,
    NULL::public.mood AS former_2,
    NULL::integer AS former_3,
    NULL::numeric AS former_4,
    NULL::double precision AS former_5,
    NULL::text AS former_6
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN change SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN logged_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_6 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN value_6 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_6 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_added_log ALTER COLUMN former_6 SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_added_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS generation,
    NULL::timestamp with time zone AS key_1,
    NULL::public.mood AS key_2,
    NULL::public.sketch_set AS set_agg_1,
    NULL::public.sketch_set AS set_agg_2,
    NULL::public.sketch_topk_distinct AS topk_distinct_agg_3,
    NULL::bigint AS sum_4,
    NULL::bigint AS count_5,
    NULL::numeric AS sum_6,
    NULL::numeric AS sum_7,
    NULL::bigint AS count_8,
    NULL::numeric AS sum_9,
    NULL::double precision[] AS sketches_moments_agg_10,
    NULL::integer AS bit_and_11,
    NULL::integer AS bit_or_12,
    NULL::boolean AS every_13,
    NULL::text AS min_by_14,
    NULL::timestamp with time zone AS sketches_min_by_rank_15,
    NULL::numeric AS max_by_16,
    NULL::integer AS sketches_max_by_rank_17,
    NULL::bigint AS count_18,
    NULL::bigint AS sum_19,
    NULL::bigint AS count_20
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN set_agg_1 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN set_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN topk_distinct_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN sum_6 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN sum_7 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN sum_9 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN sketches_moments_agg_10 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN min_by_14 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_added_parts ALTER COLUMN max_by_16 SET COMPRESSION lz4;
CREATE FOREIGN TABLE sketches_storage.public_plain_groups (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 date,
    key_2 public.mood,
    count_1 bigint,
    count_2 bigint,
    sum_3 bigint,
    sum_4 numeric,
    sum_5 numeric,
    sum_6 double precision,
    sum_7 real,
    sum_8 money,
    sum_9 interval,
    count_10 bigint,
    count_11 bigint,
    sum_12 bigint,
    min_13 text,
    max_14 timestamp with time zone,
    bool_and_15 boolean,
    bool_or_16 boolean,
    count_17 bigint,
    sum_18 bigint,
    count_19 bigint,
    count_20 bigint,
    count_21 bigint,
    count_22 bigint
)
SERVER sketches_rollup
OPTIONS (
    layout '2'
);
CREATE TABLE sketches_storage.public_plain_history (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 date,
    key_2 public.mood,
    count_1 bigint,
    count_2 bigint,
    sum_3 bigint,
    sum_4 numeric,
    sum_5 numeric,
    sum_6 double precision,
    sum_7 real,
    sum_8 money,
    sum_9 interval,
    count_10 bigint,
    count_11 bigint,
    sum_12 bigint,
    min_13 text,
    max_14 timestamp with time zone,
    bool_and_15 boolean,
    bool_or_16 boolean,
    count_17 bigint,
    sum_18 bigint,
    count_19 bigint,
    count_20 bigint,
    count_21 bigint,
    count_22 bigint,
    note jsonb
);
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN level SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN written_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN generation SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN key_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN key_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_5 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_6 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_7 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_8 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_9 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_10 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_11 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_12 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN min_13 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN min_13 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN max_14 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN bool_and_15 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN bool_or_16 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_17 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN sum_18 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_19 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_20 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_21 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN count_22 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_history ALTER COLUMN note SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_plain_log AS
 SELECT NULL::smallint AS change,
    NULL::timestamp with time zone AS logged_at,
    NULL::integer AS value_1,
    NULL::timestamp with time zone AS value_2,
    NULL::public.mood AS value_3,
    NULL::integer AS value_4,
    NULL::numeric AS value_5,
    NULL::double precision AS value_6,
    NULL::text AS value_7,
    NULL::integer AS former_1,
    NULL::timestamp with time zone AS former_2,
    NULL::public.mood AS former_3,
    NULL::integer AS former_4,
    NULL::numeric AS former_5,
    NULL::double precision AS former_6,
    NULL::text AS former_7
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN change SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN logged_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_5 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_6 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_7 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN value_7 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_5 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_6 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_7 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_plain_log ALTER COLUMN former_7 SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_plain_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS generation,
    NULL::date AS key_1,
    NULL::public.mood AS key_2,
    NULL::bigint AS count_1,
    NULL::bigint AS count_2,
    NULL::bigint AS sum_3,
    NULL::numeric AS sum_4,
    NULL::numeric AS sum_5,
    NULL::double precision AS sum_6,
    NULL::real AS sum_7,
    NULL::money AS sum_8,
    NULL::interval AS sum_9,
    NULL::bigint AS count_10,
    NULL::bigint AS count_11,
    NULL::bigint AS sum_12,
    NULL::text AS min_13,
    NULL::timestamp with time zone AS max_14,
    NULL::boolean AS bool_and_15,
    NULL::boolean AS bool_or_16,
    NULL::bigint AS count_17,
    NULL::bigint AS sum_18,
    NULL::bigint AS count_19,
    NULL::bigint AS count_20,
    NULL::bigint AS count_21,
    NULL::bigint AS count_22
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_plain_parts ALTER COLUMN sum_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_parts ALTER COLUMN sum_5 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_plain_parts ALTER COLUMN min_13 SET COMPRESSION lz4;
CREATE FOREIGN TABLE sketches_storage.public_sketched_groups (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    key_2 public.mood,
    hll_agg_1 public.sketch_hll,
    hll_agg_2 public.sketch_hll,
    classic_hll_agg_3 public.sketch_classic_hll,
    theta_agg_4 public.sketch_theta,
    bloom_agg_5 public.sketch_bloom,
    cms_agg_6 public.sketch_cms,
    cms_weighted_agg_7 public.sketch_cms,
    topk_agg_8 public.sketch_topk,
    topk_weighted_agg_9 public.sketch_topk,
    quantile_agg_10 public.sketch_quantile,
    quantile_weighted_agg_11 public.sketch_quantile,
    sliding_hll_agg_12 public.sketch_sliding_hll,
    sliding_minmax_agg_13 public.sketch_sliding_minmax,
    hll_merge_agg_14 public.sketch_hll,
    theta_intersect_agg_15 public.sketch_theta,
    cms_merge_agg_16 public.sketch_cms,
    count_17 bigint
)
SERVER sketches_rollup
OPTIONS (
    layout '2'
);
CREATE TABLE sketches_storage.public_sketched_history (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    key_2 public.mood,
    hll_agg_1 public.sketch_hll,
    hll_agg_2 public.sketch_hll,
    classic_hll_agg_3 public.sketch_classic_hll,
    theta_agg_4 public.sketch_theta,
    bloom_agg_5 public.sketch_bloom,
    cms_agg_6 public.sketch_cms,
    cms_weighted_agg_7 public.sketch_cms,
    topk_agg_8 public.sketch_topk,
    topk_weighted_agg_9 public.sketch_topk,
    quantile_agg_10 public.sketch_quantile,
    quantile_weighted_agg_11 public.sketch_quantile,
    sliding_hll_agg_12 public.sketch_sliding_hll,
    sliding_minmax_agg_13 public.sketch_sliding_minmax,
    hll_merge_agg_14 public.sketch_hll,
    theta_intersect_agg_15 public.sketch_theta,
    cms_merge_agg_16 public.sketch_cms,
    count_17 bigint,
    note jsonb
);
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN level SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN written_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN generation SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN key_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN key_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN hll_agg_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN hll_agg_1 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN hll_agg_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN hll_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN classic_hll_agg_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN classic_hll_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN theta_agg_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN theta_agg_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN bloom_agg_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN bloom_agg_5 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN cms_agg_6 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN cms_agg_6 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN cms_weighted_agg_7 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN cms_weighted_agg_7 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN topk_agg_8 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN topk_agg_8 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN topk_weighted_agg_9 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN topk_weighted_agg_9 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN quantile_agg_10 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN quantile_agg_10 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN quantile_weighted_agg_11 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN quantile_weighted_agg_11 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN sliding_hll_agg_12 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN sliding_hll_agg_12 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN sliding_minmax_agg_13 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN sliding_minmax_agg_13 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN hll_merge_agg_14 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN hll_merge_agg_14 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN theta_intersect_agg_15 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN theta_intersect_agg_15 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN cms_merge_agg_16 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN cms_merge_agg_16 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN count_17 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_history ALTER COLUMN note SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_sketched_log AS
 SELECT NULL::smallint AS change,
    NULL::timestamp with time zone AS logged_at,
    NULL::timestamp with time zone AS value_1,
    NULL::public.mood AS value_2,
    NULL::integer AS value_3,
    NULL::double precision AS value_4,
    NULL::text AS value_5,
    NULL::timestamp with time zone AS former_1,
    NULL::public.mood AS former_2,
    NULL::integer AS former_3,
    NULL::double precision AS former_4,
    NULL::text AS former_5
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN change SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN logged_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN value_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN value_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN value_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN value_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN value_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN value_5 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN former_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN former_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN former_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN former_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN former_5 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sketched_log ALTER COLUMN former_5 SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_sketched_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS generation,
    NULL::timestamp with time zone AS key_1,
    NULL::public.mood AS key_2,
    NULL::public.sketch_hll AS hll_agg_1,
    NULL::public.sketch_hll AS hll_agg_2,
    NULL::public.sketch_classic_hll AS classic_hll_agg_3,
    NULL::public.sketch_theta AS theta_agg_4,
    NULL::public.sketch_bloom AS bloom_agg_5,
    NULL::public.sketch_cms AS cms_agg_6,
    NULL::public.sketch_cms AS cms_weighted_agg_7,
    NULL::public.sketch_topk AS topk_agg_8,
    NULL::public.sketch_topk AS topk_weighted_agg_9,
    NULL::public.sketch_quantile AS quantile_agg_10,
    NULL::public.sketch_quantile AS quantile_weighted_agg_11,
    NULL::public.sketch_sliding_hll AS sliding_hll_agg_12,
    NULL::public.sketch_sliding_minmax AS sliding_minmax_agg_13,
    NULL::public.sketch_hll AS hll_merge_agg_14,
    NULL::public.sketch_theta AS theta_intersect_agg_15,
    NULL::public.sketch_cms AS cms_merge_agg_16,
    NULL::bigint AS count_17
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN hll_agg_1 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN hll_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN classic_hll_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN theta_agg_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN bloom_agg_5 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN cms_agg_6 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN cms_weighted_agg_7 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN topk_agg_8 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN topk_weighted_agg_9 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN quantile_agg_10 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN quantile_weighted_agg_11 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN sliding_hll_agg_12 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN sliding_minmax_agg_13 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN hll_merge_agg_14 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN theta_intersect_agg_15 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sketched_parts ALTER COLUMN cms_merge_agg_16 SET COMPRESSION lz4;
CREATE FOREIGN TABLE sketches_storage.public_sliding_groups (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    count_1 bigint,
    sliding_count_agg_2 public.sketch_sliding_sum,
    sliding_sum_agg_3 public.sketch_sliding_sum,
    sliding_cms_agg_4 public.sketch_sliding_cms
)
SERVER sketches_rollup
OPTIONS (
    layout '2'
);
CREATE TABLE sketches_storage.public_sliding_history (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    count_1 bigint,
    sliding_count_agg_2 public.sketch_sliding_sum,
    sliding_sum_agg_3 public.sketch_sliding_sum,
    sliding_cms_agg_4 public.sketch_sliding_cms,
    note jsonb
);
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN level SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN written_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN generation SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN key_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN count_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN sliding_count_agg_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN sliding_count_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN sliding_sum_agg_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN sliding_sum_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN sliding_cms_agg_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN sliding_cms_agg_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_history ALTER COLUMN note SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_sliding_log AS
 SELECT NULL::smallint AS change,
    NULL::timestamp with time zone AS logged_at,
    NULL::timestamp with time zone AS value_1,
    NULL::public.mood AS value_2,
    NULL::integer AS value_3,
    NULL::text AS value_4,
    NULL::timestamp with time zone AS former_1,
    NULL::public.mood AS former_2,
    NULL::integer AS former_3,
    NULL::text AS former_4
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN change SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN logged_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN value_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN value_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN value_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN value_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN value_4 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN former_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN former_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN former_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN former_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_sliding_log ALTER COLUMN former_4 SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_sliding_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS generation,
    NULL::timestamp with time zone AS key_1,
    NULL::bigint AS count_1,
    NULL::public.sketch_sliding_sum AS sliding_count_agg_2,
    NULL::public.sketch_sliding_sum AS sliding_sum_agg_3,
    NULL::public.sketch_sliding_cms AS sliding_cms_agg_4
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_sliding_parts ALTER COLUMN sliding_count_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sliding_parts ALTER COLUMN sliding_sum_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY sketches_storage.public_sliding_parts ALTER COLUMN sliding_cms_agg_4 SET COMPRESSION lz4;
CREATE FOREIGN TABLE sketches_storage.public_widened_groups (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    sum_1 bigint,
    max_2 integer,
    count_3 bigint,
    count_4 bigint
)
SERVER sketches_rollup
OPTIONS (
    layout '2'
);
CREATE TABLE sketches_storage.public_widened_history (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    generation smallint,
    key_1 timestamp with time zone,
    sum_1 bigint,
    max_2 integer,
    count_3 bigint,
    count_4 bigint,
    note jsonb
);
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN level SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN written_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN generation SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN key_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN sum_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN max_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN count_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN count_4 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_history ALTER COLUMN note SET COMPRESSION lz4;
CREATE MATERIALIZED VIEW sketches_storage.public_widened_log AS
 SELECT NULL::smallint AS change,
    NULL::timestamp with time zone AS logged_at,
    NULL::integer AS value_1,
    NULL::timestamp with time zone AS value_2,
    NULL::integer AS value_3,
    NULL::integer AS former_1,
    NULL::timestamp with time zone AS former_2,
    NULL::integer AS former_3
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN change SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN logged_at SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN value_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN value_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN value_3 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN former_1 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN former_2 SET STATISTICS 0;
ALTER TABLE ONLY sketches_storage.public_widened_log ALTER COLUMN former_3 SET STATISTICS 0;
CREATE MATERIALIZED VIEW sketches_storage.public_widened_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS generation,
    NULL::timestamp with time zone AS key_1,
    NULL::bigint AS sum_1,
    NULL::integer AS max_2,
    NULL::bigint AS count_3,
    NULL::bigint AS count_4
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY public.readings ATTACH PARTITION public.later DEFAULT;
COPY public.ever (id, at, mood, n, price, x, word) FROM stdin;
1	2026-01-02 00:01:00+00	fine	\N	0.25	3.25	w1
2	2026-01-03 00:02:00+00	fine	4	0.50	6.5	w2
3	2026-01-04 00:03:00+00	fine	9	0.75	9.75	w3
4	2026-01-05 00:04:00+00	fine	16	1.00	13	w4
5	2026-01-01 00:05:00+00	fine	25	1.25	16.25	w5
6	2026-01-02 00:06:00+00	fine	36	1.50	19.5	w6
7	2026-01-03 00:07:00+00	fine	49	1.75	22.75	w7
8	2026-01-04 00:08:00+00	sad	64	2.00	26	w8
9	2026-01-05 00:09:00+00	fine	81	2.25	29.25	w9
10	2026-01-01 00:10:00+00	fine	100	2.50	32.5	w10
11	2026-01-02 00:11:00+00	fine	121	2.75	35.75	w11
12	2026-01-03 00:12:00+00	fine	144	3.00	39	w12
13	2026-01-04 00:13:00+00	fine	169	3.25	42.25	w13
14	2026-01-05 00:14:00+00	fine	196	3.50	45.5	w14
15	2026-01-01 00:15:00+00	fine	14	3.75	48.75	w15
16	2026-01-02 00:16:00+00	sad	45	4.00	52	w16
17	2026-01-03 00:17:00+00	fine	78	4.25	55.25	w0
18	2026-01-04 00:18:00+00	fine	113	4.50	58.5	w1
19	2026-01-05 00:19:00+00	fine	150	4.75	61.75	w2
20	2026-01-01 00:20:00+00	fine	189	5.00	65	w3
21	2026-01-02 00:21:00+00	fine	19	5.25	68.25	w4
22	2026-01-03 00:22:00+00	fine	62	5.50	71.5	w5
23	2026-01-04 00:23:00+00	fine	107	5.75	74.75	w6
24	2026-01-05 00:24:00+00	sad	154	6.00	78	w7
25	2026-01-01 00:25:00+00	fine	203	6.25	81.25	w8
26	2026-01-02 00:26:00+00	fine	43	6.50	84.5	w9
27	2026-01-03 00:27:00+00	fine	96	6.75	87.75	w10
28	2026-01-04 00:28:00+00	fine	151	7.00	91	w11
29	2026-01-05 00:29:00+00	fine	208	7.25	94.25	w12
30	2026-01-01 00:30:00+00	fine	56	7.50	97.5	w13
31	2026-01-02 00:31:00+00	fine	117	7.75	0.75	w14
32	2026-01-03 00:32:00+00	sad	180	8.00	4	w15
33	2026-01-04 00:33:00+00	fine	34	8.25	7.25	w16
34	2026-01-05 00:34:00+00	fine	101	8.50	10.5	w0
35	2026-01-01 00:35:00+00	fine	170	8.75	13.75	w1
36	2026-01-02 00:36:00+00	fine	30	9.00	17	w2
37	2026-01-03 00:37:00+00	fine	103	9.25	20.25	w3
38	2026-01-04 00:38:00+00	fine	178	9.50	23.5	w4
39	2026-01-05 00:39:00+00	fine	44	9.75	26.75	w5
40	2026-01-01 00:40:00+00	sad	123	10.00	30	w6
41	2026-01-02 00:41:00+00	fine	204	10.25	33.25	w7
42	2026-01-03 00:42:00+00	fine	76	10.50	36.5	w8
43	2026-01-04 00:43:00+00	fine	161	10.75	39.75	w9
44	2026-01-05 00:44:00+00	fine	37	11.00	43	w10
45	2026-01-01 00:45:00+00	fine	126	11.25	46.25	w11
46	2026-01-02 00:46:00+00	fine	6	11.50	49.5	w12
47	2026-01-03 00:47:00+00	fine	99	11.75	52.75	w13
48	2026-01-04 00:48:00+00	sad	194	12.00	56	w14
49	2026-01-05 00:49:00+00	fine	80	12.25	59.25	w15
50	2026-01-01 00:50:00+00	fine	179	12.50	62.5	w16
51	2026-01-02 00:51:00+00	fine	69	12.75	65.75	w0
52	2026-01-03 00:52:00+00	fine	172	13.00	69	w1
53	2026-01-04 00:53:00+00	fine	66	13.25	72.25	w2
54	2026-01-05 00:54:00+00	fine	173	13.50	75.5	w3
55	2026-01-01 00:55:00+00	fine	71	13.75	78.75	w4
56	2026-01-02 00:56:00+00	sad	182	14.00	82	w5
57	2026-01-03 00:57:00+00	fine	84	14.25	85.25	w6
58	2026-01-04 00:58:00+00	fine	199	14.50	88.5	w7
59	2026-01-05 00:59:00+00	fine	105	14.75	91.75	w8
60	2026-01-01 01:00:00+00	fine	13	15.00	95	w9
61	2026-01-02 01:01:00+00	fine	134	15.25	98.25	w10
62	2026-01-03 01:02:00+00	fine	46	15.50	1.5	w11
63	2026-01-04 01:03:00+00	fine	171	15.75	4.75	w12
64	2026-01-05 01:04:00+00	sad	87	16.00	8	w13
65	2026-01-01 01:05:00+00	fine	5	16.25	11.25	w14
66	2026-01-02 01:06:00+00	fine	136	16.50	14.5	w15
67	2026-01-03 01:07:00+00	fine	58	16.75	17.75	w16
68	2026-01-04 01:08:00+00	fine	193	17.00	21	w0
69	2026-01-05 01:09:00+00	fine	119	17.25	24.25	w1
70	2026-01-01 01:10:00+00	fine	47	17.50	27.5	w2
71	2026-01-02 01:11:00+00	fine	188	17.75	30.75	w3
72	2026-01-03 01:12:00+00	sad	120	18.00	34	w4
73	2026-01-04 01:13:00+00	fine	54	18.25	37.25	w5
74	2026-01-05 01:14:00+00	fine	201	18.50	40.5	w6
75	2026-01-01 01:15:00+00	fine	139	18.75	43.75	w7
76	2026-01-02 01:16:00+00	fine	79	19.00	47	w8
77	2026-01-03 01:17:00+00	fine	21	19.25	50.25	w9
78	2026-01-04 01:18:00+00	fine	176	19.50	53.5	w10
79	2026-01-05 01:19:00+00	fine	122	19.75	56.75	w11
80	2026-01-01 01:20:00+00	sad	70	20.00	60	w12
81	2026-01-02 01:21:00+00	fine	20	20.25	63.25	w13
82	2026-01-03 01:22:00+00	fine	183	20.50	66.5	w14
83	2026-01-04 01:23:00+00	fine	137	20.75	69.75	w15
84	2026-01-05 01:24:00+00	fine	93	21.00	73	w16
85	2026-01-01 01:25:00+00	fine	51	21.25	76.25	w0
86	2026-01-02 01:26:00+00	fine	11	21.50	79.5	w1
87	2026-01-03 01:27:00+00	fine	184	21.75	82.75	w2
88	2026-01-04 01:28:00+00	sad	148	22.00	86	w3
89	2026-01-05 01:29:00+00	fine	114	22.25	89.25	w4
90	2026-01-01 01:30:00+00	fine	82	0.00	92.5	w5
91	2026-01-02 01:31:00+00	fine	52	0.25	95.75	w6
92	2026-01-03 01:32:00+00	fine	24	0.50	99	w7
93	2026-01-04 01:33:00+00	fine	209	0.75	2.25	w8
94	2026-01-05 01:34:00+00	fine	185	1.00	5.5	w9
95	2026-01-01 01:35:00+00	fine	163	1.25	8.75	w10
96	2026-01-02 01:36:00+00	sad	143	1.50	12	w11
97	2026-01-03 01:37:00+00	fine	125	1.75	15.25	w12
98	2026-01-04 01:38:00+00	fine	109	2.00	18.5	w13
99	2026-01-05 01:39:00+00	fine	95	2.25	21.75	w14
100	2026-01-01 01:40:00+00	fine	83	2.50	25	w15
101	2026-01-02 01:41:00+00	fine	73	2.75	28.25	w16
102	2026-01-03 01:42:00+00	fine	65	3.00	31.5	w0
103	2026-01-04 01:43:00+00	fine	59	3.25	34.75	w1
104	2026-01-05 01:44:00+00	sad	55	3.50	38	w2
105	2026-01-01 01:45:00+00	fine	53	3.75	41.25	w3
106	2026-01-02 01:46:00+00	fine	53	4.00	44.5	w4
107	2026-01-03 01:47:00+00	fine	55	4.25	47.75	w5
108	2026-01-04 01:48:00+00	fine	59	4.50	51	w6
109	2026-01-05 01:49:00+00	fine	65	4.75	54.25	w7
110	2026-01-01 01:50:00+00	fine	73	5.00	57.5	w8
111	2026-01-02 01:51:00+00	fine	83	5.25	60.75	w9
112	2026-01-03 01:52:00+00	sad	95	5.50	64	w10
113	2026-01-04 01:53:00+00	fine	109	5.75	67.25	w11
114	2026-01-05 01:54:00+00	fine	125	6.00	70.5	w12
115	2026-01-01 01:55:00+00	fine	143	6.25	73.75	w13
116	2026-01-02 01:56:00+00	fine	163	6.50	77	w14
117	2026-01-03 01:57:00+00	fine	185	6.75	80.25	w15
118	2026-01-04 01:58:00+00	fine	209	7.00	83.5	w16
119	2026-01-05 01:59:00+00	fine	24	7.25	86.75	w0
120	2026-01-01 02:00:00+00	sad	52	7.50	90	w1
121	2026-01-02 02:01:00+00	fine	82	7.75	93.25	w2
122	2026-01-03 02:02:00+00	fine	114	8.00	96.5	w3
123	2026-01-04 02:03:00+00	fine	148	8.25	99.75	w4
124	2026-01-05 02:04:00+00	fine	184	8.50	3	w5
125	2026-01-01 02:05:00+00	fine	11	8.75	6.25	w6
126	2026-01-02 02:06:00+00	fine	51	9.00	9.5	w7
127	2026-01-03 02:07:00+00	fine	93	9.25	12.75	w8
128	2026-01-04 02:08:00+00	sad	137	9.50	16	w9
129	2026-01-05 02:09:00+00	fine	183	9.75	19.25	w10
130	2026-01-01 02:10:00+00	fine	20	10.00	22.5	w11
131	2026-01-02 02:11:00+00	fine	70	10.25	25.75	w12
132	2026-01-03 02:12:00+00	fine	122	10.50	29	w13
133	2026-01-04 02:13:00+00	fine	176	10.75	32.25	w14
134	2026-01-05 02:14:00+00	fine	21	11.00	35.5	w15
135	2026-01-01 02:15:00+00	fine	79	11.25	38.75	w16
136	2026-01-02 02:16:00+00	sad	139	11.50	42	w0
137	2026-01-03 02:17:00+00	fine	201	11.75	45.25	w1
138	2026-01-04 02:18:00+00	fine	54	12.00	48.5	w2
139	2026-01-05 02:19:00+00	fine	120	12.25	51.75	w3
140	2026-01-01 02:20:00+00	fine	188	12.50	55	w4
141	2026-01-02 02:21:00+00	fine	47	12.75	58.25	w5
142	2026-01-03 02:22:00+00	fine	119	13.00	61.5	w6
143	2026-01-04 02:23:00+00	fine	193	13.25	64.75	w7
144	2026-01-05 02:24:00+00	sad	58	13.50	68	w8
145	2026-01-01 02:25:00+00	fine	136	13.75	71.25	w9
146	2026-01-02 02:26:00+00	fine	5	14.00	74.5	w10
147	2026-01-03 02:27:00+00	fine	87	14.25	77.75	w11
148	2026-01-04 02:28:00+00	fine	171	14.50	81	w12
149	2026-01-05 02:29:00+00	fine	46	14.75	84.25	w13
150	2026-01-01 02:30:00+00	fine	134	15.00	87.5	w14
151	2026-01-02 02:31:00+00	fine	13	15.25	90.75	w15
152	2026-01-03 02:32:00+00	sad	105	15.50	94	w16
153	2026-01-04 02:33:00+00	fine	199	15.75	97.25	w0
154	2026-01-05 02:34:00+00	fine	84	16.00	0.5	w1
155	2026-01-01 02:35:00+00	fine	182	16.25	3.75	w2
156	2026-01-02 02:36:00+00	fine	71	16.50	7	w3
157	2026-01-03 02:37:00+00	fine	173	16.75	10.25	w4
158	2026-01-04 02:38:00+00	fine	66	17.00	13.5	w5
159	2026-01-05 02:39:00+00	fine	172	17.25	16.75	w6
160	2026-01-01 02:40:00+00	sad	69	17.50	20	w7
161	2026-01-02 02:41:00+00	fine	179	17.75	23.25	w8
162	2026-01-03 02:42:00+00	fine	80	18.00	26.5	w9
163	2026-01-04 02:43:00+00	fine	194	18.25	29.75	w10
164	2026-01-05 02:44:00+00	fine	99	18.50	33	w11
165	2026-01-01 02:45:00+00	fine	6	18.75	36.25	w12
166	2026-01-02 02:46:00+00	fine	126	19.00	39.5	w13
167	2026-01-03 02:47:00+00	fine	37	19.25	42.75	w14
168	2026-01-04 02:48:00+00	sad	161	19.50	46	w15
169	2026-01-05 02:49:00+00	fine	76	19.75	49.25	w16
170	2026-01-01 02:50:00+00	fine	204	20.00	52.5	w0
171	2026-01-02 02:51:00+00	fine	123	20.25	55.75	w1
172	2026-01-03 02:52:00+00	fine	44	20.50	59	w2
173	2026-01-04 02:53:00+00	fine	178	20.75	62.25	w3
174	2026-01-05 02:54:00+00	fine	103	21.00	65.5	w4
175	2026-01-01 02:55:00+00	fine	30	21.25	68.75	w5
176	2026-01-02 02:56:00+00	sad	170	21.50	72	w6
177	2026-01-03 02:57:00+00	fine	101	21.75	75.25	w7
178	2026-01-04 02:58:00+00	fine	34	22.00	78.5	w8
179	2026-01-05 02:59:00+00	fine	180	22.25	81.75	w9
180	2026-01-01 03:00:00+00	fine	117	0.00	85	w10
181	2026-01-02 03:01:00+00	fine	56	0.25	88.25	w11
182	2026-01-03 03:02:00+00	fine	208	0.50	91.5	w12
183	2026-01-04 03:03:00+00	fine	151	0.75	94.75	w13
184	2026-01-05 03:04:00+00	sad	96	1.00	98	w14
185	2026-01-01 03:05:00+00	fine	43	1.25	1.25	w15
186	2026-01-02 03:06:00+00	fine	203	1.50	4.5	w16
187	2026-01-03 03:07:00+00	fine	154	1.75	7.75	w0
188	2026-01-04 03:08:00+00	fine	107	2.00	11	w1
189	2026-01-05 03:09:00+00	fine	62	2.25	14.25	w2
190	2026-01-01 03:10:00+00	fine	19	2.50	17.5	w3
191	2026-01-02 03:11:00+00	fine	189	2.75	20.75	w4
192	2026-01-03 03:12:00+00	sad	150	3.00	24	w5
193	2026-01-04 03:13:00+00	fine	113	3.25	27.25	w6
194	2026-01-05 03:14:00+00	fine	78	3.50	30.5	w7
195	2026-01-01 03:15:00+00	fine	45	3.75	33.75	w8
196	2026-01-02 03:16:00+00	fine	14	4.00	37	w9
197	2026-01-03 03:17:00+00	fine	196	4.25	40.25	w10
198	2026-01-04 03:18:00+00	fine	169	4.50	43.5	w11
199	2026-01-05 03:19:00+00	fine	144	4.75	46.75	w12
200	2026-01-01 03:20:00+00	sad	121	5.00	50	w13
201	2026-01-02 03:21:00+00	fine	100	5.25	53.25	w14
202	2026-01-03 03:22:00+00	fine	81	5.50	56.5	w15
203	2026-01-04 03:23:00+00	fine	64	5.75	59.75	w16
204	2026-01-05 03:24:00+00	fine	49	6.00	63	w0
205	2026-01-01 03:25:00+00	fine	36	6.25	66.25	w1
206	2026-01-02 03:26:00+00	fine	25	6.50	69.5	w2
207	2026-01-03 03:27:00+00	fine	16	6.75	72.75	w3
208	2026-01-04 03:28:00+00	sad	9	7.00	76	w4
209	2026-01-05 03:29:00+00	fine	4	7.25	79.25	w5
210	2026-01-01 03:30:00+00	fine	\N	7.50	82.5	w6
211	2026-01-02 03:31:00+00	fine	0	7.75	85.75	w7
212	2026-01-03 03:32:00+00	fine	\N	8.00	89	w8
213	2026-01-04 03:33:00+00	fine	4	8.25	92.25	w9
214	2026-01-05 03:34:00+00	fine	9	8.50	95.5	w10
215	2026-01-01 03:35:00+00	fine	16	8.75	98.75	w11
216	2026-01-02 03:36:00+00	sad	25	9.00	2	w12
217	2026-01-03 03:37:00+00	fine	36	9.25	5.25	w13
218	2026-01-04 03:38:00+00	fine	49	9.50	8.5	w14
219	2026-01-05 03:39:00+00	fine	64	9.75	11.75	w15
220	2026-01-01 03:40:00+00	fine	81	10.00	15	w16
221	2026-01-02 03:41:00+00	fine	100	10.25	18.25	w0
222	2026-01-03 03:42:00+00	fine	121	10.50	21.5	w1
223	2026-01-04 03:43:00+00	fine	144	10.75	24.75	w2
224	2026-01-05 03:44:00+00	sad	169	11.00	28	w3
225	2026-01-01 03:45:00+00	fine	196	11.25	31.25	w4
226	2026-01-02 03:46:00+00	fine	14	11.50	34.5	w5
227	2026-01-03 03:47:00+00	fine	45	11.75	37.75	w6
228	2026-01-04 03:48:00+00	fine	78	12.00	41	w7
229	2026-01-05 03:49:00+00	fine	113	12.25	44.25	w8
230	2026-01-01 03:50:00+00	fine	150	12.50	47.5	w9
231	2026-01-02 03:51:00+00	fine	189	12.75	50.75	w10
232	2026-01-03 03:52:00+00	sad	19	13.00	54	w11
233	2026-01-04 03:53:00+00	fine	62	13.25	57.25	w12
234	2026-01-05 03:54:00+00	fine	107	13.50	60.5	w13
235	2026-01-01 03:55:00+00	fine	154	13.75	63.75	w14
236	2026-01-02 03:56:00+00	fine	203	14.00	67	w15
237	2026-01-03 03:57:00+00	fine	43	14.25	70.25	w16
238	2026-01-04 03:58:00+00	fine	96	14.50	73.5	w0
239	2026-01-05 03:59:00+00	fine	151	14.75	76.75	w1
240	2026-01-01 04:00:00+00	sad	208	15.00	80	w2
241	2026-01-02 04:01:00+00	fine	56	15.25	83.25	w3
242	2026-01-03 04:02:00+00	fine	117	15.50	86.5	w4
243	2026-01-04 04:03:00+00	fine	180	15.75	89.75	w5
244	2026-01-05 04:04:00+00	fine	34	16.00	93	w6
245	2026-01-01 04:05:00+00	fine	101	16.25	96.25	w7
246	2026-01-02 04:06:00+00	fine	170	16.50	99.5	w8
247	2026-01-03 04:07:00+00	fine	30	16.75	2.75	w9
248	2026-01-04 04:08:00+00	sad	103	17.00	6	w10
249	2026-01-05 04:09:00+00	fine	178	17.25	9.25	w11
250	2026-01-01 04:10:00+00	fine	44	17.50	12.5	w12
251	2026-01-02 04:11:00+00	fine	123	17.75	15.75	w13
252	2026-01-03 04:12:00+00	fine	204	18.00	19	w14
253	2026-01-04 04:13:00+00	fine	76	18.25	22.25	w15
254	2026-01-05 04:14:00+00	fine	161	18.50	25.5	w16
255	2026-01-01 04:15:00+00	fine	37	18.75	28.75	w0
256	2026-01-02 04:16:00+00	sad	126	19.00	32	w1
257	2026-01-03 04:17:00+00	fine	6	19.25	35.25	w2
258	2026-01-04 04:18:00+00	fine	99	19.50	38.5	w3
259	2026-01-05 04:19:00+00	fine	194	19.75	41.75	w4
260	2026-01-01 04:20:00+00	fine	80	20.00	45	w5
261	2026-01-02 04:21:00+00	fine	179	20.25	48.25	w6
262	2026-01-03 04:22:00+00	fine	69	20.50	51.5	w7
263	2026-01-04 04:23:00+00	fine	172	20.75	54.75	w8
264	2026-01-05 04:24:00+00	sad	66	21.00	58	w9
265	2026-01-01 04:25:00+00	fine	173	21.25	61.25	w10
266	2026-01-02 04:26:00+00	fine	71	21.50	64.5	w11
267	2026-01-03 04:27:00+00	fine	182	21.75	67.75	w12
268	2026-01-04 04:28:00+00	fine	84	22.00	71	w13
269	2026-01-05 04:29:00+00	fine	199	22.25	74.25	w14
270	2026-01-01 04:30:00+00	fine	105	0.00	77.5	w15
271	2026-01-02 04:31:00+00	fine	13	0.25	80.75	w16
272	2026-01-03 04:32:00+00	sad	134	0.50	84	w0
273	2026-01-04 04:33:00+00	fine	46	0.75	87.25	w1
274	2026-01-05 04:34:00+00	fine	171	1.00	90.5	w2
275	2026-01-01 04:35:00+00	fine	87	1.25	93.75	w3
276	2026-01-02 04:36:00+00	fine	5	1.50	97	w4
277	2026-01-03 04:37:00+00	fine	136	1.75	0.25	w5
278	2026-01-04 04:38:00+00	fine	58	2.00	3.5	w6
279	2026-01-05 04:39:00+00	fine	193	2.25	6.75	w7
280	2026-01-01 04:40:00+00	sad	119	2.50	10	w8
281	2026-01-02 04:41:00+00	fine	47	2.75	13.25	w9
282	2026-01-03 04:42:00+00	fine	188	3.00	16.5	w10
283	2026-01-04 04:43:00+00	fine	120	3.25	19.75	w11
284	2026-01-05 04:44:00+00	fine	54	3.50	23	w12
285	2026-01-01 04:45:00+00	fine	201	3.75	26.25	w13
286	2026-01-02 04:46:00+00	fine	139	4.00	29.5	w14
287	2026-01-03 04:47:00+00	fine	79	4.25	32.75	w15
288	2026-01-04 04:48:00+00	sad	21	4.50	36	w16
289	2026-01-05 04:49:00+00	fine	176	4.75	39.25	w0
290	2026-01-01 04:50:00+00	fine	122	5.00	42.5	w1
291	2026-01-02 04:51:00+00	fine	70	5.25	45.75	w2
292	2026-01-03 04:52:00+00	fine	20	5.50	49	w3
293	2026-01-04 04:53:00+00	fine	183	5.75	52.25	w4
294	2026-01-05 04:54:00+00	fine	137	6.00	55.5	w5
295	2026-01-01 04:55:00+00	fine	93	6.25	58.75	w6
296	2026-01-02 04:56:00+00	sad	51	6.50	62	w7
297	2026-01-03 04:57:00+00	fine	11	6.75	65.25	w8
298	2026-01-04 04:58:00+00	fine	184	7.00	68.5	w9
299	2026-01-05 04:59:00+00	fine	148	7.25	71.75	w10
300	2026-01-01 05:00:00+00	fine	114	7.50	75	w11
301	2026-01-02 05:01:00+00	fine	82	7.75	78.25	w12
302	2026-01-03 05:02:00+00	fine	52	8.00	81.5	w13
303	2026-01-04 05:03:00+00	fine	24	8.25	84.75	w14
304	2026-01-05 05:04:00+00	sad	209	8.50	88	w15
305	2026-01-01 05:05:00+00	fine	185	8.75	91.25	w16
306	2026-01-02 05:06:00+00	fine	163	9.00	94.5	w0
307	2026-01-03 05:07:00+00	fine	143	9.25	97.75	w1
308	2026-01-04 05:08:00+00	fine	125	9.50	1	w2
309	2026-01-05 05:09:00+00	fine	109	9.75	4.25	w3
310	2026-01-01 05:10:00+00	fine	95	10.00	7.5	w4
311	2026-01-02 05:11:00+00	fine	83	10.25	10.75	w5
312	2026-01-03 05:12:00+00	sad	73	10.50	14	w6
313	2026-01-04 05:13:00+00	fine	65	10.75	17.25	w7
314	2026-01-05 05:14:00+00	fine	59	11.00	20.5	w8
315	2026-01-01 05:15:00+00	fine	55	11.25	23.75	w9
316	2026-01-02 05:16:00+00	fine	53	11.50	27	w10
317	2026-01-03 05:17:00+00	fine	53	11.75	30.25	w11
318	2026-01-04 05:18:00+00	fine	55	12.00	33.5	w12
319	2026-01-05 05:19:00+00	fine	59	12.25	36.75	w13
320	2026-01-01 05:20:00+00	sad	65	12.50	40	w14
321	2026-01-02 05:21:00+00	fine	73	12.75	43.25	w15
322	2026-01-03 05:22:00+00	fine	83	13.00	46.5	w16
323	2026-01-04 05:23:00+00	fine	95	13.25	49.75	w0
324	2026-01-05 05:24:00+00	fine	109	13.50	53	w1
325	2026-01-01 05:25:00+00	fine	125	13.75	56.25	w2
326	2026-01-02 05:26:00+00	fine	143	14.00	59.5	w3
327	2026-01-03 05:27:00+00	fine	163	14.25	62.75	w4
328	2026-01-04 05:28:00+00	sad	185	14.50	66	w5
329	2026-01-05 05:29:00+00	fine	209	14.75	69.25	w6
330	2026-01-01 05:30:00+00	fine	24	15.00	72.5	w7
331	2026-01-02 05:31:00+00	fine	52	15.25	75.75	w8
332	2026-01-03 05:32:00+00	fine	82	15.50	79	w9
333	2026-01-04 05:33:00+00	fine	114	15.75	82.25	w10
334	2026-01-05 05:34:00+00	fine	148	16.00	85.5	w11
335	2026-01-01 05:35:00+00	fine	184	16.25	88.75	w12
336	2026-01-02 05:36:00+00	sad	11	16.50	92	w13
337	2026-01-03 05:37:00+00	fine	51	16.75	95.25	w14
338	2026-01-04 05:38:00+00	fine	93	17.00	98.5	w15
339	2026-01-05 05:39:00+00	fine	137	17.25	1.75	w16
340	2026-01-01 05:40:00+00	fine	183	17.50	5	w0
341	2026-01-02 05:41:00+00	fine	20	17.75	8.25	w1
342	2026-01-03 05:42:00+00	fine	70	18.00	11.5	w2
343	2026-01-04 05:43:00+00	fine	122	18.25	14.75	w3
344	2026-01-05 05:44:00+00	sad	176	18.50	18	w4
345	2026-01-01 05:45:00+00	fine	21	18.75	21.25	w5
346	2026-01-02 05:46:00+00	fine	79	19.00	24.5	w6
347	2026-01-03 05:47:00+00	fine	139	19.25	27.75	w7
348	2026-01-04 05:48:00+00	fine	201	19.50	31	w8
349	2026-01-05 05:49:00+00	fine	54	19.75	34.25	w9
350	2026-01-01 05:50:00+00	fine	120	20.00	37.5	w10
351	2026-01-02 05:51:00+00	fine	188	20.25	40.75	w11
352	2026-01-03 05:52:00+00	sad	47	20.50	44	w12
353	2026-01-04 05:53:00+00	fine	119	20.75	47.25	w13
354	2026-01-05 05:54:00+00	fine	193	21.00	50.5	w14
355	2026-01-01 05:55:00+00	fine	58	21.25	53.75	w15
356	2026-01-02 05:56:00+00	fine	136	21.50	57	w16
357	2026-01-03 05:57:00+00	fine	5	21.75	60.25	w0
358	2026-01-04 05:58:00+00	fine	87	22.00	63.5	w1
359	2026-01-05 05:59:00+00	fine	171	22.25	66.75	w2
360	2026-01-01 06:00:00+00	sad	46	0.00	70	w3
361	2026-01-02 06:01:00+00	fine	134	0.25	73.25	w4
362	2026-01-03 06:02:00+00	fine	13	0.50	76.5	w5
363	2026-01-04 06:03:00+00	fine	105	0.75	79.75	w6
364	2026-01-05 06:04:00+00	fine	199	1.00	83	w7
365	2026-01-01 06:05:00+00	fine	84	1.25	86.25	w8
366	2026-01-02 06:06:00+00	fine	182	1.50	89.5	w9
367	2026-01-03 06:07:00+00	fine	71	1.75	92.75	w10
368	2026-01-04 06:08:00+00	sad	173	2.00	96	w11
369	2026-01-05 06:09:00+00	fine	66	2.25	99.25	w12
370	2026-01-01 06:10:00+00	fine	172	2.50	2.5	w13
371	2026-01-02 06:11:00+00	fine	69	2.75	5.75	w14
372	2026-01-03 06:12:00+00	fine	179	3.00	9	w15
373	2026-01-04 06:13:00+00	fine	80	3.25	12.25	w16
374	2026-01-05 06:14:00+00	fine	194	3.50	15.5	w0
375	2026-01-01 06:15:00+00	fine	99	3.75	18.75	w1
376	2026-01-02 06:16:00+00	sad	6	4.00	22	w2
377	2026-01-03 06:17:00+00	fine	126	4.25	25.25	w3
378	2026-01-04 06:18:00+00	fine	37	4.50	28.5	w4
379	2026-01-05 06:19:00+00	fine	161	4.75	31.75	w5
380	2026-01-01 06:20:00+00	fine	76	5.00	35	w6
381	2026-01-02 06:21:00+00	fine	204	5.25	38.25	w7
382	2026-01-03 06:22:00+00	fine	123	5.50	41.5	w8
383	2026-01-04 06:23:00+00	fine	44	5.75	44.75	w9
384	2026-01-05 06:24:00+00	sad	178	6.00	48	w10
385	2026-01-01 06:25:00+00	fine	103	6.25	51.25	w11
386	2026-01-02 06:26:00+00	fine	30	6.50	54.5	w12
387	2026-01-03 06:27:00+00	fine	170	6.75	57.75	w13
388	2026-01-04 06:28:00+00	fine	101	7.00	61	w14
389	2026-01-05 06:29:00+00	fine	34	7.25	64.25	w15
390	2026-01-01 06:30:00+00	fine	180	7.50	67.5	w16
391	2026-01-02 06:31:00+00	fine	117	7.75	70.75	w0
392	2026-01-03 06:32:00+00	sad	56	8.00	74	w1
393	2026-01-04 06:33:00+00	fine	208	8.25	77.25	w2
394	2026-01-05 06:34:00+00	fine	151	8.50	80.5	w3
395	2026-01-01 06:35:00+00	fine	96	8.75	83.75	w4
396	2026-01-02 06:36:00+00	fine	43	9.00	87	w5
397	2026-01-03 06:37:00+00	fine	203	9.25	90.25	w6
398	2026-01-04 06:38:00+00	fine	154	9.50	93.5	w7
399	2026-01-05 06:39:00+00	fine	107	9.75	96.75	w8
400	2026-01-01 06:40:00+00	sad	62	10.00	0	w9
401	2026-01-02 06:41:00+00	fine	19	10.25	3.25	w10
402	2026-01-03 06:42:00+00	fine	189	10.50	6.5	w11
403	2026-01-04 06:43:00+00	fine	150	10.75	9.75	w12
404	2026-01-05 06:44:00+00	fine	113	11.00	13	w13
405	2026-01-01 06:45:00+00	fine	78	11.25	16.25	w14
406	2026-01-02 06:46:00+00	fine	45	11.50	19.5	w15
407	2026-01-03 06:47:00+00	fine	14	11.75	22.75	w16
408	2026-01-04 06:48:00+00	sad	196	12.00	26	w0
409	2026-01-05 06:49:00+00	fine	169	12.25	29.25	w1
410	2026-01-01 06:50:00+00	fine	144	12.50	32.5	w2
411	2026-01-02 06:51:00+00	fine	121	12.75	35.75	w3
412	2026-01-03 06:52:00+00	fine	100	13.00	39	w4
413	2026-01-04 06:53:00+00	fine	81	13.25	42.25	w5
414	2026-01-05 06:54:00+00	fine	64	13.50	45.5	w6
415	2026-01-01 06:55:00+00	fine	49	13.75	48.75	w7
416	2026-01-02 06:56:00+00	sad	36	14.00	52	w8
417	2026-01-03 06:57:00+00	fine	25	14.25	55.25	w9
418	2026-01-04 06:58:00+00	fine	16	14.50	58.5	w10
419	2026-01-05 06:59:00+00	fine	9	14.75	61.75	w11
420	2026-01-01 07:00:00+00	fine	4	15.00	65	w12
421	2026-01-02 07:01:00+00	fine	\N	15.25	68.25	w13
422	2026-01-03 07:02:00+00	fine	0	15.50	71.5	w14
423	2026-01-04 07:03:00+00	fine	\N	15.75	74.75	w15
424	2026-01-05 07:04:00+00	sad	4	16.00	78	w16
425	2026-01-01 07:05:00+00	fine	9	16.25	81.25	w0
426	2026-01-02 07:06:00+00	fine	16	16.50	84.5	w1
427	2026-01-03 07:07:00+00	fine	25	16.75	87.75	w2
428	2026-01-04 07:08:00+00	fine	36	17.00	91	w3
429	2026-01-05 07:09:00+00	fine	49	17.25	94.25	w4
430	2026-01-01 07:10:00+00	fine	64	17.50	97.5	w5
431	2026-01-02 07:11:00+00	fine	81	17.75	0.75	w6
432	2026-01-03 07:12:00+00	sad	100	18.00	4	w7
433	2026-01-04 07:13:00+00	fine	121	18.25	7.25	w8
434	2026-01-05 07:14:00+00	fine	144	18.50	10.5	w9
435	2026-01-01 07:15:00+00	fine	169	18.75	13.75	w10
436	2026-01-02 07:16:00+00	fine	196	19.00	17	w11
437	2026-01-03 07:17:00+00	fine	14	19.25	20.25	w12
438	2026-01-04 07:18:00+00	fine	45	19.50	23.5	w13
439	2026-01-05 07:19:00+00	fine	78	19.75	26.75	w14
440	2026-01-01 07:20:00+00	sad	113	20.00	30	w15
441	2026-01-02 07:21:00+00	fine	150	20.25	33.25	w16
442	2026-01-03 07:22:00+00	fine	189	20.50	36.5	w0
443	2026-01-04 07:23:00+00	fine	19	20.75	39.75	w1
444	2026-01-05 07:24:00+00	fine	62	21.00	43	w2
445	2026-01-01 07:25:00+00	fine	107	21.25	46.25	w3
446	2026-01-02 07:26:00+00	fine	154	21.50	49.5	w4
447	2026-01-03 07:27:00+00	fine	203	21.75	52.75	w5
448	2026-01-04 07:28:00+00	sad	43	22.00	56	w6
449	2026-01-05 07:29:00+00	fine	96	22.25	59.25	w7
450	2026-01-01 07:30:00+00	fine	151	0.00	62.5	w8
451	2026-01-02 07:31:00+00	fine	208	0.25	65.75	w9
452	2026-01-03 07:32:00+00	fine	56	0.50	69	w10
453	2026-01-04 07:33:00+00	fine	117	0.75	72.25	w11
454	2026-01-05 07:34:00+00	fine	180	1.00	75.5	w12
455	2026-01-01 07:35:00+00	fine	34	1.25	78.75	w13
456	2026-01-02 07:36:00+00	sad	101	1.50	82	w14
457	2026-01-03 07:37:00+00	fine	170	1.75	85.25	w15
458	2026-01-04 07:38:00+00	fine	30	2.00	88.5	w16
459	2026-01-05 07:39:00+00	fine	103	2.25	91.75	w0
460	2026-01-01 07:40:00+00	fine	178	2.50	95	w1
461	2026-01-02 07:41:00+00	fine	44	2.75	98.25	w2
462	2026-01-03 07:42:00+00	fine	123	3.00	1.5	w3
463	2026-01-04 07:43:00+00	fine	204	3.25	4.75	w4
464	2026-01-05 07:44:00+00	sad	76	3.50	8	w5
465	2026-01-01 07:45:00+00	fine	161	3.75	11.25	w6
466	2026-01-02 07:46:00+00	fine	37	4.00	14.5	w7
467	2026-01-03 07:47:00+00	fine	126	4.25	17.75	w8
468	2026-01-04 07:48:00+00	fine	6	4.50	21	w9
469	2026-01-05 07:49:00+00	fine	99	4.75	24.25	w10
470	2026-01-01 07:50:00+00	fine	194	5.00	27.5	w11
471	2026-01-02 07:51:00+00	fine	80	5.25	30.75	w12
472	2026-01-03 07:52:00+00	sad	179	5.50	34	w13
473	2026-01-04 07:53:00+00	fine	69	5.75	37.25	w14
474	2026-01-05 07:54:00+00	fine	172	6.00	40.5	w15
475	2026-01-01 07:55:00+00	fine	66	6.25	43.75	w16
476	2026-01-02 07:56:00+00	fine	173	6.50	47	w0
477	2026-01-03 07:57:00+00	fine	71	6.75	50.25	w1
478	2026-01-04 07:58:00+00	fine	182	7.00	53.5	w2
479	2026-01-05 07:59:00+00	fine	84	7.25	56.75	w3
480	2026-01-01 08:00:00+00	sad	199	7.50	60	w4
481	2026-01-02 08:01:00+00	fine	105	7.75	63.25	w5
482	2026-01-03 08:02:00+00	fine	13	8.00	66.5	w6
483	2026-01-04 08:03:00+00	fine	134	8.25	69.75	w7
484	2026-01-05 08:04:00+00	fine	46	8.50	73	w8
485	2026-01-01 08:05:00+00	fine	171	8.75	76.25	w9
486	2026-01-02 08:06:00+00	fine	87	9.00	79.5	w10
487	2026-01-03 08:07:00+00	fine	5	9.25	82.75	w11
488	2026-01-04 08:08:00+00	sad	136	9.50	86	w12
489	2026-01-05 08:09:00+00	fine	58	9.75	89.25	w13
490	2026-01-01 08:10:00+00	fine	193	10.00	92.5	w14
491	2026-01-02 08:11:00+00	fine	119	10.25	95.75	w15
492	2026-01-03 08:12:00+00	fine	47	10.50	99	w16
493	2026-01-04 08:13:00+00	fine	188	10.75	2.25	w0
494	2026-01-05 08:14:00+00	fine	120	11.00	5.5	w1
495	2026-01-01 08:15:00+00	fine	54	11.25	8.75	w2
496	2026-01-02 08:16:00+00	sad	201	11.50	12	w3
497	2026-01-03 08:17:00+00	fine	139	11.75	15.25	w4
498	2026-01-04 08:18:00+00	fine	79	12.00	18.5	w5
499	2026-01-05 08:19:00+00	fine	21	12.25	21.75	w6
500	2026-01-01 08:20:00+00	fine	176	12.50	25	w7
501	2026-01-02 08:21:00+00	fine	122	12.75	28.25	w8
502	2026-01-03 08:22:00+00	fine	70	13.00	31.5	w9
503	2026-01-04 08:23:00+00	fine	20	13.25	34.75	w10
504	2026-01-05 08:24:00+00	sad	183	13.50	38	w11
505	2026-01-01 08:25:00+00	fine	137	13.75	41.25	w12
506	2026-01-02 08:26:00+00	fine	93	14.00	44.5	w13
507	2026-01-03 08:27:00+00	fine	51	14.25	47.75	w14
508	2026-01-04 08:28:00+00	fine	11	14.50	51	w15
509	2026-01-05 08:29:00+00	fine	184	14.75	54.25	w16
510	2026-01-01 08:30:00+00	fine	148	15.00	57.5	w0
511	2026-01-02 08:31:00+00	fine	114	15.25	60.75	w1
512	2026-01-03 08:32:00+00	sad	82	15.50	64	w2
513	2026-01-04 08:33:00+00	fine	52	15.75	67.25	w3
514	2026-01-05 08:34:00+00	fine	24	16.00	70.5	w4
515	2026-01-01 08:35:00+00	fine	209	16.25	73.75	w5
516	2026-01-02 08:36:00+00	fine	185	16.50	77	w6
517	2026-01-03 08:37:00+00	fine	163	16.75	80.25	w7
518	2026-01-04 08:38:00+00	fine	143	17.00	83.5	w8
519	2026-01-05 08:39:00+00	fine	125	17.25	86.75	w9
520	2026-01-01 08:40:00+00	sad	109	17.50	90	w10
521	2026-01-02 08:41:00+00	fine	95	17.75	93.25	w11
522	2026-01-03 08:42:00+00	fine	83	18.00	96.5	w12
523	2026-01-04 08:43:00+00	fine	73	18.25	99.75	w13
524	2026-01-05 08:44:00+00	fine	65	18.50	3	w14
525	2026-01-01 08:45:00+00	fine	59	18.75	6.25	w15
526	2026-01-02 08:46:00+00	fine	55	19.00	9.5	w16
527	2026-01-03 08:47:00+00	fine	53	19.25	12.75	w0
528	2026-01-04 08:48:00+00	sad	53	19.50	16	w1
529	2026-01-05 08:49:00+00	fine	55	19.75	19.25	w2
530	2026-01-01 08:50:00+00	fine	59	20.00	22.5	w3
531	2026-01-02 08:51:00+00	fine	65	20.25	25.75	w4
532	2026-01-03 08:52:00+00	fine	73	20.50	29	w5
533	2026-01-04 08:53:00+00	fine	83	20.75	32.25	w6
534	2026-01-05 08:54:00+00	fine	95	21.00	35.5	w7
535	2026-01-01 08:55:00+00	fine	109	21.25	38.75	w8
536	2026-01-02 08:56:00+00	sad	125	21.50	42	w9
537	2026-01-03 08:57:00+00	fine	143	21.75	45.25	w10
538	2026-01-04 08:58:00+00	fine	163	22.00	48.5	w11
539	2026-01-05 08:59:00+00	fine	185	22.25	51.75	w12
540	2026-01-01 09:00:00+00	fine	209	0.00	55	w13
541	2026-01-02 09:01:00+00	fine	24	0.25	58.25	w14
542	2026-01-03 09:02:00+00	fine	52	0.50	61.5	w15
543	2026-01-04 09:03:00+00	fine	82	0.75	64.75	w16
544	2026-01-05 09:04:00+00	sad	114	1.00	68	w0
545	2026-01-01 09:05:00+00	fine	148	1.25	71.25	w1
546	2026-01-02 09:06:00+00	fine	184	1.50	74.5	w2
547	2026-01-03 09:07:00+00	fine	11	1.75	77.75	w3
548	2026-01-04 09:08:00+00	fine	51	2.00	81	w4
549	2026-01-05 09:09:00+00	fine	93	2.25	84.25	w5
550	2026-01-01 09:10:00+00	fine	137	2.50	87.5	w6
551	2026-01-02 09:11:00+00	fine	183	2.75	90.75	w7
552	2026-01-03 09:12:00+00	sad	20	3.00	94	w8
553	2026-01-04 09:13:00+00	fine	70	3.25	97.25	w9
554	2026-01-05 09:14:00+00	fine	122	3.50	0.5	w10
555	2026-01-01 09:15:00+00	fine	176	3.75	3.75	w11
556	2026-01-02 09:16:00+00	fine	21	4.00	7	w12
557	2026-01-03 09:17:00+00	fine	79	4.25	10.25	w13
558	2026-01-04 09:18:00+00	fine	139	4.50	13.5	w14
559	2026-01-05 09:19:00+00	fine	201	4.75	16.75	w15
560	2026-01-01 09:20:00+00	sad	54	5.00	20	w16
561	2026-01-02 09:21:00+00	fine	120	5.25	23.25	w0
562	2026-01-03 09:22:00+00	fine	188	5.50	26.5	w1
563	2026-01-04 09:23:00+00	fine	47	5.75	29.75	w2
564	2026-01-05 09:24:00+00	fine	119	6.00	33	w3
565	2026-01-01 09:25:00+00	fine	193	6.25	36.25	w4
566	2026-01-02 09:26:00+00	fine	58	6.50	39.5	w5
567	2026-01-03 09:27:00+00	fine	136	6.75	42.75	w6
568	2026-01-04 09:28:00+00	sad	5	7.00	46	w7
569	2026-01-05 09:29:00+00	fine	87	7.25	49.25	w8
570	2026-01-01 09:30:00+00	fine	171	7.50	52.5	w9
571	2026-01-02 09:31:00+00	fine	46	7.75	55.75	w10
572	2026-01-03 09:32:00+00	fine	134	8.00	59	w11
573	2026-01-04 09:33:00+00	fine	13	8.25	62.25	w12
574	2026-01-05 09:34:00+00	fine	105	8.50	65.5	w13
575	2026-01-01 09:35:00+00	fine	199	8.75	68.75	w14
576	2026-01-02 09:36:00+00	sad	84	9.00	72	w15
577	2026-01-03 09:37:00+00	fine	182	9.25	75.25	w16
578	2026-01-04 09:38:00+00	fine	71	9.50	78.5	w0
579	2026-01-05 09:39:00+00	fine	173	9.75	81.75	w1
580	2026-01-01 09:40:00+00	fine	66	10.00	85	w2
581	2026-01-02 09:41:00+00	fine	172	10.25	88.25	w3
582	2026-01-03 09:42:00+00	fine	69	10.50	91.5	w4
583	2026-01-04 09:43:00+00	fine	179	10.75	94.75	w5
584	2026-01-05 09:44:00+00	sad	80	11.00	98	w6
585	2026-01-01 09:45:00+00	fine	194	11.25	1.25	w7
586	2026-01-02 09:46:00+00	fine	99	11.50	4.5	w8
587	2026-01-03 09:47:00+00	fine	6	11.75	7.75	w9
588	2026-01-04 09:48:00+00	fine	126	12.00	11	w10
589	2026-01-05 09:49:00+00	fine	37	12.25	14.25	w11
590	2026-01-01 09:50:00+00	fine	161	12.50	17.5	w12
591	2026-01-02 09:51:00+00	fine	76	12.75	20.75	w13
592	2026-01-03 09:52:00+00	sad	204	13.00	24	w14
593	2026-01-04 09:53:00+00	fine	123	13.25	27.25	w15
594	2026-01-05 09:54:00+00	fine	44	13.50	30.5	w16
595	2026-01-01 09:55:00+00	fine	178	13.75	33.75	w0
596	2026-01-02 09:56:00+00	fine	103	14.00	37	w1
597	2026-01-03 09:57:00+00	fine	30	14.25	40.25	w2
598	2026-01-04 09:58:00+00	fine	170	14.50	43.5	w3
599	2026-01-05 09:59:00+00	fine	101	14.75	46.75	w4
600	2026-01-01 10:00:00+00	sad	34	15.00	50	w5
601	2026-01-02 10:01:00+00	fine	180	15.25	53.25	w6
602	2026-01-03 10:02:00+00	fine	117	15.50	56.5	w7
603	2026-01-04 10:03:00+00	fine	56	15.75	59.75	w8
604	2026-01-05 10:04:00+00	fine	208	16.00	63	w9
605	2026-01-01 10:05:00+00	fine	151	16.25	66.25	w10
606	2026-01-02 10:06:00+00	fine	96	16.50	69.5	w11
607	2026-01-03 10:07:00+00	fine	43	16.75	72.75	w12
608	2026-01-04 10:08:00+00	sad	203	17.00	76	w13
609	2026-01-05 10:09:00+00	fine	154	17.25	79.25	w14
610	2026-01-01 10:10:00+00	fine	107	17.50	82.5	w15
611	2026-01-02 10:11:00+00	fine	62	17.75	85.75	w16
612	2026-01-03 10:12:00+00	fine	19	18.00	89	w0
613	2026-01-04 10:13:00+00	fine	189	18.25	92.25	w1
614	2026-01-05 10:14:00+00	fine	150	18.50	95.5	w2
615	2026-01-01 10:15:00+00	fine	113	18.75	98.75	w3
616	2026-01-02 10:16:00+00	sad	78	19.00	2	w4
617	2026-01-03 10:17:00+00	fine	45	19.25	5.25	w5
618	2026-01-04 10:18:00+00	fine	14	19.50	8.5	w6
619	2026-01-05 10:19:00+00	fine	196	19.75	11.75	w7
620	2026-01-01 10:20:00+00	fine	169	20.00	15	w8
621	2026-01-02 10:21:00+00	fine	144	20.25	18.25	w9
622	2026-01-03 10:22:00+00	fine	121	20.50	21.5	w10
623	2026-01-04 10:23:00+00	fine	100	20.75	24.75	w11
624	2026-01-05 10:24:00+00	sad	81	21.00	28	w12
625	2026-01-01 10:25:00+00	fine	64	21.25	31.25	w13
626	2026-01-02 10:26:00+00	fine	49	21.50	34.5	w14
627	2026-01-03 10:27:00+00	fine	36	21.75	37.75	w15
628	2026-01-04 10:28:00+00	fine	25	22.00	41	w16
629	2026-01-05 10:29:00+00	fine	16	22.25	44.25	w0
630	2026-01-01 10:30:00+00	fine	9	0.00	47.5	w1
631	2026-01-02 10:31:00+00	fine	4	0.25	50.75	w2
632	2026-01-03 10:32:00+00	sad	\N	0.50	54	w3
633	2026-01-04 10:33:00+00	fine	0	0.75	57.25	w4
634	2026-01-05 10:34:00+00	fine	\N	1.00	60.5	w5
635	2026-01-01 10:35:00+00	fine	4	1.25	63.75	w6
636	2026-01-02 10:36:00+00	fine	9	1.50	67	w7
637	2026-01-03 10:37:00+00	fine	16	1.75	70.25	w8
638	2026-01-04 10:38:00+00	fine	25	2.00	73.5	w9
639	2026-01-05 10:39:00+00	fine	36	2.25	76.75	w10
640	2026-01-01 10:40:00+00	sad	49	2.50	80	w11
641	2026-01-02 10:41:00+00	fine	64	2.75	83.25	w12
642	2026-01-03 10:42:00+00	fine	81	3.00	86.5	w13
643	2026-01-04 10:43:00+00	fine	100	3.25	89.75	w14
644	2026-01-05 10:44:00+00	fine	121	3.50	93	w15
645	2026-01-01 10:45:00+00	fine	144	3.75	96.25	w16
646	2026-01-02 10:46:00+00	fine	169	4.00	99.5	w0
647	2026-01-03 10:47:00+00	fine	196	4.25	2.75	w1
648	2026-01-04 10:48:00+00	sad	14	4.50	6	w2
649	2026-01-05 10:49:00+00	fine	45	4.75	9.25	w3
650	2026-01-01 10:50:00+00	fine	78	5.00	12.5	w4
651	2026-01-02 10:51:00+00	fine	113	5.25	15.75	w5
652	2026-01-03 10:52:00+00	fine	150	5.50	19	w6
653	2026-01-04 10:53:00+00	fine	189	5.75	22.25	w7
654	2026-01-05 10:54:00+00	fine	19	6.00	25.5	w8
655	2026-01-01 10:55:00+00	fine	62	6.25	28.75	w9
656	2026-01-02 10:56:00+00	sad	107	6.50	32	w10
657	2026-01-03 10:57:00+00	fine	154	6.75	35.25	w11
658	2026-01-04 10:58:00+00	fine	203	7.00	38.5	w12
659	2026-01-05 10:59:00+00	fine	43	7.25	41.75	w13
660	2026-01-01 11:00:00+00	fine	96	7.50	45	w14
661	2026-01-02 11:01:00+00	fine	151	7.75	48.25	w15
662	2026-01-03 11:02:00+00	fine	208	8.00	51.5	w16
663	2026-01-04 11:03:00+00	fine	56	8.25	54.75	w0
664	2026-01-05 11:04:00+00	sad	117	8.50	58	w1
665	2026-01-01 11:05:00+00	fine	180	8.75	61.25	w2
666	2026-01-02 11:06:00+00	fine	34	9.00	64.5	w3
667	2026-01-03 11:07:00+00	fine	101	9.25	67.75	w4
668	2026-01-04 11:08:00+00	fine	170	9.50	71	w5
669	2026-01-05 11:09:00+00	fine	30	9.75	74.25	w6
670	2026-01-01 11:10:00+00	fine	103	10.00	77.5	w7
671	2026-01-02 11:11:00+00	fine	178	10.25	80.75	w8
672	2026-01-03 11:12:00+00	sad	44	10.50	84	w9
673	2026-01-04 11:13:00+00	fine	123	10.75	87.25	w10
674	2026-01-05 11:14:00+00	fine	204	11.00	90.5	w11
675	2026-01-01 11:15:00+00	fine	76	11.25	93.75	w12
676	2026-01-02 11:16:00+00	fine	161	11.50	97	w13
677	2026-01-03 11:17:00+00	fine	37	11.75	0.25	w14
678	2026-01-04 11:18:00+00	fine	126	12.00	3.5	w15
679	2026-01-05 11:19:00+00	fine	6	12.25	6.75	w16
680	2026-01-01 11:20:00+00	sad	99	12.50	10	w0
681	2026-01-02 11:21:00+00	fine	194	12.75	13.25	w1
682	2026-01-03 11:22:00+00	fine	80	13.00	16.5	w2
683	2026-01-04 11:23:00+00	fine	179	13.25	19.75	w3
684	2026-01-05 11:24:00+00	fine	69	13.50	23	w4
685	2026-01-01 11:25:00+00	fine	172	13.75	26.25	w5
686	2026-01-02 11:26:00+00	fine	66	14.00	29.5	w6
687	2026-01-03 11:27:00+00	fine	173	14.25	32.75	w7
688	2026-01-04 11:28:00+00	sad	71	14.50	36	w8
689	2026-01-05 11:29:00+00	fine	182	14.75	39.25	w9
690	2026-01-01 11:30:00+00	fine	84	15.00	42.5	w10
691	2026-01-02 11:31:00+00	fine	199	15.25	45.75	w11
692	2026-01-03 11:32:00+00	fine	105	15.50	49	w12
693	2026-01-04 11:33:00+00	fine	13	15.75	52.25	w13
694	2026-01-05 11:34:00+00	fine	134	16.00	55.5	w14
695	2026-01-01 11:35:00+00	fine	46	16.25	58.75	w15
696	2026-01-02 11:36:00+00	sad	171	16.50	62	w16
697	2026-01-03 11:37:00+00	fine	87	16.75	65.25	w0
698	2026-01-04 11:38:00+00	fine	5	17.00	68.5	w1
699	2026-01-05 11:39:00+00	fine	136	17.25	71.75	w2
700	2026-01-01 11:40:00+00	fine	58	17.50	75	w3
701	2026-01-02 11:41:00+00	fine	193	17.75	78.25	w4
702	2026-01-03 11:42:00+00	fine	119	18.00	81.5	w5
703	2026-01-04 11:43:00+00	fine	47	18.25	84.75	w6
704	2026-01-05 11:44:00+00	sad	188	18.50	88	w7
705	2026-01-01 11:45:00+00	fine	120	18.75	91.25	w8
706	2026-01-02 11:46:00+00	fine	54	19.00	94.5	w9
707	2026-01-03 11:47:00+00	fine	201	19.25	97.75	w10
708	2026-01-04 11:48:00+00	fine	139	19.50	1	w11
709	2026-01-05 11:49:00+00	fine	79	19.75	4.25	w12
710	2026-01-01 11:50:00+00	fine	21	20.00	7.5	w13
711	2026-01-02 11:51:00+00	fine	176	20.25	10.75	w14
712	2026-01-03 11:52:00+00	sad	122	20.50	14	w15
713	2026-01-04 11:53:00+00	fine	70	20.75	17.25	w16
714	2026-01-05 11:54:00+00	fine	20	21.00	20.5	w0
715	2026-01-01 11:55:00+00	fine	183	21.25	23.75	w1
716	2026-01-02 11:56:00+00	fine	137	21.50	27	w2
717	2026-01-03 11:57:00+00	fine	93	21.75	30.25	w3
718	2026-01-04 11:58:00+00	fine	51	22.00	33.5	w4
719	2026-01-05 11:59:00+00	fine	11	22.25	36.75	w5
720	2026-01-01 12:00:00+00	sad	184	0.00	40	w6
721	2026-01-02 12:01:00+00	fine	148	0.25	43.25	w7
722	2026-01-03 12:02:00+00	fine	114	0.50	46.5	w8
723	2026-01-04 12:03:00+00	fine	82	0.75	49.75	w9
724	2026-01-05 12:04:00+00	fine	52	1.00	53	w10
725	2026-01-01 12:05:00+00	fine	24	1.25	56.25	w11
726	2026-01-02 12:06:00+00	fine	209	1.50	59.5	w12
727	2026-01-03 12:07:00+00	fine	185	1.75	62.75	w13
728	2026-01-04 12:08:00+00	sad	163	2.00	66	w14
729	2026-01-05 12:09:00+00	fine	143	2.25	69.25	w15
730	2026-01-01 12:10:00+00	fine	125	2.50	72.5	w16
731	2026-01-02 12:11:00+00	fine	109	2.75	75.75	w0
732	2026-01-03 12:12:00+00	fine	95	3.00	79	w1
733	2026-01-04 12:13:00+00	fine	83	3.25	82.25	w2
734	2026-01-05 12:14:00+00	fine	73	3.50	85.5	w3
735	2026-01-01 12:15:00+00	fine	65	3.75	88.75	w4
736	2026-01-02 12:16:00+00	sad	59	4.00	92	w5
737	2026-01-03 12:17:00+00	fine	55	4.25	95.25	w6
738	2026-01-04 12:18:00+00	fine	53	4.50	98.5	w7
739	2026-01-05 12:19:00+00	fine	53	4.75	1.75	w8
740	2026-01-01 12:20:00+00	fine	55	5.00	5	w9
741	2026-01-02 12:21:00+00	fine	59	5.25	8.25	w10
742	2026-01-03 12:22:00+00	fine	65	5.50	11.5	w11
743	2026-01-04 12:23:00+00	fine	73	5.75	14.75	w12
744	2026-01-05 12:24:00+00	sad	83	6.00	18	w13
745	2026-01-01 12:25:00+00	fine	95	6.25	21.25	w14
746	2026-01-02 12:26:00+00	fine	109	6.50	24.5	w15
747	2026-01-03 12:27:00+00	fine	125	6.75	27.75	w16
748	2026-01-04 12:28:00+00	fine	143	7.00	31	w0
749	2026-01-05 12:29:00+00	fine	163	7.25	34.25	w1
750	2026-01-01 12:30:00+00	fine	185	7.50	37.5	w2
751	2026-01-02 12:31:00+00	fine	209	7.75	40.75	w3
752	2026-01-03 12:32:00+00	sad	24	8.00	44	w4
753	2026-01-04 12:33:00+00	fine	52	8.25	47.25	w5
754	2026-01-05 12:34:00+00	fine	82	8.50	50.5	w6
755	2026-01-01 12:35:00+00	fine	114	8.75	53.75	w7
756	2026-01-02 12:36:00+00	fine	148	9.00	57	w8
757	2026-01-03 12:37:00+00	fine	184	9.25	60.25	w9
758	2026-01-04 12:38:00+00	fine	11	9.50	63.5	w10
759	2026-01-05 12:39:00+00	fine	51	9.75	66.75	w11
760	2026-01-01 12:40:00+00	sad	93	10.00	70	w12
761	2026-01-02 12:41:00+00	fine	137	10.25	73.25	w13
762	2026-01-03 12:42:00+00	fine	183	10.50	76.5	w14
763	2026-01-04 12:43:00+00	fine	20	10.75	79.75	w15
764	2026-01-05 12:44:00+00	fine	70	11.00	83	w16
765	2026-01-01 12:45:00+00	fine	122	11.25	86.25	w0
766	2026-01-02 12:46:00+00	fine	176	11.50	89.5	w1
767	2026-01-03 12:47:00+00	fine	21	11.75	92.75	w2
768	2026-01-04 12:48:00+00	sad	79	12.00	96	w3
769	2026-01-05 12:49:00+00	fine	139	12.25	99.25	w4
770	2026-01-01 12:50:00+00	fine	201	12.50	2.5	w5
771	2026-01-02 12:51:00+00	fine	54	12.75	5.75	w6
772	2026-01-03 12:52:00+00	fine	120	13.00	9	w7
773	2026-01-04 12:53:00+00	fine	188	13.25	12.25	w8
774	2026-01-05 12:54:00+00	fine	47	13.50	15.5	w9
775	2026-01-01 12:55:00+00	fine	119	13.75	18.75	w10
776	2026-01-02 12:56:00+00	sad	193	14.00	22	w11
777	2026-01-03 12:57:00+00	fine	58	14.25	25.25	w12
778	2026-01-04 12:58:00+00	fine	136	14.50	28.5	w13
779	2026-01-05 12:59:00+00	fine	5	14.75	31.75	w14
780	2026-01-01 13:00:00+00	fine	87	15.00	35	w15
781	2026-01-02 13:01:00+00	fine	171	15.25	38.25	w16
782	2026-01-03 13:02:00+00	fine	46	15.50	41.5	w0
783	2026-01-04 13:03:00+00	fine	134	15.75	44.75	w1
784	2026-01-05 13:04:00+00	sad	13	16.00	48	w2
785	2026-01-01 13:05:00+00	fine	105	16.25	51.25	w3
786	2026-01-02 13:06:00+00	fine	199	16.50	54.5	w4
787	2026-01-03 13:07:00+00	fine	84	16.75	57.75	w5
788	2026-01-04 13:08:00+00	fine	182	17.00	61	w6
789	2026-01-05 13:09:00+00	fine	71	17.25	64.25	w7
790	2026-01-01 13:10:00+00	fine	173	17.50	67.5	w8
791	2026-01-02 13:11:00+00	fine	66	17.75	70.75	w9
792	2026-01-03 13:12:00+00	sad	172	18.00	74	w10
793	2026-01-04 13:13:00+00	fine	69	18.25	77.25	w11
794	2026-01-05 13:14:00+00	fine	179	18.50	80.5	w12
795	2026-01-01 13:15:00+00	fine	80	18.75	83.75	w13
796	2026-01-02 13:16:00+00	fine	194	19.00	87	w14
797	2026-01-03 13:17:00+00	fine	99	19.25	90.25	w15
798	2026-01-04 13:18:00+00	fine	6	19.50	93.5	w16
799	2026-01-05 13:19:00+00	fine	126	19.75	96.75	w0
800	2026-01-01 13:20:00+00	sad	37	20.00	0	w1
801	2026-01-02 13:21:00+00	fine	161	20.25	3.25	w2
802	2026-01-03 13:22:00+00	fine	76	20.50	6.5	w3
803	2026-01-04 13:23:00+00	fine	204	20.75	9.75	w4
804	2026-01-05 13:24:00+00	fine	123	21.00	13	w5
805	2026-01-01 13:25:00+00	fine	44	21.25	16.25	w6
806	2026-01-02 13:26:00+00	fine	178	21.50	19.5	w7
807	2026-01-03 13:27:00+00	fine	103	21.75	22.75	w8
808	2026-01-04 13:28:00+00	sad	30	22.00	26	w9
809	2026-01-05 13:29:00+00	fine	170	22.25	29.25	w10
810	2026-01-01 13:30:00+00	fine	101	0.00	32.5	w11
811	2026-01-02 13:31:00+00	fine	34	0.25	35.75	w12
812	2026-01-03 13:32:00+00	fine	180	0.50	39	w13
813	2026-01-04 13:33:00+00	fine	117	0.75	42.25	w14
814	2026-01-05 13:34:00+00	fine	56	1.00	45.5	w15
815	2026-01-01 13:35:00+00	fine	208	1.25	48.75	w16
816	2026-01-02 13:36:00+00	sad	151	1.50	52	w0
817	2026-01-03 13:37:00+00	fine	96	1.75	55.25	w1
818	2026-01-04 13:38:00+00	fine	43	2.00	58.5	w2
819	2026-01-05 13:39:00+00	fine	203	2.25	61.75	w3
820	2026-01-01 13:40:00+00	fine	154	2.50	65	w4
821	2026-01-02 13:41:00+00	fine	107	2.75	68.25	w5
822	2026-01-03 13:42:00+00	fine	62	3.00	71.5	w6
823	2026-01-04 13:43:00+00	fine	19	3.25	74.75	w7
824	2026-01-05 13:44:00+00	sad	189	3.50	78	w8
825	2026-01-01 13:45:00+00	fine	150	3.75	81.25	w9
826	2026-01-02 13:46:00+00	fine	113	4.00	84.5	w10
827	2026-01-03 13:47:00+00	fine	78	4.25	87.75	w11
828	2026-01-04 13:48:00+00	fine	45	4.50	91	w12
829	2026-01-05 13:49:00+00	fine	14	4.75	94.25	w13
830	2026-01-01 13:50:00+00	fine	196	5.00	97.5	w14
831	2026-01-02 13:51:00+00	fine	169	5.25	0.75	w15
832	2026-01-03 13:52:00+00	sad	144	5.50	4	w16
833	2026-01-04 13:53:00+00	fine	121	5.75	7.25	w0
834	2026-01-05 13:54:00+00	fine	100	6.00	10.5	w1
835	2026-01-01 13:55:00+00	fine	81	6.25	13.75	w2
836	2026-01-02 13:56:00+00	fine	64	6.50	17	w3
837	2026-01-03 13:57:00+00	fine	49	6.75	20.25	w4
838	2026-01-04 13:58:00+00	fine	36	7.00	23.5	w5
839	2026-01-05 13:59:00+00	fine	25	7.25	26.75	w6
840	2026-01-01 14:00:00+00	sad	16	7.50	30	w7
841	2026-01-02 14:01:00+00	fine	9	7.75	33.25	w8
842	2026-01-03 14:02:00+00	fine	4	8.00	36.5	w9
843	2026-01-04 14:03:00+00	fine	\N	8.25	39.75	w10
844	2026-01-05 14:04:00+00	fine	0	8.50	43	w11
845	2026-01-01 14:05:00+00	fine	\N	8.75	46.25	w12
846	2026-01-02 14:06:00+00	fine	4	9.00	49.5	w13
847	2026-01-03 14:07:00+00	fine	9	9.25	52.75	w14
848	2026-01-04 14:08:00+00	sad	16	9.50	56	w15
849	2026-01-05 14:09:00+00	fine	25	9.75	59.25	w16
850	2026-01-01 14:10:00+00	fine	36	10.00	62.5	w0
851	2026-01-02 14:11:00+00	fine	49	10.25	65.75	w1
852	2026-01-03 14:12:00+00	fine	64	10.50	69	w2
853	2026-01-04 14:13:00+00	fine	81	10.75	72.25	w3
854	2026-01-05 14:14:00+00	fine	100	11.00	75.5	w4
855	2026-01-01 14:15:00+00	fine	121	11.25	78.75	w5
856	2026-01-02 14:16:00+00	sad	144	11.50	82	w6
857	2026-01-03 14:17:00+00	fine	169	11.75	85.25	w7
858	2026-01-04 14:18:00+00	fine	196	12.00	88.5	w8
859	2026-01-05 14:19:00+00	fine	14	12.25	91.75	w9
860	2026-01-01 14:20:00+00	fine	45	12.50	95	w10
861	2026-01-02 14:21:00+00	fine	78	12.75	98.25	w11
862	2026-01-03 14:22:00+00	fine	113	13.00	1.5	w12
863	2026-01-04 14:23:00+00	fine	150	13.25	4.75	w13
864	2026-01-05 14:24:00+00	sad	189	13.50	8	w14
865	2026-01-01 14:25:00+00	fine	19	13.75	11.25	w15
866	2026-01-02 14:26:00+00	fine	62	14.00	14.5	w16
867	2026-01-03 14:27:00+00	fine	107	14.25	17.75	w0
868	2026-01-04 14:28:00+00	fine	154	14.50	21	w1
869	2026-01-05 14:29:00+00	fine	203	14.75	24.25	w2
870	2026-01-01 14:30:00+00	fine	43	15.00	27.5	w3
871	2026-01-02 14:31:00+00	fine	96	15.25	30.75	w4
872	2026-01-03 14:32:00+00	sad	151	15.50	34	w5
873	2026-01-04 14:33:00+00	fine	208	15.75	37.25	w6
874	2026-01-05 14:34:00+00	fine	56	16.00	40.5	w7
875	2026-01-01 14:35:00+00	fine	117	16.25	43.75	w8
876	2026-01-02 14:36:00+00	fine	180	16.50	47	w9
877	2026-01-03 14:37:00+00	fine	34	16.75	50.25	w10
878	2026-01-04 14:38:00+00	fine	101	17.00	53.5	w11
879	2026-01-05 14:39:00+00	fine	170	17.25	56.75	w12
880	2026-01-01 14:40:00+00	sad	30	17.50	60	w13
881	2026-01-02 14:41:00+00	fine	103	17.75	63.25	w14
882	2026-01-03 14:42:00+00	fine	178	18.00	66.5	w15
883	2026-01-04 14:43:00+00	fine	44	18.25	69.75	w16
884	2026-01-05 14:44:00+00	fine	123	18.50	73	w0
885	2026-01-01 14:45:00+00	fine	204	18.75	76.25	w1
886	2026-01-02 14:46:00+00	fine	76	19.00	79.5	w2
887	2026-01-03 14:47:00+00	fine	161	19.25	82.75	w3
888	2026-01-04 14:48:00+00	sad	37	19.50	86	w4
889	2026-01-05 14:49:00+00	fine	126	19.75	89.25	w5
890	2026-01-01 14:50:00+00	fine	6	20.00	92.5	w6
891	2026-01-02 14:51:00+00	fine	99	20.25	95.75	w7
892	2026-01-03 14:52:00+00	fine	194	20.50	99	w8
893	2026-01-04 14:53:00+00	fine	80	20.75	2.25	w9
894	2026-01-05 14:54:00+00	fine	179	21.00	5.5	w10
895	2026-01-01 14:55:00+00	fine	69	21.25	8.75	w11
896	2026-01-02 14:56:00+00	sad	172	21.50	12	w12
897	2026-01-03 14:57:00+00	fine	66	21.75	15.25	w13
898	2026-01-04 14:58:00+00	fine	173	22.00	18.5	w14
899	2026-01-05 14:59:00+00	fine	71	22.25	21.75	w15
900	2026-01-01 15:00:00+00	fine	182	0.00	25	w16
901	2026-01-02 15:01:00+00	fine	84	0.25	28.25	w0
902	2026-01-03 15:02:00+00	fine	199	0.50	31.5	w1
903	2026-01-04 15:03:00+00	fine	105	0.75	34.75	w2
904	2026-01-05 15:04:00+00	sad	13	1.00	38	w3
905	2026-01-01 15:05:00+00	fine	134	1.25	41.25	w4
906	2026-01-02 15:06:00+00	fine	46	1.50	44.5	w5
907	2026-01-03 15:07:00+00	fine	171	1.75	47.75	w6
908	2026-01-04 15:08:00+00	fine	87	2.00	51	w7
909	2026-01-05 15:09:00+00	fine	5	2.25	54.25	w8
910	2026-01-01 15:10:00+00	fine	136	2.50	57.5	w9
911	2026-01-02 15:11:00+00	fine	58	2.75	60.75	w10
912	2026-01-03 15:12:00+00	sad	193	3.00	64	w11
913	2026-01-04 15:13:00+00	fine	119	3.25	67.25	w12
914	2026-01-05 15:14:00+00	fine	47	3.50	70.5	w13
915	2026-01-01 15:15:00+00	fine	188	3.75	73.75	w14
916	2026-01-02 15:16:00+00	fine	120	4.00	77	w15
917	2026-01-03 15:17:00+00	fine	54	4.25	80.25	w16
918	2026-01-04 15:18:00+00	fine	201	4.50	83.5	w0
919	2026-01-05 15:19:00+00	fine	139	4.75	86.75	w1
920	2026-01-01 15:20:00+00	sad	79	5.00	90	w2
921	2026-01-02 15:21:00+00	fine	21	5.25	93.25	w3
922	2026-01-03 15:22:00+00	fine	176	5.50	96.5	w4
923	2026-01-04 15:23:00+00	fine	122	5.75	99.75	w5
924	2026-01-05 15:24:00+00	fine	70	6.00	3	w6
925	2026-01-01 15:25:00+00	fine	20	6.25	6.25	w7
926	2026-01-02 15:26:00+00	fine	183	6.50	9.5	w8
927	2026-01-03 15:27:00+00	fine	137	6.75	12.75	w9
928	2026-01-04 15:28:00+00	sad	93	7.00	16	w10
929	2026-01-05 15:29:00+00	fine	51	7.25	19.25	w11
930	2026-01-01 15:30:00+00	fine	11	7.50	22.5	w12
931	2026-01-02 15:31:00+00	fine	184	7.75	25.75	w13
932	2026-01-03 15:32:00+00	fine	148	8.00	29	w14
933	2026-01-04 15:33:00+00	fine	114	8.25	32.25	w15
934	2026-01-05 15:34:00+00	fine	82	8.50	35.5	w16
935	2026-01-01 15:35:00+00	fine	52	8.75	38.75	w0
936	2026-01-02 15:36:00+00	sad	24	9.00	42	w1
937	2026-01-03 15:37:00+00	fine	209	9.25	45.25	w2
938	2026-01-04 15:38:00+00	fine	185	9.50	48.5	w3
939	2026-01-05 15:39:00+00	fine	163	9.75	51.75	w4
940	2026-01-01 15:40:00+00	fine	143	10.00	55	w5
941	2026-01-02 15:41:00+00	fine	125	10.25	58.25	w6
942	2026-01-03 15:42:00+00	fine	109	10.50	61.5	w7
943	2026-01-04 15:43:00+00	fine	95	10.75	64.75	w8
944	2026-01-05 15:44:00+00	sad	83	11.00	68	w9
945	2026-01-01 15:45:00+00	fine	73	11.25	71.25	w10
946	2026-01-02 15:46:00+00	fine	65	11.50	74.5	w11
947	2026-01-03 15:47:00+00	fine	59	11.75	77.75	w12
948	2026-01-04 15:48:00+00	fine	55	12.00	81	w13
949	2026-01-05 15:49:00+00	fine	53	12.25	84.25	w14
950	2026-01-01 15:50:00+00	fine	53	12.50	87.5	w15
951	2026-01-02 15:51:00+00	fine	55	12.75	90.75	w16
952	2026-01-03 15:52:00+00	sad	59	13.00	94	w0
953	2026-01-04 15:53:00+00	fine	65	13.25	97.25	w1
954	2026-01-05 15:54:00+00	fine	73	13.50	0.5	w2
955	2026-01-01 15:55:00+00	fine	83	13.75	3.75	w3
956	2026-01-02 15:56:00+00	fine	95	14.00	7	w4
957	2026-01-03 15:57:00+00	fine	109	14.25	10.25	w5
958	2026-01-04 15:58:00+00	fine	125	14.50	13.5	w6
959	2026-01-05 15:59:00+00	fine	143	14.75	16.75	w7
960	2026-01-01 16:00:00+00	sad	163	15.00	20	w8
961	2026-01-02 16:01:00+00	fine	185	15.25	23.25	w9
962	2026-01-03 16:02:00+00	fine	209	15.50	26.5	w10
963	2026-01-04 16:03:00+00	fine	24	15.75	29.75	w11
964	2026-01-05 16:04:00+00	fine	52	16.00	33	w12
965	2026-01-01 16:05:00+00	fine	82	16.25	36.25	w13
966	2026-01-02 16:06:00+00	fine	114	16.50	39.5	w14
967	2026-01-03 16:07:00+00	fine	148	16.75	42.75	w15
968	2026-01-04 16:08:00+00	sad	184	17.00	46	w16
969	2026-01-05 16:09:00+00	fine	11	17.25	49.25	w0
970	2026-01-01 16:10:00+00	fine	51	17.50	52.5	w1
971	2026-01-02 16:11:00+00	fine	93	17.75	55.75	w2
972	2026-01-03 16:12:00+00	fine	137	18.00	59	w3
973	2026-01-04 16:13:00+00	fine	183	18.25	62.25	w4
974	2026-01-05 16:14:00+00	fine	20	18.50	65.5	w5
975	2026-01-01 16:15:00+00	fine	70	18.75	68.75	w6
976	2026-01-02 16:16:00+00	sad	122	19.00	72	w7
977	2026-01-03 16:17:00+00	fine	176	19.25	75.25	w8
978	2026-01-04 16:18:00+00	fine	21	19.50	78.5	w9
979	2026-01-05 16:19:00+00	fine	79	19.75	81.75	w10
980	2026-01-01 16:20:00+00	fine	139	20.00	85	w11
981	2026-01-02 16:21:00+00	fine	201	20.25	88.25	w12
982	2026-01-03 16:22:00+00	fine	54	20.50	91.5	w13
983	2026-01-04 16:23:00+00	fine	120	20.75	94.75	w14
984	2026-01-05 16:24:00+00	sad	188	21.00	98	w15
985	2026-01-01 16:25:00+00	fine	47	21.25	1.25	w16
986	2026-01-02 16:26:00+00	fine	119	21.50	4.5	w0
987	2026-01-03 16:27:00+00	fine	193	21.75	7.75	w1
988	2026-01-04 16:28:00+00	fine	58	22.00	11	w2
989	2026-01-05 16:29:00+00	fine	136	22.25	14.25	w3
990	2026-01-01 16:30:00+00	fine	5	0.00	17.5	w4
991	2026-01-02 16:31:00+00	fine	87	0.25	20.75	w5
992	2026-01-03 16:32:00+00	sad	171	0.50	24	w6
993	2026-01-04 16:33:00+00	fine	46	0.75	27.25	w7
994	2026-01-05 16:34:00+00	fine	134	1.00	30.5	w8
995	2026-01-01 16:35:00+00	fine	13	1.25	33.75	w9
996	2026-01-02 16:36:00+00	fine	105	1.50	37	w10
997	2026-01-03 16:37:00+00	fine	199	1.75	40.25	w11
998	2026-01-04 16:38:00+00	fine	84	2.00	43.5	w12
999	2026-01-05 16:39:00+00	fine	182	2.25	46.75	w13
1000	2026-01-01 16:40:00+00	sad	71	2.50	50	w14
\.
COPY public.later (id, at, mood, n, price, x, word) FROM stdin;
1	2026-01-02 00:01:00+00	fine	\N	0.25	3.25	w1
2	2026-01-03 00:02:00+00	fine	4	0.50	6.5	w2
4	2026-01-05 00:04:00+00	fine	16	1.00	13	w4
7	2026-01-03 00:07:00+00	fine	49	1.75	22.75	w7
8	2026-01-04 00:08:00+00	sad	64	2.00	26	w8
9	2026-01-05 00:09:00+00	fine	81	2.25	29.25	w9
11	2026-01-02 00:11:00+00	fine	121	2.75	35.75	w11
12	2026-01-03 00:12:00+00	fine	144	3.00	39	w12
13	2026-01-04 00:13:00+00	fine	169	3.25	42.25	w13
14	2026-01-05 00:14:00+00	fine	196	3.50	45.5	w14
16	2026-01-02 00:16:00+00	sad	45	4.00	52	w16
17	2026-01-03 00:17:00+00	fine	78	4.25	55.25	w0
19	2026-01-05 00:19:00+00	fine	150	4.75	61.75	w2
22	2026-01-03 00:22:00+00	fine	62	5.50	71.5	w5
23	2026-01-04 00:23:00+00	fine	107	5.75	74.75	w6
24	2026-01-05 00:24:00+00	sad	154	6.00	78	w7
26	2026-01-02 00:26:00+00	fine	43	6.50	84.5	w9
27	2026-01-03 00:27:00+00	fine	96	6.75	87.75	w10
28	2026-01-04 00:28:00+00	fine	151	7.00	91	w11
29	2026-01-05 00:29:00+00	fine	208	7.25	94.25	w12
31	2026-01-02 00:31:00+00	fine	117	7.75	0.75	w14
32	2026-01-03 00:32:00+00	sad	180	8.00	4	w15
34	2026-01-05 00:34:00+00	fine	101	8.50	10.5	w0
37	2026-01-03 00:37:00+00	fine	103	9.25	20.25	w3
38	2026-01-04 00:38:00+00	fine	178	9.50	23.5	w4
39	2026-01-05 00:39:00+00	fine	44	9.75	26.75	w5
41	2026-01-02 00:41:00+00	fine	204	10.25	33.25	w7
42	2026-01-03 00:42:00+00	fine	76	10.50	36.5	w8
43	2026-01-04 00:43:00+00	fine	161	10.75	39.75	w9
44	2026-01-05 00:44:00+00	fine	37	11.00	43	w10
46	2026-01-02 00:46:00+00	fine	6	11.50	49.5	w12
47	2026-01-03 00:47:00+00	fine	99	11.75	52.75	w13
49	2026-01-05 00:49:00+00	fine	80	12.25	59.25	w15
52	2026-01-03 00:52:00+00	fine	172	13.00	69	w1
53	2026-01-04 00:53:00+00	fine	66	13.25	72.25	w2
54	2026-01-05 00:54:00+00	fine	173	13.50	75.5	w3
56	2026-01-02 00:56:00+00	sad	182	14.00	82	w5
57	2026-01-03 00:57:00+00	fine	84	14.25	85.25	w6
58	2026-01-04 00:58:00+00	fine	199	14.50	88.5	w7
59	2026-01-05 00:59:00+00	fine	105	14.75	91.75	w8
61	2026-01-02 01:01:00+00	fine	134	15.25	98.25	w10
62	2026-01-03 01:02:00+00	fine	46	15.50	1.5	w11
64	2026-01-05 01:04:00+00	sad	87	16.00	8	w13
67	2026-01-03 01:07:00+00	fine	58	16.75	17.75	w16
68	2026-01-04 01:08:00+00	fine	193	17.00	21	w0
69	2026-01-05 01:09:00+00	fine	119	17.25	24.25	w1
71	2026-01-02 01:11:00+00	fine	188	17.75	30.75	w3
72	2026-01-03 01:12:00+00	sad	120	18.00	34	w4
73	2026-01-04 01:13:00+00	fine	54	18.25	37.25	w5
74	2026-01-05 01:14:00+00	fine	201	18.50	40.5	w6
76	2026-01-02 01:16:00+00	fine	79	19.00	47	w8
77	2026-01-03 01:17:00+00	fine	21	19.25	50.25	w9
79	2026-01-05 01:19:00+00	fine	122	19.75	56.75	w11
82	2026-01-03 01:22:00+00	fine	183	20.50	66.5	w14
83	2026-01-04 01:23:00+00	fine	137	20.75	69.75	w15
84	2026-01-05 01:24:00+00	fine	93	21.00	73	w16
86	2026-01-02 01:26:00+00	fine	11	21.50	79.5	w1
87	2026-01-03 01:27:00+00	fine	184	21.75	82.75	w2
88	2026-01-04 01:28:00+00	sad	148	22.00	86	w3
89	2026-01-05 01:29:00+00	fine	114	22.25	89.25	w4
91	2026-01-02 01:31:00+00	fine	52	0.25	95.75	w6
92	2026-01-03 01:32:00+00	fine	24	0.50	99	w7
94	2026-01-05 01:34:00+00	fine	185	1.00	5.5	w9
97	2026-01-03 01:37:00+00	fine	125	1.75	15.25	w12
98	2026-01-04 01:38:00+00	fine	109	2.00	18.5	w13
99	2026-01-05 01:39:00+00	fine	95	2.25	21.75	w14
101	2026-01-02 01:41:00+00	fine	73	2.75	28.25	w16
102	2026-01-03 01:42:00+00	fine	65	3.00	31.5	w0
103	2026-01-04 01:43:00+00	fine	59	3.25	34.75	w1
104	2026-01-05 01:44:00+00	sad	55	3.50	38	w2
106	2026-01-02 01:46:00+00	fine	53	4.00	44.5	w4
107	2026-01-03 01:47:00+00	fine	55	4.25	47.75	w5
109	2026-01-05 01:49:00+00	fine	65	4.75	54.25	w7
112	2026-01-03 01:52:00+00	sad	95	5.50	64	w10
113	2026-01-04 01:53:00+00	fine	109	5.75	67.25	w11
114	2026-01-05 01:54:00+00	fine	125	6.00	70.5	w12
116	2026-01-02 01:56:00+00	fine	163	6.50	77	w14
117	2026-01-03 01:57:00+00	fine	185	6.75	80.25	w15
118	2026-01-04 01:58:00+00	fine	209	7.00	83.5	w16
119	2026-01-05 01:59:00+00	fine	24	7.25	86.75	w0
121	2026-01-02 02:01:00+00	fine	82	7.75	93.25	w2
122	2026-01-03 02:02:00+00	fine	114	8.00	96.5	w3
124	2026-01-05 02:04:00+00	fine	184	8.50	3	w5
127	2026-01-03 02:07:00+00	fine	93	9.25	12.75	w8
128	2026-01-04 02:08:00+00	sad	137	9.50	16	w9
129	2026-01-05 02:09:00+00	fine	183	9.75	19.25	w10
131	2026-01-02 02:11:00+00	fine	70	10.25	25.75	w12
132	2026-01-03 02:12:00+00	fine	122	10.50	29	w13
133	2026-01-04 02:13:00+00	fine	176	10.75	32.25	w14
134	2026-01-05 02:14:00+00	fine	21	11.00	35.5	w15
136	2026-01-02 02:16:00+00	sad	139	11.50	42	w0
137	2026-01-03 02:17:00+00	fine	201	11.75	45.25	w1
139	2026-01-05 02:19:00+00	fine	120	12.25	51.75	w3
142	2026-01-03 02:22:00+00	fine	119	13.00	61.5	w6
143	2026-01-04 02:23:00+00	fine	193	13.25	64.75	w7
144	2026-01-05 02:24:00+00	sad	58	13.50	68	w8
146	2026-01-02 02:26:00+00	fine	5	14.00	74.5	w10
147	2026-01-03 02:27:00+00	fine	87	14.25	77.75	w11
148	2026-01-04 02:28:00+00	fine	171	14.50	81	w12
149	2026-01-05 02:29:00+00	fine	46	14.75	84.25	w13
151	2026-01-02 02:31:00+00	fine	13	15.25	90.75	w15
152	2026-01-03 02:32:00+00	sad	105	15.50	94	w16
154	2026-01-05 02:34:00+00	fine	84	16.00	0.5	w1
157	2026-01-03 02:37:00+00	fine	173	16.75	10.25	w4
158	2026-01-04 02:38:00+00	fine	66	17.00	13.5	w5
159	2026-01-05 02:39:00+00	fine	172	17.25	16.75	w6
161	2026-01-02 02:41:00+00	fine	179	17.75	23.25	w8
162	2026-01-03 02:42:00+00	fine	80	18.00	26.5	w9
163	2026-01-04 02:43:00+00	fine	194	18.25	29.75	w10
164	2026-01-05 02:44:00+00	fine	99	18.50	33	w11
166	2026-01-02 02:46:00+00	fine	126	19.00	39.5	w13
167	2026-01-03 02:47:00+00	fine	37	19.25	42.75	w14
169	2026-01-05 02:49:00+00	fine	76	19.75	49.25	w16
172	2026-01-03 02:52:00+00	fine	44	20.50	59	w2
173	2026-01-04 02:53:00+00	fine	178	20.75	62.25	w3
174	2026-01-05 02:54:00+00	fine	103	21.00	65.5	w4
176	2026-01-02 02:56:00+00	sad	170	21.50	72	w6
177	2026-01-03 02:57:00+00	fine	101	21.75	75.25	w7
178	2026-01-04 02:58:00+00	fine	34	22.00	78.5	w8
179	2026-01-05 02:59:00+00	fine	180	22.25	81.75	w9
181	2026-01-02 03:01:00+00	fine	56	0.25	88.25	w11
182	2026-01-03 03:02:00+00	fine	208	0.50	91.5	w12
184	2026-01-05 03:04:00+00	sad	96	1.00	98	w14
187	2026-01-03 03:07:00+00	fine	154	1.75	7.75	w0
188	2026-01-04 03:08:00+00	fine	107	2.00	11	w1
189	2026-01-05 03:09:00+00	fine	62	2.25	14.25	w2
191	2026-01-02 03:11:00+00	fine	189	2.75	20.75	w4
192	2026-01-03 03:12:00+00	sad	150	3.00	24	w5
193	2026-01-04 03:13:00+00	fine	113	3.25	27.25	w6
194	2026-01-05 03:14:00+00	fine	78	3.50	30.5	w7
196	2026-01-02 03:16:00+00	fine	14	4.00	37	w9
197	2026-01-03 03:17:00+00	fine	196	4.25	40.25	w10
199	2026-01-05 03:19:00+00	fine	144	4.75	46.75	w12
202	2026-01-03 03:22:00+00	fine	81	5.50	56.5	w15
203	2026-01-04 03:23:00+00	fine	64	5.75	59.75	w16
204	2026-01-05 03:24:00+00	fine	49	6.00	63	w0
206	2026-01-02 03:26:00+00	fine	25	6.50	69.5	w2
207	2026-01-03 03:27:00+00	fine	16	6.75	72.75	w3
208	2026-01-04 03:28:00+00	sad	9	7.00	76	w4
209	2026-01-05 03:29:00+00	fine	4	7.25	79.25	w5
211	2026-01-02 03:31:00+00	fine	0	7.75	85.75	w7
212	2026-01-03 03:32:00+00	fine	\N	8.00	89	w8
214	2026-01-05 03:34:00+00	fine	9	8.50	95.5	w10
217	2026-01-03 03:37:00+00	fine	36	9.25	5.25	w13
218	2026-01-04 03:38:00+00	fine	49	9.50	8.5	w14
219	2026-01-05 03:39:00+00	fine	64	9.75	11.75	w15
221	2026-01-02 03:41:00+00	fine	100	10.25	18.25	w0
222	2026-01-03 03:42:00+00	fine	121	10.50	21.5	w1
223	2026-01-04 03:43:00+00	fine	144	10.75	24.75	w2
224	2026-01-05 03:44:00+00	sad	169	11.00	28	w3
226	2026-01-02 03:46:00+00	fine	14	11.50	34.5	w5
227	2026-01-03 03:47:00+00	fine	45	11.75	37.75	w6
229	2026-01-05 03:49:00+00	fine	113	12.25	44.25	w8
232	2026-01-03 03:52:00+00	sad	19	13.00	54	w11
233	2026-01-04 03:53:00+00	fine	62	13.25	57.25	w12
234	2026-01-05 03:54:00+00	fine	107	13.50	60.5	w13
236	2026-01-02 03:56:00+00	fine	203	14.00	67	w15
237	2026-01-03 03:57:00+00	fine	43	14.25	70.25	w16
238	2026-01-04 03:58:00+00	fine	96	14.50	73.5	w0
239	2026-01-05 03:59:00+00	fine	151	14.75	76.75	w1
241	2026-01-02 04:01:00+00	fine	56	15.25	83.25	w3
242	2026-01-03 04:02:00+00	fine	117	15.50	86.5	w4
244	2026-01-05 04:04:00+00	fine	34	16.00	93	w6
247	2026-01-03 04:07:00+00	fine	30	16.75	2.75	w9
248	2026-01-04 04:08:00+00	sad	103	17.00	6	w10
249	2026-01-05 04:09:00+00	fine	178	17.25	9.25	w11
251	2026-01-02 04:11:00+00	fine	123	17.75	15.75	w13
252	2026-01-03 04:12:00+00	fine	204	18.00	19	w14
253	2026-01-04 04:13:00+00	fine	76	18.25	22.25	w15
254	2026-01-05 04:14:00+00	fine	161	18.50	25.5	w16
256	2026-01-02 04:16:00+00	sad	126	19.00	32	w1
257	2026-01-03 04:17:00+00	fine	6	19.25	35.25	w2
259	2026-01-05 04:19:00+00	fine	194	19.75	41.75	w4
262	2026-01-03 04:22:00+00	fine	69	20.50	51.5	w7
263	2026-01-04 04:23:00+00	fine	172	20.75	54.75	w8
264	2026-01-05 04:24:00+00	sad	66	21.00	58	w9
266	2026-01-02 04:26:00+00	fine	71	21.50	64.5	w11
267	2026-01-03 04:27:00+00	fine	182	21.75	67.75	w12
268	2026-01-04 04:28:00+00	fine	84	22.00	71	w13
269	2026-01-05 04:29:00+00	fine	199	22.25	74.25	w14
271	2026-01-02 04:31:00+00	fine	13	0.25	80.75	w16
272	2026-01-03 04:32:00+00	sad	134	0.50	84	w0
274	2026-01-05 04:34:00+00	fine	171	1.00	90.5	w2
277	2026-01-03 04:37:00+00	fine	136	1.75	0.25	w5
278	2026-01-04 04:38:00+00	fine	58	2.00	3.5	w6
279	2026-01-05 04:39:00+00	fine	193	2.25	6.75	w7
281	2026-01-02 04:41:00+00	fine	47	2.75	13.25	w9
282	2026-01-03 04:42:00+00	fine	188	3.00	16.5	w10
283	2026-01-04 04:43:00+00	fine	120	3.25	19.75	w11
284	2026-01-05 04:44:00+00	fine	54	3.50	23	w12
286	2026-01-02 04:46:00+00	fine	139	4.00	29.5	w14
287	2026-01-03 04:47:00+00	fine	79	4.25	32.75	w15
289	2026-01-05 04:49:00+00	fine	176	4.75	39.25	w0
292	2026-01-03 04:52:00+00	fine	20	5.50	49	w3
293	2026-01-04 04:53:00+00	fine	183	5.75	52.25	w4
294	2026-01-05 04:54:00+00	fine	137	6.00	55.5	w5
296	2026-01-02 04:56:00+00	sad	51	6.50	62	w7
297	2026-01-03 04:57:00+00	fine	11	6.75	65.25	w8
298	2026-01-04 04:58:00+00	fine	184	7.00	68.5	w9
299	2026-01-05 04:59:00+00	fine	148	7.25	71.75	w10
301	2026-01-02 05:01:00+00	fine	82	7.75	78.25	w12
302	2026-01-03 05:02:00+00	fine	52	8.00	81.5	w13
304	2026-01-05 05:04:00+00	sad	209	8.50	88	w15
307	2026-01-03 05:07:00+00	fine	143	9.25	97.75	w1
308	2026-01-04 05:08:00+00	fine	125	9.50	1	w2
309	2026-01-05 05:09:00+00	fine	109	9.75	4.25	w3
311	2026-01-02 05:11:00+00	fine	83	10.25	10.75	w5
312	2026-01-03 05:12:00+00	sad	73	10.50	14	w6
313	2026-01-04 05:13:00+00	fine	65	10.75	17.25	w7
314	2026-01-05 05:14:00+00	fine	59	11.00	20.5	w8
316	2026-01-02 05:16:00+00	fine	53	11.50	27	w10
317	2026-01-03 05:17:00+00	fine	53	11.75	30.25	w11
319	2026-01-05 05:19:00+00	fine	59	12.25	36.75	w13
322	2026-01-03 05:22:00+00	fine	83	13.00	46.5	w16
323	2026-01-04 05:23:00+00	fine	95	13.25	49.75	w0
324	2026-01-05 05:24:00+00	fine	109	13.50	53	w1
326	2026-01-02 05:26:00+00	fine	143	14.00	59.5	w3
327	2026-01-03 05:27:00+00	fine	163	14.25	62.75	w4
328	2026-01-04 05:28:00+00	sad	185	14.50	66	w5
329	2026-01-05 05:29:00+00	fine	209	14.75	69.25	w6
331	2026-01-02 05:31:00+00	fine	52	15.25	75.75	w8
332	2026-01-03 05:32:00+00	fine	82	15.50	79	w9
334	2026-01-05 05:34:00+00	fine	148	16.00	85.5	w11
337	2026-01-03 05:37:00+00	fine	51	16.75	95.25	w14
338	2026-01-04 05:38:00+00	fine	93	17.00	98.5	w15
339	2026-01-05 05:39:00+00	fine	137	17.25	1.75	w16
341	2026-01-02 05:41:00+00	fine	20	17.75	8.25	w1
342	2026-01-03 05:42:00+00	fine	70	18.00	11.5	w2
343	2026-01-04 05:43:00+00	fine	122	18.25	14.75	w3
344	2026-01-05 05:44:00+00	sad	176	18.50	18	w4
346	2026-01-02 05:46:00+00	fine	79	19.00	24.5	w6
347	2026-01-03 05:47:00+00	fine	139	19.25	27.75	w7
349	2026-01-05 05:49:00+00	fine	54	19.75	34.25	w9
352	2026-01-03 05:52:00+00	sad	47	20.50	44	w12
353	2026-01-04 05:53:00+00	fine	119	20.75	47.25	w13
354	2026-01-05 05:54:00+00	fine	193	21.00	50.5	w14
356	2026-01-02 05:56:00+00	fine	136	21.50	57	w16
357	2026-01-03 05:57:00+00	fine	5	21.75	60.25	w0
358	2026-01-04 05:58:00+00	fine	87	22.00	63.5	w1
359	2026-01-05 05:59:00+00	fine	171	22.25	66.75	w2
361	2026-01-02 06:01:00+00	fine	134	0.25	73.25	w4
362	2026-01-03 06:02:00+00	fine	13	0.50	76.5	w5
364	2026-01-05 06:04:00+00	fine	199	1.00	83	w7
367	2026-01-03 06:07:00+00	fine	71	1.75	92.75	w10
368	2026-01-04 06:08:00+00	sad	173	2.00	96	w11
369	2026-01-05 06:09:00+00	fine	66	2.25	99.25	w12
371	2026-01-02 06:11:00+00	fine	69	2.75	5.75	w14
372	2026-01-03 06:12:00+00	fine	179	3.00	9	w15
373	2026-01-04 06:13:00+00	fine	80	3.25	12.25	w16
374	2026-01-05 06:14:00+00	fine	194	3.50	15.5	w0
376	2026-01-02 06:16:00+00	sad	6	4.00	22	w2
377	2026-01-03 06:17:00+00	fine	126	4.25	25.25	w3
379	2026-01-05 06:19:00+00	fine	161	4.75	31.75	w5
382	2026-01-03 06:22:00+00	fine	123	5.50	41.5	w8
383	2026-01-04 06:23:00+00	fine	44	5.75	44.75	w9
384	2026-01-05 06:24:00+00	sad	178	6.00	48	w10
386	2026-01-02 06:26:00+00	fine	30	6.50	54.5	w12
387	2026-01-03 06:27:00+00	fine	170	6.75	57.75	w13
388	2026-01-04 06:28:00+00	fine	101	7.00	61	w14
389	2026-01-05 06:29:00+00	fine	34	7.25	64.25	w15
391	2026-01-02 06:31:00+00	fine	117	7.75	70.75	w0
392	2026-01-03 06:32:00+00	sad	56	8.00	74	w1
394	2026-01-05 06:34:00+00	fine	151	8.50	80.5	w3
397	2026-01-03 06:37:00+00	fine	203	9.25	90.25	w6
398	2026-01-04 06:38:00+00	fine	154	9.50	93.5	w7
399	2026-01-05 06:39:00+00	fine	107	9.75	96.75	w8
401	2026-01-02 06:41:00+00	fine	19	10.25	3.25	w10
402	2026-01-03 06:42:00+00	fine	189	10.50	6.5	w11
403	2026-01-04 06:43:00+00	fine	150	10.75	9.75	w12
404	2026-01-05 06:44:00+00	fine	113	11.00	13	w13
406	2026-01-02 06:46:00+00	fine	45	11.50	19.5	w15
407	2026-01-03 06:47:00+00	fine	14	11.75	22.75	w16
409	2026-01-05 06:49:00+00	fine	169	12.25	29.25	w1
412	2026-01-03 06:52:00+00	fine	100	13.00	39	w4
413	2026-01-04 06:53:00+00	fine	81	13.25	42.25	w5
414	2026-01-05 06:54:00+00	fine	64	13.50	45.5	w6
416	2026-01-02 06:56:00+00	sad	36	14.00	52	w8
417	2026-01-03 06:57:00+00	fine	25	14.25	55.25	w9
418	2026-01-04 06:58:00+00	fine	16	14.50	58.5	w10
419	2026-01-05 06:59:00+00	fine	9	14.75	61.75	w11
421	2026-01-02 07:01:00+00	fine	\N	15.25	68.25	w13
422	2026-01-03 07:02:00+00	fine	0	15.50	71.5	w14
424	2026-01-05 07:04:00+00	sad	4	16.00	78	w16
427	2026-01-03 07:07:00+00	fine	25	16.75	87.75	w2
428	2026-01-04 07:08:00+00	fine	36	17.00	91	w3
429	2026-01-05 07:09:00+00	fine	49	17.25	94.25	w4
431	2026-01-02 07:11:00+00	fine	81	17.75	0.75	w6
432	2026-01-03 07:12:00+00	sad	100	18.00	4	w7
433	2026-01-04 07:13:00+00	fine	121	18.25	7.25	w8
434	2026-01-05 07:14:00+00	fine	144	18.50	10.5	w9
436	2026-01-02 07:16:00+00	fine	196	19.00	17	w11
437	2026-01-03 07:17:00+00	fine	14	19.25	20.25	w12
439	2026-01-05 07:19:00+00	fine	78	19.75	26.75	w14
442	2026-01-03 07:22:00+00	fine	189	20.50	36.5	w0
443	2026-01-04 07:23:00+00	fine	19	20.75	39.75	w1
444	2026-01-05 07:24:00+00	fine	62	21.00	43	w2
446	2026-01-02 07:26:00+00	fine	154	21.50	49.5	w4
447	2026-01-03 07:27:00+00	fine	203	21.75	52.75	w5
448	2026-01-04 07:28:00+00	sad	43	22.00	56	w6
449	2026-01-05 07:29:00+00	fine	96	22.25	59.25	w7
451	2026-01-02 07:31:00+00	fine	208	0.25	65.75	w9
452	2026-01-03 07:32:00+00	fine	56	0.50	69	w10
454	2026-01-05 07:34:00+00	fine	180	1.00	75.5	w12
457	2026-01-03 07:37:00+00	fine	170	1.75	85.25	w15
458	2026-01-04 07:38:00+00	fine	30	2.00	88.5	w16
459	2026-01-05 07:39:00+00	fine	103	2.25	91.75	w0
461	2026-01-02 07:41:00+00	fine	44	2.75	98.25	w2
462	2026-01-03 07:42:00+00	fine	123	3.00	1.5	w3
463	2026-01-04 07:43:00+00	fine	204	3.25	4.75	w4
464	2026-01-05 07:44:00+00	sad	76	3.50	8	w5
466	2026-01-02 07:46:00+00	fine	37	4.00	14.5	w7
467	2026-01-03 07:47:00+00	fine	126	4.25	17.75	w8
469	2026-01-05 07:49:00+00	fine	99	4.75	24.25	w10
472	2026-01-03 07:52:00+00	sad	179	5.50	34	w13
473	2026-01-04 07:53:00+00	fine	69	5.75	37.25	w14
474	2026-01-05 07:54:00+00	fine	172	6.00	40.5	w15
476	2026-01-02 07:56:00+00	fine	173	6.50	47	w0
477	2026-01-03 07:57:00+00	fine	71	6.75	50.25	w1
478	2026-01-04 07:58:00+00	fine	182	7.00	53.5	w2
479	2026-01-05 07:59:00+00	fine	84	7.25	56.75	w3
481	2026-01-02 08:01:00+00	fine	105	7.75	63.25	w5
482	2026-01-03 08:02:00+00	fine	13	8.00	66.5	w6
484	2026-01-05 08:04:00+00	fine	46	8.50	73	w8
487	2026-01-03 08:07:00+00	fine	5	9.25	82.75	w11
488	2026-01-04 08:08:00+00	sad	136	9.50	86	w12
489	2026-01-05 08:09:00+00	fine	58	9.75	89.25	w13
491	2026-01-02 08:11:00+00	fine	119	10.25	95.75	w15
492	2026-01-03 08:12:00+00	fine	47	10.50	99	w16
493	2026-01-04 08:13:00+00	fine	188	10.75	2.25	w0
494	2026-01-05 08:14:00+00	fine	120	11.00	5.5	w1
496	2026-01-02 08:16:00+00	sad	201	11.50	12	w3
497	2026-01-03 08:17:00+00	fine	139	11.75	15.25	w4
499	2026-01-05 08:19:00+00	fine	21	12.25	21.75	w6
502	2026-01-03 08:22:00+00	fine	70	13.00	31.5	w9
503	2026-01-04 08:23:00+00	fine	20	13.25	34.75	w10
504	2026-01-05 08:24:00+00	sad	183	13.50	38	w11
506	2026-01-02 08:26:00+00	fine	93	14.00	44.5	w13
507	2026-01-03 08:27:00+00	fine	51	14.25	47.75	w14
508	2026-01-04 08:28:00+00	fine	11	14.50	51	w15
509	2026-01-05 08:29:00+00	fine	184	14.75	54.25	w16
511	2026-01-02 08:31:00+00	fine	114	15.25	60.75	w1
512	2026-01-03 08:32:00+00	sad	82	15.50	64	w2
514	2026-01-05 08:34:00+00	fine	24	16.00	70.5	w4
517	2026-01-03 08:37:00+00	fine	163	16.75	80.25	w7
518	2026-01-04 08:38:00+00	fine	143	17.00	83.5	w8
519	2026-01-05 08:39:00+00	fine	125	17.25	86.75	w9
521	2026-01-02 08:41:00+00	fine	95	17.75	93.25	w11
522	2026-01-03 08:42:00+00	fine	83	18.00	96.5	w12
523	2026-01-04 08:43:00+00	fine	73	18.25	99.75	w13
524	2026-01-05 08:44:00+00	fine	65	18.50	3	w14
526	2026-01-02 08:46:00+00	fine	55	19.00	9.5	w16
527	2026-01-03 08:47:00+00	fine	53	19.25	12.75	w0
529	2026-01-05 08:49:00+00	fine	55	19.75	19.25	w2
532	2026-01-03 08:52:00+00	fine	73	20.50	29	w5
533	2026-01-04 08:53:00+00	fine	83	20.75	32.25	w6
534	2026-01-05 08:54:00+00	fine	95	21.00	35.5	w7
536	2026-01-02 08:56:00+00	sad	125	21.50	42	w9
537	2026-01-03 08:57:00+00	fine	143	21.75	45.25	w10
538	2026-01-04 08:58:00+00	fine	163	22.00	48.5	w11
539	2026-01-05 08:59:00+00	fine	185	22.25	51.75	w12
541	2026-01-02 09:01:00+00	fine	24	0.25	58.25	w14
542	2026-01-03 09:02:00+00	fine	52	0.50	61.5	w15
544	2026-01-05 09:04:00+00	sad	114	1.00	68	w0
547	2026-01-03 09:07:00+00	fine	11	1.75	77.75	w3
548	2026-01-04 09:08:00+00	fine	51	2.00	81	w4
549	2026-01-05 09:09:00+00	fine	93	2.25	84.25	w5
551	2026-01-02 09:11:00+00	fine	183	2.75	90.75	w7
552	2026-01-03 09:12:00+00	sad	20	3.00	94	w8
553	2026-01-04 09:13:00+00	fine	70	3.25	97.25	w9
554	2026-01-05 09:14:00+00	fine	122	3.50	0.5	w10
556	2026-01-02 09:16:00+00	fine	21	4.00	7	w12
557	2026-01-03 09:17:00+00	fine	79	4.25	10.25	w13
559	2026-01-05 09:19:00+00	fine	201	4.75	16.75	w15
562	2026-01-03 09:22:00+00	fine	188	5.50	26.5	w1
563	2026-01-04 09:23:00+00	fine	47	5.75	29.75	w2
564	2026-01-05 09:24:00+00	fine	119	6.00	33	w3
566	2026-01-02 09:26:00+00	fine	58	6.50	39.5	w5
567	2026-01-03 09:27:00+00	fine	136	6.75	42.75	w6
568	2026-01-04 09:28:00+00	sad	5	7.00	46	w7
569	2026-01-05 09:29:00+00	fine	87	7.25	49.25	w8
571	2026-01-02 09:31:00+00	fine	46	7.75	55.75	w10
572	2026-01-03 09:32:00+00	fine	134	8.00	59	w11
574	2026-01-05 09:34:00+00	fine	105	8.50	65.5	w13
577	2026-01-03 09:37:00+00	fine	182	9.25	75.25	w16
578	2026-01-04 09:38:00+00	fine	71	9.50	78.5	w0
579	2026-01-05 09:39:00+00	fine	173	9.75	81.75	w1
581	2026-01-02 09:41:00+00	fine	172	10.25	88.25	w3
582	2026-01-03 09:42:00+00	fine	69	10.50	91.5	w4
583	2026-01-04 09:43:00+00	fine	179	10.75	94.75	w5
584	2026-01-05 09:44:00+00	sad	80	11.00	98	w6
586	2026-01-02 09:46:00+00	fine	99	11.50	4.5	w8
587	2026-01-03 09:47:00+00	fine	6	11.75	7.75	w9
589	2026-01-05 09:49:00+00	fine	37	12.25	14.25	w11
592	2026-01-03 09:52:00+00	sad	204	13.00	24	w14
593	2026-01-04 09:53:00+00	fine	123	13.25	27.25	w15
594	2026-01-05 09:54:00+00	fine	44	13.50	30.5	w16
596	2026-01-02 09:56:00+00	fine	103	14.00	37	w1
597	2026-01-03 09:57:00+00	fine	30	14.25	40.25	w2
598	2026-01-04 09:58:00+00	fine	170	14.50	43.5	w3
599	2026-01-05 09:59:00+00	fine	101	14.75	46.75	w4
601	2026-01-02 10:01:00+00	fine	180	15.25	53.25	w6
602	2026-01-03 10:02:00+00	fine	117	15.50	56.5	w7
604	2026-01-05 10:04:00+00	fine	208	16.00	63	w9
607	2026-01-03 10:07:00+00	fine	43	16.75	72.75	w12
608	2026-01-04 10:08:00+00	sad	203	17.00	76	w13
609	2026-01-05 10:09:00+00	fine	154	17.25	79.25	w14
611	2026-01-02 10:11:00+00	fine	62	17.75	85.75	w16
612	2026-01-03 10:12:00+00	fine	19	18.00	89	w0
613	2026-01-04 10:13:00+00	fine	189	18.25	92.25	w1
614	2026-01-05 10:14:00+00	fine	150	18.50	95.5	w2
616	2026-01-02 10:16:00+00	sad	78	19.00	2	w4
617	2026-01-03 10:17:00+00	fine	45	19.25	5.25	w5
619	2026-01-05 10:19:00+00	fine	196	19.75	11.75	w7
622	2026-01-03 10:22:00+00	fine	121	20.50	21.5	w10
623	2026-01-04 10:23:00+00	fine	100	20.75	24.75	w11
624	2026-01-05 10:24:00+00	sad	81	21.00	28	w12
626	2026-01-02 10:26:00+00	fine	49	21.50	34.5	w14
627	2026-01-03 10:27:00+00	fine	36	21.75	37.75	w15
628	2026-01-04 10:28:00+00	fine	25	22.00	41	w16
629	2026-01-05 10:29:00+00	fine	16	22.25	44.25	w0
631	2026-01-02 10:31:00+00	fine	4	0.25	50.75	w2
632	2026-01-03 10:32:00+00	sad	\N	0.50	54	w3
634	2026-01-05 10:34:00+00	fine	\N	1.00	60.5	w5
637	2026-01-03 10:37:00+00	fine	16	1.75	70.25	w8
638	2026-01-04 10:38:00+00	fine	25	2.00	73.5	w9
639	2026-01-05 10:39:00+00	fine	36	2.25	76.75	w10
641	2026-01-02 10:41:00+00	fine	64	2.75	83.25	w12
642	2026-01-03 10:42:00+00	fine	81	3.00	86.5	w13
643	2026-01-04 10:43:00+00	fine	100	3.25	89.75	w14
644	2026-01-05 10:44:00+00	fine	121	3.50	93	w15
646	2026-01-02 10:46:00+00	fine	169	4.00	99.5	w0
647	2026-01-03 10:47:00+00	fine	196	4.25	2.75	w1
649	2026-01-05 10:49:00+00	fine	45	4.75	9.25	w3
652	2026-01-03 10:52:00+00	fine	150	5.50	19	w6
653	2026-01-04 10:53:00+00	fine	189	5.75	22.25	w7
654	2026-01-05 10:54:00+00	fine	19	6.00	25.5	w8
656	2026-01-02 10:56:00+00	sad	107	6.50	32	w10
657	2026-01-03 10:57:00+00	fine	154	6.75	35.25	w11
658	2026-01-04 10:58:00+00	fine	203	7.00	38.5	w12
659	2026-01-05 10:59:00+00	fine	43	7.25	41.75	w13
661	2026-01-02 11:01:00+00	fine	151	7.75	48.25	w15
662	2026-01-03 11:02:00+00	fine	208	8.00	51.5	w16
664	2026-01-05 11:04:00+00	sad	117	8.50	58	w1
667	2026-01-03 11:07:00+00	fine	101	9.25	67.75	w4
668	2026-01-04 11:08:00+00	fine	170	9.50	71	w5
669	2026-01-05 11:09:00+00	fine	30	9.75	74.25	w6
671	2026-01-02 11:11:00+00	fine	178	10.25	80.75	w8
672	2026-01-03 11:12:00+00	sad	44	10.50	84	w9
673	2026-01-04 11:13:00+00	fine	123	10.75	87.25	w10
674	2026-01-05 11:14:00+00	fine	204	11.00	90.5	w11
676	2026-01-02 11:16:00+00	fine	161	11.50	97	w13
677	2026-01-03 11:17:00+00	fine	37	11.75	0.25	w14
679	2026-01-05 11:19:00+00	fine	6	12.25	6.75	w16
682	2026-01-03 11:22:00+00	fine	80	13.00	16.5	w2
683	2026-01-04 11:23:00+00	fine	179	13.25	19.75	w3
684	2026-01-05 11:24:00+00	fine	69	13.50	23	w4
686	2026-01-02 11:26:00+00	fine	66	14.00	29.5	w6
687	2026-01-03 11:27:00+00	fine	173	14.25	32.75	w7
688	2026-01-04 11:28:00+00	sad	71	14.50	36	w8
689	2026-01-05 11:29:00+00	fine	182	14.75	39.25	w9
691	2026-01-02 11:31:00+00	fine	199	15.25	45.75	w11
692	2026-01-03 11:32:00+00	fine	105	15.50	49	w12
694	2026-01-05 11:34:00+00	fine	134	16.00	55.5	w14
697	2026-01-03 11:37:00+00	fine	87	16.75	65.25	w0
698	2026-01-04 11:38:00+00	fine	5	17.00	68.5	w1
699	2026-01-05 11:39:00+00	fine	136	17.25	71.75	w2
701	2026-01-02 11:41:00+00	fine	193	17.75	78.25	w4
702	2026-01-03 11:42:00+00	fine	119	18.00	81.5	w5
704	2026-01-05 11:44:00+00	sad	188	18.50	88	w7
706	2026-01-02 11:46:00+00	fine	54	19.00	94.5	w9
707	2026-01-03 11:47:00+00	fine	201	19.25	97.75	w10
709	2026-01-05 11:49:00+00	fine	79	19.75	4.25	w12
712	2026-01-03 11:52:00+00	sad	122	20.50	14	w15
714	2026-01-05 11:54:00+00	fine	20	21.00	20.5	w0
716	2026-01-02 11:56:00+00	fine	137	21.50	27	w2
717	2026-01-03 11:57:00+00	fine	93	21.75	30.25	w3
719	2026-01-05 11:59:00+00	fine	11	22.25	36.75	w5
721	2026-01-02 12:01:00+00	fine	148	0.25	43.25	w7
722	2026-01-03 12:02:00+00	fine	114	0.50	46.5	w8
724	2026-01-05 12:04:00+00	fine	52	1.00	53	w10
727	2026-01-03 12:07:00+00	fine	185	1.75	62.75	w13
729	2026-01-05 12:09:00+00	fine	143	2.25	69.25	w15
731	2026-01-02 12:11:00+00	fine	109	2.75	75.75	w0
732	2026-01-03 12:12:00+00	fine	95	3.00	79	w1
734	2026-01-05 12:14:00+00	fine	73	3.50	85.5	w3
736	2026-01-02 12:16:00+00	sad	59	4.00	92	w5
737	2026-01-03 12:17:00+00	fine	55	4.25	95.25	w6
739	2026-01-05 12:19:00+00	fine	53	4.75	1.75	w8
742	2026-01-03 12:22:00+00	fine	65	5.50	11.5	w11
744	2026-01-05 12:24:00+00	sad	83	6.00	18	w13
746	2026-01-02 12:26:00+00	fine	109	6.50	24.5	w15
747	2026-01-03 12:27:00+00	fine	125	6.75	27.75	w16
749	2026-01-05 12:29:00+00	fine	163	7.25	34.25	w1
751	2026-01-02 12:31:00+00	fine	209	7.75	40.75	w3
752	2026-01-03 12:32:00+00	sad	24	8.00	44	w4
754	2026-01-05 12:34:00+00	fine	82	8.50	50.5	w6
757	2026-01-03 12:37:00+00	fine	184	9.25	60.25	w9
759	2026-01-05 12:39:00+00	fine	51	9.75	66.75	w11
761	2026-01-02 12:41:00+00	fine	137	10.25	73.25	w13
762	2026-01-03 12:42:00+00	fine	183	10.50	76.5	w14
764	2026-01-05 12:44:00+00	fine	70	11.00	83	w16
766	2026-01-02 12:46:00+00	fine	176	11.50	89.5	w1
767	2026-01-03 12:47:00+00	fine	21	11.75	92.75	w2
769	2026-01-05 12:49:00+00	fine	139	12.25	99.25	w4
772	2026-01-03 12:52:00+00	fine	120	13.00	9	w7
774	2026-01-05 12:54:00+00	fine	47	13.50	15.5	w9
776	2026-01-02 12:56:00+00	sad	193	14.00	22	w11
777	2026-01-03 12:57:00+00	fine	58	14.25	25.25	w12
779	2026-01-05 12:59:00+00	fine	5	14.75	31.75	w14
781	2026-01-02 13:01:00+00	fine	171	15.25	38.25	w16
782	2026-01-03 13:02:00+00	fine	46	15.50	41.5	w0
784	2026-01-05 13:04:00+00	sad	13	16.00	48	w2
787	2026-01-03 13:07:00+00	fine	84	16.75	57.75	w5
789	2026-01-05 13:09:00+00	fine	71	17.25	64.25	w7
791	2026-01-02 13:11:00+00	fine	66	17.75	70.75	w9
792	2026-01-03 13:12:00+00	sad	172	18.00	74	w10
794	2026-01-05 13:14:00+00	fine	179	18.50	80.5	w12
796	2026-01-02 13:16:00+00	fine	194	19.00	87	w14
797	2026-01-03 13:17:00+00	fine	99	19.25	90.25	w15
799	2026-01-05 13:19:00+00	fine	126	19.75	96.75	w0
802	2026-01-03 13:22:00+00	fine	76	20.50	6.5	w3
804	2026-01-05 13:24:00+00	fine	123	21.00	13	w5
806	2026-01-02 13:26:00+00	fine	178	21.50	19.5	w7
807	2026-01-03 13:27:00+00	fine	103	21.75	22.75	w8
809	2026-01-05 13:29:00+00	fine	170	22.25	29.25	w10
811	2026-01-02 13:31:00+00	fine	34	0.25	35.75	w12
812	2026-01-03 13:32:00+00	fine	180	0.50	39	w13
814	2026-01-05 13:34:00+00	fine	56	1.00	45.5	w15
817	2026-01-03 13:37:00+00	fine	96	1.75	55.25	w1
819	2026-01-05 13:39:00+00	fine	203	2.25	61.75	w3
821	2026-01-02 13:41:00+00	fine	107	2.75	68.25	w5
822	2026-01-03 13:42:00+00	fine	62	3.00	71.5	w6
824	2026-01-05 13:44:00+00	sad	189	3.50	78	w8
826	2026-01-02 13:46:00+00	fine	113	4.00	84.5	w10
827	2026-01-03 13:47:00+00	fine	78	4.25	87.75	w11
829	2026-01-05 13:49:00+00	fine	14	4.75	94.25	w13
832	2026-01-03 13:52:00+00	sad	144	5.50	4	w16
834	2026-01-05 13:54:00+00	fine	100	6.00	10.5	w1
836	2026-01-02 13:56:00+00	fine	64	6.50	17	w3
837	2026-01-03 13:57:00+00	fine	49	6.75	20.25	w4
839	2026-01-05 13:59:00+00	fine	25	7.25	26.75	w6
841	2026-01-02 14:01:00+00	fine	9	7.75	33.25	w8
842	2026-01-03 14:02:00+00	fine	4	8.00	36.5	w9
844	2026-01-05 14:04:00+00	fine	0	8.50	43	w11
847	2026-01-03 14:07:00+00	fine	9	9.25	52.75	w14
849	2026-01-05 14:09:00+00	fine	25	9.75	59.25	w16
851	2026-01-02 14:11:00+00	fine	49	10.25	65.75	w1
852	2026-01-03 14:12:00+00	fine	64	10.50	69	w2
854	2026-01-05 14:14:00+00	fine	100	11.00	75.5	w4
856	2026-01-02 14:16:00+00	sad	144	11.50	82	w6
857	2026-01-03 14:17:00+00	fine	169	11.75	85.25	w7
859	2026-01-05 14:19:00+00	fine	14	12.25	91.75	w9
862	2026-01-03 14:22:00+00	fine	113	13.00	1.5	w12
864	2026-01-05 14:24:00+00	sad	189	13.50	8	w14
866	2026-01-02 14:26:00+00	fine	62	14.00	14.5	w16
867	2026-01-03 14:27:00+00	fine	107	14.25	17.75	w0
869	2026-01-05 14:29:00+00	fine	203	14.75	24.25	w2
871	2026-01-02 14:31:00+00	fine	96	15.25	30.75	w4
872	2026-01-03 14:32:00+00	sad	151	15.50	34	w5
874	2026-01-05 14:34:00+00	fine	56	16.00	40.5	w7
877	2026-01-03 14:37:00+00	fine	34	16.75	50.25	w10
879	2026-01-05 14:39:00+00	fine	170	17.25	56.75	w12
881	2026-01-02 14:41:00+00	fine	103	17.75	63.25	w14
882	2026-01-03 14:42:00+00	fine	178	18.00	66.5	w15
884	2026-01-05 14:44:00+00	fine	123	18.50	73	w0
886	2026-01-02 14:46:00+00	fine	76	19.00	79.5	w2
887	2026-01-03 14:47:00+00	fine	161	19.25	82.75	w3
889	2026-01-05 14:49:00+00	fine	126	19.75	89.25	w5
892	2026-01-03 14:52:00+00	fine	194	20.50	99	w8
894	2026-01-05 14:54:00+00	fine	179	21.00	5.5	w10
896	2026-01-02 14:56:00+00	sad	172	21.50	12	w12
897	2026-01-03 14:57:00+00	fine	66	21.75	15.25	w13
899	2026-01-05 14:59:00+00	fine	71	22.25	21.75	w15
901	2026-01-02 15:01:00+00	fine	84	0.25	28.25	w0
902	2026-01-03 15:02:00+00	fine	199	0.50	31.5	w1
904	2026-01-05 15:04:00+00	sad	13	1.00	38	w3
907	2026-01-03 15:07:00+00	fine	171	1.75	47.75	w6
909	2026-01-05 15:09:00+00	fine	5	2.25	54.25	w8
911	2026-01-02 15:11:00+00	fine	58	2.75	60.75	w10
912	2026-01-03 15:12:00+00	sad	193	3.00	64	w11
914	2026-01-05 15:14:00+00	fine	47	3.50	70.5	w13
916	2026-01-02 15:16:00+00	fine	120	4.00	77	w15
917	2026-01-03 15:17:00+00	fine	54	4.25	80.25	w16
919	2026-01-05 15:19:00+00	fine	139	4.75	86.75	w1
922	2026-01-03 15:22:00+00	fine	176	5.50	96.5	w4
924	2026-01-05 15:24:00+00	fine	70	6.00	3	w6
926	2026-01-02 15:26:00+00	fine	183	6.50	9.5	w8
927	2026-01-03 15:27:00+00	fine	137	6.75	12.75	w9
929	2026-01-05 15:29:00+00	fine	51	7.25	19.25	w11
931	2026-01-02 15:31:00+00	fine	184	7.75	25.75	w13
932	2026-01-03 15:32:00+00	fine	148	8.00	29	w14
934	2026-01-05 15:34:00+00	fine	82	8.50	35.5	w16
937	2026-01-03 15:37:00+00	fine	209	9.25	45.25	w2
939	2026-01-05 15:39:00+00	fine	163	9.75	51.75	w4
941	2026-01-02 15:41:00+00	fine	125	10.25	58.25	w6
942	2026-01-03 15:42:00+00	fine	109	10.50	61.5	w7
944	2026-01-05 15:44:00+00	sad	83	11.00	68	w9
946	2026-01-02 15:46:00+00	fine	65	11.50	74.5	w11
947	2026-01-03 15:47:00+00	fine	59	11.75	77.75	w12
949	2026-01-05 15:49:00+00	fine	53	12.25	84.25	w14
952	2026-01-03 15:52:00+00	sad	59	13.00	94	w0
954	2026-01-05 15:54:00+00	fine	73	13.50	0.5	w2
956	2026-01-02 15:56:00+00	fine	95	14.00	7	w4
957	2026-01-03 15:57:00+00	fine	109	14.25	10.25	w5
959	2026-01-05 15:59:00+00	fine	143	14.75	16.75	w7
961	2026-01-02 16:01:00+00	fine	185	15.25	23.25	w9
962	2026-01-03 16:02:00+00	fine	209	15.50	26.5	w10
964	2026-01-05 16:04:00+00	fine	52	16.00	33	w12
967	2026-01-03 16:07:00+00	fine	148	16.75	42.75	w15
969	2026-01-05 16:09:00+00	fine	11	17.25	49.25	w0
971	2026-01-02 16:11:00+00	fine	93	17.75	55.75	w2
972	2026-01-03 16:12:00+00	fine	137	18.00	59	w3
974	2026-01-05 16:14:00+00	fine	20	18.50	65.5	w5
976	2026-01-02 16:16:00+00	sad	122	19.00	72	w7
977	2026-01-03 16:17:00+00	fine	176	19.25	75.25	w8
979	2026-01-05 16:19:00+00	fine	79	19.75	81.75	w10
982	2026-01-03 16:22:00+00	fine	54	20.50	91.5	w13
984	2026-01-05 16:24:00+00	sad	188	21.00	98	w15
986	2026-01-02 16:26:00+00	fine	119	21.50	4.5	w0
987	2026-01-03 16:27:00+00	fine	193	21.75	7.75	w1
989	2026-01-05 16:29:00+00	fine	136	22.25	14.25	w3
991	2026-01-02 16:31:00+00	fine	87	0.25	20.75	w5
992	2026-01-03 16:32:00+00	sad	171	0.50	24	w6
994	2026-01-05 16:34:00+00	fine	134	1.00	30.5	w8
997	2026-01-03 16:37:00+00	fine	199	1.75	40.25	w11
999	2026-01-05 16:39:00+00	fine	182	2.25	46.75	w13
703	2026-01-04 11:43:00+00	fine	47	18.25	84.75	w6
713	2026-01-04 11:53:00+00	fine	70	20.75	17.25	w16
718	2026-01-04 11:58:00+00	fine	51	22.00	33.5	w4
728	2026-01-04 12:08:00+00	sad	163	2.00	66	w14
733	2026-01-04 12:13:00+00	fine	83	3.25	82.25	w2
743	2026-01-04 12:23:00+00	fine	73	5.75	14.75	w12
748	2026-01-04 12:28:00+00	fine	143	7.00	31	w0
758	2026-01-04 12:38:00+00	fine	11	9.50	63.5	w10
763	2026-01-04 12:43:00+00	fine	20	10.75	79.75	w15
773	2026-01-04 12:53:00+00	fine	188	13.25	12.25	w8
778	2026-01-04 12:58:00+00	fine	136	14.50	28.5	w13
788	2026-01-04 13:08:00+00	fine	182	17.00	61	w6
793	2026-01-04 13:13:00+00	fine	69	18.25	77.25	w11
803	2026-01-04 13:23:00+00	fine	204	20.75	9.75	w4
808	2026-01-04 13:28:00+00	sad	30	22.00	26	w9
818	2026-01-04 13:38:00+00	fine	43	2.00	58.5	w2
823	2026-01-04 13:43:00+00	fine	19	3.25	74.75	w7
833	2026-01-04 13:53:00+00	fine	121	5.75	7.25	w0
838	2026-01-04 13:58:00+00	fine	36	7.00	23.5	w5
848	2026-01-04 14:08:00+00	sad	16	9.50	56	w15
853	2026-01-04 14:13:00+00	fine	81	10.75	72.25	w3
863	2026-01-04 14:23:00+00	fine	150	13.25	4.75	w13
868	2026-01-04 14:28:00+00	fine	154	14.50	21	w1
878	2026-01-04 14:38:00+00	fine	101	17.00	53.5	w11
883	2026-01-04 14:43:00+00	fine	44	18.25	69.75	w16
893	2026-01-04 14:53:00+00	fine	80	20.75	2.25	w9
898	2026-01-04 14:58:00+00	fine	173	22.00	18.5	w14
908	2026-01-04 15:08:00+00	fine	87	2.00	51	w7
913	2026-01-04 15:13:00+00	fine	119	3.25	67.25	w12
923	2026-01-04 15:23:00+00	fine	122	5.75	99.75	w5
928	2026-01-04 15:28:00+00	sad	93	7.00	16	w10
938	2026-01-04 15:38:00+00	fine	185	9.50	48.5	w3
943	2026-01-04 15:43:00+00	fine	95	10.75	64.75	w8
953	2026-01-04 15:53:00+00	fine	65	13.25	97.25	w1
958	2026-01-04 15:58:00+00	fine	125	14.50	13.5	w6
968	2026-01-04 16:08:00+00	sad	184	17.00	46	w16
973	2026-01-04 16:13:00+00	fine	183	18.25	62.25	w4
983	2026-01-04 16:23:00+00	fine	120	20.75	94.75	w14
988	2026-01-04 16:28:00+00	fine	58	22.00	11	w2
998	2026-01-04 16:38:00+00	fine	84	2.00	43.5	w12
\.
COPY sketches_storage.public_added_history (level, hash, written_at, generation, key_1, key_2, set_agg_1, set_agg_2, topk_distinct_agg_3, sum_4, count_5, sum_6, sum_7, count_8, sum_9, sketches_moments_agg_10, bit_and_11, bit_or_12, every_13, min_by_14, sketches_min_by_rank_15, max_by_16, sketches_max_by_rank_17, count_18, sum_19, count_20, note) FROM stdin;
-2	0	2027-01-04 04:37:04.27393+00	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"keys": [{"name": "key_1", "since": "0", "meaning": "date_trunc('day'::text, at, 'UTC'::text)", "shown_as": "day", "input_types": ""}, {"name": "key_2", "since": "0", "meaning": "mood", "shown_as": "mood", "input_types": ""}], "view": "public.added", "table": "public.readings", "where": "", "before": "820886400000000", "by_key": "0", "having": "", "is_copy": "0", "identity": "7675326219472964411", "partials": [{"name": "set_agg_1", "since": "0", "meaning": "set_agg(n) of number", "shown_as": "ns", "input_types": " 23 -1"}, {"name": "set_agg_2", "since": "0", "meaning": "set_agg(word) of text", "shown_as": "words", "input_types": " 25 -1"}, {"name": "topk_distinct_agg_3", "since": "0", "meaning": "topk_distinct_agg(word, n) of text of number", "shown_as": "top", "input_types": " 25 -1 23 -1"}, {"name": "sum_4", "since": "0", "meaning": "sum(n)", "shown_as": "stddev", "input_types": ""}, {"name": "count_5", "since": "0", "meaning": "count(n)", "shown_as": "stddev", "input_types": ""}, {"name": "sum_6", "since": "0", "meaning": "sum(sketches_internal.sketches_square(n))", "shown_as": "stddev", "input_types": ""}, {"name": "sum_7", "since": "0", "meaning": "sum(price)", "shown_as": "var_pop", "input_types": ""}, {"name": "count_8", "since": "0", "meaning": "count(price)", "shown_as": "var_pop", "input_types": ""}, {"name": "sum_9", "since": "0", "meaning": "sum(sketches_internal.sketches_square(price))", "shown_as": "var_pop", "input_types": ""}, {"name": "sketches_moments_agg_10", "since": "0", "meaning": "sketches_moments_agg(x)", "shown_as": "variance", "input_types": ""}, {"name": "bit_and_11", "since": "0", "meaning": "bit_and(n)", "shown_as": "bit_and", "input_types": ""}, {"name": "bit_or_12", "since": "0", "meaning": "bit_or(n)", "shown_as": "bit_or", "input_types": ""}, {"name": "every_13", "since": "0", "meaning": "every((n > 3))", "shown_as": "every", "input_types": ""}, {"name": "min_by_14", "since": "0", "meaning": "min_by(word, at)", "shown_as": "min_by", "input_types": ""}, {"name": "sketches_min_by_rank_15", "since": "0", "meaning": "sketches_min_by_rank(word, at)", "shown_as": "min_by", "input_types": ""}, {"name": "max_by_16", "since": "0", "meaning": "max_by(price, n)", "shown_as": "max_by", "input_types": ""}, {"name": "sketches_max_by_rank_17", "since": "0", "meaning": "sketches_max_by_rank(price, n)", "shown_as": "max_by", "input_types": ""}, {"name": "count_18", "since": "0", "meaning": "count(*)", "input_types": ""}, {"name": "sum_19", "since": "0", "meaning": "sum(scale(price))", "input_types": ""}, {"name": "count_20", "since": "0", "meaning": "count(scale(price))", "input_types": ""}], "sealed_as": "public.added", "is_publishers": "0"}
2	8847012916294761850	2027-01-04 04:37:04.3302+00	32767	2026-01-01 00:00:00+00	sad	\\x0c010101191400002006cd202082101cc2000047532443110427e52069b2bd53	\\x0c01010200001134000277300101310201300201310201320201330201340201350201360101320101330101340101350101360101370101380101393f505702	\\x0d0101100200020114000b00110277300123f297090277310288345f032c6390030377313001cbc7840b037731310155e4e6010377313202c49646003d42010203773133027c392801fef45e06037731340246267504d32b65050377313501d43c6a0103773136017686961202773202f971c40237c4e00802773301c120fc0202773401369bab02027735016d15470202773602231b72024827cd0702773702cc15920286a03f1502773802ebd8b601de9ace13027739016c73bf011eccbc31	2265	25	273151	257.50	25	3668.7500	{25,1150,19600.000000000004}	0	255	t	w6	2026-01-01 00:40:00+00	15.00	208	25	50	25	\N
2	-5978236577621735077	2027-01-04 04:37:04.330337+00	32767	2026-01-01 00:00:00+00	fine	\\x0c010101671c000008ff53cb19a2c1d76f3a97fe04cd55313d035a8c2650f0e99eb1d4186676af8e	\\x0c01010200001134000277300101310201300201310201320201330201340201350201360101320101330101340101350101360101370101380101393f505702	\\x0d0101100200020114000b00110277300ad572a00188345f032c63900311662a0452bb2e04ac934304a2797207bc43910871de810f970475150277310ad572a00111662a0452bb2e04ac934304a2797207bc43910823f29709fd3ffc0b71de810f97047515037731300bebd8b601c5e9610275eb6b025b3c8e0268cc0804ed1c5d07b751bd077816d607758f3b08de9ace1354744d19037731310b3c122e0025f8180149092d01e8935b01cc159202320f4703ad7f6305f6f43f0a05e96f0bcde1370e86a03f15037731320844944e006abb330178715e01231b720216e5e9023b6763070cdf230be9a3830b037731330a30e9fa00cd5b520139b3850165f698016796c5016d154702f94f2a03069f3105b72ac506ab68ef0d037731340a8ca7aa01d5d21a0242785202369bab028998f303245b39064b12500721a1ae072176e60da9be940f037731350bed11010074b97d01af1cc202c120fc021c8e5303ec456103fba270036152ca043678e50a2e676d0eb3cfc013037731360b9542d00187cc6d02f971c40287d17903366b7a0488085e060496a2069e72f006ac8e120737c4e008d8286816027732099542d00187cc6d0287d17903366b7a0488085e060496a2069e72f00676869612d82868160277330bed110100d43c6a0174b97d01af1cc2021c8e5303ec456103fba27003a17bc0046152ca042e676d0eb3cfc0130277340b8ca7aa01d5d21a02427852028998f30346267504d32b6505245b39064b12500721a1ae072176e60da9be940f0277350b7c3928013e323601cd5b520139b3850165f698016796c501f94f2a03069f3105fef45e06b72ac506ab68ef0d02773609c496460044944e006abb330178715e013d42010216e5e9023b6763070cdf230be9a3830b027737093c122e0025f8180149092d01e8935b0155e4e601320f4703ad7f6305f6f43f0a05e96f0b0277380ac5e9610275eb6b0268cc0804ed1c5d07b751bd077816d607758f3b08cbc7840b7ce4fc0c54744d1902773906721e070189d39c01bfe9a0016c73bf01221b18024406fb06610ac83d	18070	173	2519536	1850.00	175	27018.7500	{175,8675,145436.6071428572}	0	255	t	w5	2026-01-01 00:05:00+00	16.25	209	175	350	175	\N
2	3048644758084847529	2027-01-04 04:37:04.330343+00	32767	2026-01-02 00:00:00+00	sad	\\x0c0101010808000016060ca043e93101721d05c8	\\x0c0101020000081900027730010131020131020132020133020134020135020136912fed20	\\x0d0101100200020114000b00080277300168cc08040277310149092d01037731310165f6980103773132013e32360103773133010cdf230b0377313401ad7f630503773135017816d6070377313601721e0701e115c903	710	8	91070	64.50	8	794.2500	{8,416,7200}	0	255	t	w11	2026-01-02 01:36:00+00	16.50	171	8	16	8	\N
2	9043972985057688454	2027-01-04 04:37:04.330347+00	32767	2026-01-02 00:00:00+00	fine	\\x0c0101013b1c000008ff11c801a240464610974a04c8103078000888025030c89a21d4102b952b88	\\x0c01010200001134000277300101310201300201310201320201330201340201350201360101320101330101340101350101360101370101380101393f505702	\\x0d0101100200020114000b001102773003cc159202b751bd07de9ace13027731034827cd0705e96f0b86a03f1503773130041c8e5303fba27003a17bc0046152ca0403773131034b12500721a1ae072176e60d0377313203cd5b520139b38501f94f2a03037731330378715e01320f4703e9a3830b037731340325f81801e8935b015b3c8e020377313503221b180275eb6b02ed1c5d070377313603bfe9a0014406fb067ce4fc0c027732043d420102231b720216e5e902fef45e06027733047c3928016d154702069f3105d32b6505027734048ca7aa01369bab02462675042e676d0e02773504d43c6a01c120fc02ec45610387d179030277360452bb2e040496a206ac8e1207768696120277370411662a04ac93430423f297099704751502773803d572a001a2797207fd3ffc0b02773904ed1101009542d00187cc6d02366b7a04456d1b39	6328	59	910382	654.75	59	9720.5625	{59,2876.75,50625.370762711886}	0	255	t	w6	2026-01-02 00:06:00+00	1.50	209	59	118	59	\N
2	-6479949140609868830	2027-01-04 04:37:04.330351+00	32767	2026-01-04 00:00:00+00	sad	\\x0c010101080900001c0786c723130505003587db4c	\\x0c0101020000081900027730010131020134020135020136010132010133010134471995b1	\\x0d0101100200020114000b000802773001a9be940f0277310174b97d01037731340105e96f0b037731350116e5e9020377313601069f3105027732013678e50a0277330137c4e0080277340188345f03fde8eb54	755	8	113029	103.50	8	1613.2500	{8,368,7200}	0	255	t	w14	2026-01-04 00:48:00+00	12.00	196	8	16	8	\N
2	8630364548287368961	2027-01-04 04:37:04.330356+00	32767	2026-01-04 00:00:00+00	fine	\\x0c010101281b000000052388018c48e280020000420201cb01021d82440c643c110c000041769d	\\x0c01010200001134000277300101310201300201310201320201330201340201350201360101320101330101340101350101360101370101380101393f505702	\\x0d0101100200020114000b00110277300330e9fa00369bab02f94f2a0302773103d43c6a01c120fc028998f303037731300325f81801e8935b01cde1370e03773131043c122e0049092d01c5e9610275eb6b020377313204721e070189d39c014406fb06758f3b08037731330489d39c0168cc08044406fb06758f3b0803773134033c122e0049092d01c5e96102037731350225f81801cde1370e03773136036d154702b72ac5063b67630702773203f971c4021c8e530376869612027733032c63900323f297099704751502773403d572a00188345f03d9ac8703027735039542d0012c63900337c4e00802773604f971c4021c8e53036152ca043678e50a0277370474b97d01c120fc028998f3034b1250070277380430e9fa00cd5b5201f94f2a03a9be940f0277390478715e01069f3105b72ac5063b676307c776c4ee	5299	57	725019	565.50	59	7860.3750	{59,3071.5,50455.667372881355}	0	255	f	w3	2026-01-04 00:03:00+00	0.75	209	59	118	59	\N
30	8847012916294761850	2027-01-04 04:37:04.330655+00	32767	2026-01-01 00:00:00+00	sad	\\x0c010101271a00001605221001c8104808008e18001c824a38a384304f0a87a520100f111885	\\x0c01010200001134000277300101310201300201310201320201330201340201350201360101320101330101340101350101360101370101380101393f505702	\\x0d0101100200020114000b00110277300368cc080423f29709a9be940f0277310449092d0174b97d0188345f032c6390030377313001cbc7840b037731310265f6980155e4e6010377313203c49646003e3236013d42010203773133037c392801fef45e060cdf230b037731340446267504ad7f6305d32b650505e96f0b0377313503d43c6a0116e5e9027816d6070377313603721e0701069f31057686961202773203f971c40237c4e0083678e50a02773302c120fc0237c4e00802773402369bab0288345f03027735016d15470202773602231b72024827cd0702773702cc15920286a03f1502773802ebd8b601de9ace13027739016c73bf015ccc6d48	3730	41	477250	425.50	41	6076.2500	{41,1934,34231.80487804879}	0	255	t	w6	2026-01-01 00:40:00+00	15.00	208	41	82	41	\N
30	-5978236577621735077	2027-01-04 04:37:04.330665+00	32767	2026-01-01 00:00:00+00	fine	\\x0c010101691d000000ff38b59c211a7cfda673e94fd05c15d337a0c56802059fee194b8d01e2c8f580	\\x0c01010200001134000277300101310201300201310201320201330201340201350201360101320101330101340101350101360101370101380101393f505702	\\x0d0101100200020114000b00110277301030e9fa00d572a001cc159202369bab02f94f2a0388345f032c63900311662a0452bb2e04ac934304a2797207b751bd07bc43910871de810fde9ace139704751502773110d43c6a01d572a001c120fc028998f30311662a0452bb2e04ac934304a27972074827cd07bc43910823f2970905e96f0bfd3ffc0b71de810f86a03f1597047515037731301225f81801e8935b01ebd8b601c5e9610275eb6b025b3c8e021c8e5303fba2700368cc0804a17bc0046152ca04ed1c5d07b751bd077816d607758f3b08cde1370ede9ace1354744d1903773131103c122e0025f8180149092d01e8935b01c5e9610275eb6b02cc159202320f4703ad7f63054b12500721a1ae07f6f43f0a05e96f0b2176e60dcde1370e86a03f15037731320f44944e00721e07016abb3301cd5b520178715e0139b3850189d39c01231b720216e5e902f94f2a034406fb063b676307758f3b080cdf230be9a3830b037731331130e9fa00cd5b520178715e0139b3850165f6980189d39c016796c5016d154702f94f2a03320f470368cc0804069f3105b72ac5064406fb06758f3b08e9a3830bab68ef0d03773134103c122e0025f8180149092d01e8935b018ca7aa01d5d21a0242785202c5e961025b3c8e02369bab028998f303245b39064b12500721a1ae072176e60da9be940f0377313510ed11010025f8180174b97d01221b180275eb6b02af1cc202c120fc021c8e5303ec456103fba270036152ca04ed1c5d073678e50acde1370e2e676d0eb3cfc0130377313611bfe9a0019542d0016d15470287cc6d02f971c40287d17903366b7a0488085e060496a206b72ac5069e72f0064406fb06ac8e12073b67630737c4e0087ce4fc0cd82868160277320f9542d0013d42010287cc6d02231b7202f971c40216e5e9021c8e530387d17903366b7a0488085e06fef45e060496a2069e72f00676869612d828681602773312ed1101007c392801d43c6a0174b97d016d154702af1cc2021c8e5303ec456103fba270032c639003a17bc0046152ca04069f3105d32b650523f297092e676d0eb3cfc0139704751502773410d572a0018ca7aa01d5d21a0242785202369bab0288345f03d9ac87038998f30346267504d32b6505245b39064b12500721a1ae072176e60d2e676d0ea9be940f027735127c3928013e323601cd5b5201d43c6a0139b3850165f698016796c5019542d001c120fc02f94f2a03ec45610387d179032c639003069f3105fef45e06b72ac50637c4e008ab68ef0d02773611c496460044944e006abb330178715e013d420102f971c40216e5e9021c8e530352bb2e046152ca040496a206ac8e12073b6763073678e50a0cdf230be9a3830b76869612027737113c122e0025f8180149092d01e8935b0174b97d0155e4e601c120fc02320f47038998f30311662a04ac934304ad7f63054b12500723f29709f6f43f0a05e96f0b970475150277381130e9fa00cd5b5201d572a001c5e9610275eb6b02f94f2a0368cc0804ed1c5d07a2797207b751bd077816d607758f3b08cbc7840bfd3ffc0b7ce4fc0ca9be940f54744d190277390eed110100721e070178715e0189d39c01bfe9a0016c73bf019542d001221b180287cc6d02366b7a04069f3105b72ac5064406fb063b67630771172ddf	29697	289	4154937	3070.25	293	44599.6875	{293,14623.25,246888.4953071673}	0	255	f	w5	2026-01-01 00:05:00+00	16.25	209	293	586	293	\N
31	823219199999999	2027-01-04 04:37:04.330672+00	0	2026-01-01 00:00:00+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.
COPY sketches_storage.public_plain_history (level, hash, written_at, generation, key_1, key_2, count_1, count_2, sum_3, sum_4, sum_5, sum_6, sum_7, sum_8, sum_9, count_10, count_11, sum_12, min_13, max_14, bool_and_15, bool_or_16, count_17, sum_18, count_19, count_20, count_21, count_22, note) FROM stdin;
-2	0	2027-01-04 04:37:04.187084+00	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"keys": [{"name": "key_1", "since": "0", "meaning": "((at AT TIME ZONE 'UTC'::text))::date", "shown_as": "day", "input_types": ""}, {"name": "key_2", "since": "0", "meaning": "mood", "shown_as": "mood", "input_types": ""}], "view": "public.plain", "table": "public.readings", "where": "", "before": "820886400000000", "by_key": "0", "having": "", "is_copy": "0", "identity": "3562753562759856128", "partials": [{"name": "count_1", "since": "0", "meaning": "count(*)", "shown_as": "rows", "input_types": ""}, {"name": "count_2", "since": "0", "meaning": "count(n)", "shown_as": "ns", "input_types": ""}, {"name": "sum_3", "since": "0", "meaning": "sum(n)", "shown_as": "int_sum", "input_types": ""}, {"name": "sum_4", "since": "0", "meaning": "sum(n)", "shown_as": "bigint_sum", "input_types": ""}, {"name": "sum_5", "since": "0", "meaning": "sum(price)", "shown_as": "price", "input_types": ""}, {"name": "sum_6", "since": "0", "meaning": "sum(x)", "shown_as": "x", "input_types": ""}, {"name": "sum_7", "since": "0", "meaning": "sum((x)::real)", "shown_as": "real_x", "input_types": ""}, {"name": "sum_8", "since": "0", "meaning": "sum((n * '$0.25'::money))", "shown_as": "money", "input_types": ""}, {"name": "sum_9", "since": "0", "meaning": "sum((n * '00:00:01'::interval))", "shown_as": "span", "input_types": ""}, {"name": "count_10", "since": "0", "meaning": "count(x)", "shown_as": "mean_x", "input_types": ""}, {"name": "count_11", "since": "0", "meaning": "count(price)", "shown_as": "mean_price", "input_types": ""}, {"name": "sum_12", "since": "0", "meaning": "sum(n) FILTER (WHERE (id = 6))", "shown_as": "one", "input_types": ""}, {"name": "min_13", "since": "0", "meaning": "min(word)", "shown_as": "min", "input_types": ""}, {"name": "max_14", "since": "0", "meaning": "max(at)", "shown_as": "max", "input_types": ""}, {"name": "bool_and_15", "since": "0", "meaning": "bool_and((n > 3))", "shown_as": "bool_and", "input_types": ""}, {"name": "bool_or_16", "since": "0", "meaning": "bool_or((n > 200))", "shown_as": "bool_or", "input_types": ""}, {"name": "count_17", "since": "0", "meaning": "count(n)", "input_types": ""}, {"name": "sum_18", "since": "0", "meaning": "sum(scale(price))", "input_types": ""}, {"name": "count_19", "since": "0", "meaning": "count((n * '$0.25'::money))", "input_types": ""}, {"name": "count_20", "since": "0", "meaning": "count((n * '00:00:01'::interval))", "input_types": ""}, {"name": "count_21", "since": "0", "meaning": "count(n) FILTER (WHERE (id = 6))", "input_types": ""}, {"name": "count_22", "since": "0", "meaning": "count(scale(price))", "input_types": ""}], "sealed_as": "public.plain", "is_publishers": "0"}
2	-300433414614938176	2027-01-04 04:37:04.308915+00	32767	2026-01-01	fine	175	173	18070	18070	1850.00	8675	8675	$4,517.50	05:01:10	175	175	\N	w0	2026-01-01 16:35:00+00	t	t	173	350	173	173	0	175	\N
2	-931435327052113676	2027-01-04 04:37:04.309061+00	32767	2026-01-04	fine	59	57	5299	5299	565.50	3071.5	3071.5	$1,324.75	01:28:19	59	59	\N	w0	2026-01-04 16:33:00+00	f	t	57	118	57	57	0	59	\N
2	-4765175353681785643	2027-01-04 04:37:04.309067+00	32767	2026-01-04	sad	8	8	755	755	103.50	368	368	$188.75	00:12:35	8	8	\N	w0	2026-01-04 14:48:00+00	t	f	8	16	8	8	0	8	\N
2	-5971470582615025177	2027-01-04 04:37:04.309069+00	32767	2026-01-01	sad	25	25	2265	2265	257.50	1150	1150	$566.25	00:37:45	25	25	\N	w0	2026-01-01 16:40:00+00	t	t	25	50	25	25	0	25	\N
2	-3855613727742211353	2027-01-04 04:37:04.309075+00	32767	2026-01-02	sad	8	8	710	710	64.50	416	416	$177.50	00:11:50	8	8	\N	w0	2026-01-02 15:36:00+00	t	f	8	16	8	8	0	8	\N
2	8913267959581482630	2027-01-04 04:37:04.309077+00	32767	2026-01-02	fine	59	59	6328	6328	654.75	2876.75	2876.75	$1,582.00	01:45:28	59	59	36	w0	2026-01-02 16:36:00+00	t	t	59	118	59	59	1	59	\N
30	-300433414614938176	2027-01-04 04:37:04.309258+00	32767	2026-01-01	fine	293	289	29697	29697	3070.25	14623.25	14623.25	$7,424.25	08:14:57	293	293	36	w0	2026-01-04 16:33:00+00	f	t	289	586	289	289	1	293	\N
30	-5971470582615025177	2027-01-04 04:37:04.309269+00	32767	2026-01-01	sad	41	41	3730	3730	425.50	1934	1934	$932.50	01:02:10	41	41	\N	w0	2026-01-04 14:48:00+00	t	t	41	82	41	41	0	41	\N
31	9527	2027-01-04 04:37:04.309273+00	0	2026-01-01	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.
COPY sketches_storage.public_sketched_history (level, hash, written_at, generation, key_1, key_2, hll_agg_1, hll_agg_2, classic_hll_agg_3, theta_agg_4, bloom_agg_5, cms_agg_6, cms_weighted_agg_7, topk_agg_8, topk_weighted_agg_9, quantile_agg_10, quantile_weighted_agg_11, sliding_hll_agg_12, sliding_minmax_agg_13, hll_merge_agg_14, theta_intersect_agg_15, cms_merge_agg_16, count_17, note) FROM stdin;
-2	0	2027-01-04 04:37:04.218448+00	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"keys": [{"name": "key_1", "since": "0", "meaning": "date_trunc('day'::text, at, 'UTC'::text)", "shown_as": "day", "input_types": ""}, {"name": "key_2", "since": "0", "meaning": "mood", "shown_as": "mood", "input_types": ""}], "view": "public.sketched", "table": "public.readings", "where": "", "before": "820886400000000", "by_key": "0", "having": "", "is_copy": "0", "identity": "3737950387088578201", "partials": [{"name": "hll_agg_1", "since": "0", "meaning": "hll_agg(n, 6) of number", "shown_as": "hll", "input_types": " 23 -1"}, {"name": "hll_agg_2", "since": "0", "meaning": "hll_agg(word) of text", "shown_as": "hll_count_distinct", "input_types": " 25 -1"}, {"name": "classic_hll_agg_3", "since": "0", "meaning": "classic_hll_agg(n::integer, 6::integer) of number", "shown_as": "classic", "input_types": " 23 -1"}, {"name": "theta_agg_4", "since": "0", "meaning": "theta_agg(n, 4) of number", "shown_as": "theta", "input_types": " 23 -1"}, {"name": "bloom_agg_5", "since": "0", "meaning": "bloom_agg(n, 100, 0.1) of number", "shown_as": "bloom", "input_types": " 23 -1"}, {"name": "cms_agg_6", "since": "0", "meaning": "cms_agg(n, 16, 2) of number", "shown_as": "cms", "input_types": " 23 -1"}, {"name": "cms_weighted_agg_7", "since": "0", "meaning": "cms_weighted_agg(word, n, 16, 2) of text of number", "shown_as": "weighted_cms", "input_types": " 25 -1 23 -1"}, {"name": "topk_agg_8", "since": "0", "meaning": "topk_agg(word) of text", "shown_as": "top", "input_types": " 25 -1"}, {"name": "topk_weighted_agg_9", "since": "0", "meaning": "topk_weighted_agg(word, n) of text of number", "shown_as": "weighted_top", "input_types": " 25 -1 23 -1"}, {"name": "quantile_agg_10", "since": "0", "meaning": "quantile_agg(x, 0.1) of number", "shown_as": "quantile", "input_types": ""}, {"name": "quantile_weighted_agg_11", "since": "0", "meaning": "quantile_weighted_agg(x, n, 0.1) of number of number", "shown_as": "weighted_quantile", "input_types": ""}, {"name": "sliding_hll_agg_12", "since": "0", "meaning": "sliding_hll_agg(n, at, 4) of number of timestamp with time zone", "shown_as": "sliding_hll", "input_types": " 23 -1 1184 -1"}, {"name": "sliding_minmax_agg_13", "since": "0", "meaning": "sliding_minmax_agg(x, at) of number of timestamp with time zone", "shown_as": "sliding_max", "input_types": ""}, {"name": "hll_merge_agg_14", "since": "0", "meaning": "hll_merge_agg(public.hll_add(public.hll_new(6), n)) of number", "shown_as": "merged_hll", "input_types": " 23 -1"}, {"name": "theta_intersect_agg_15", "since": "0", "meaning": "theta_intersect_agg(public.theta_add(public.theta_add(NULL::public.sketch_theta, 0), n)) of number", "shown_as": "common", "input_types": " 23 -1"}, {"name": "cms_merge_agg_16", "since": "0", "meaning": "cms_merge_agg(public.cms_add(public.cms_new(16, 2), n)) of number", "shown_as": "merged_cms", "input_types": " 23 -1"}, {"name": "count_17", "since": "0", "meaning": "count(*)", "input_types": ""}], "sealed_as": "public.sketched", "is_publishers": "0"}
2	8847012916294761850	2027-01-04 04:37:04.323602+00	32767	2026-01-01 00:00:00+00	sad	\\x01010101060100060e07dd40150371a80104038eb42003037b53010002027e0a0101262ad4a235	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b01030086ff1602428849525758d99b5e62636468e9adb1b2f477bafd7f39038f86	\\x0a01020104899784bbd3b6bb9a5310400f5d1190dc88b1033a05aa00862d4b001acfdec6c876e90320889874ce2e9905e7d7583f118bad010135432c129be402cfe865ed22fa6f00b97942394cbc9d00f447ad851aa3f800779f04fd610ac8008c3b61b058e8800ee111a69b94f6db041de5f072f35c8900d522dab3e1041b0018544883bb0255001bdfe84a726a89001cbb0605	\\x0301010101280364000000000000009a9999999999b93f0100000006080a2010c013c140220000001806000022802400000180006200000210200801208040180090040001480880008400000001080080702481002109500080005760c302	\\x02010101040201010000000019000000000000000100010502010400000100040102010203020100040102040201010101010001eb14f468	\\x020101020402010200000000d90800000000000088000000a90100000000000075012e0022009300000031000000520263006a018f000000220097003e00c6003301c700000000000000bd0182016d003100b60006787d34	\\x04010102640019001102000277310200037731320200037731330200037731340200027732020002773602000277370200027738010002773001000377313001000377313101000377313501000377313601000277330100027734010002773501000277391bec10ce	\\x040101026400d9110011b302000277369f02000277329a0200027738c70100027734a301000377313297010003773133880100037731347100037731356d00037731306300027730590002773155000277373e000277393600037731363100037731312e000277332200027735e3bde560	\\x050101019a9999999999b93f190000000000000000000000000080564001002f0002c7800200021f00031300030b000209000309000306000204000204000331fe34c0	\\x050101019a9999999999b93fd9110000000000000000000000000080564001002f0063c7800200da011f009e021300fc010b00f9010900e2010900ab0206008b01040081020400f0014e199d34	\\x08010101010414ff8fc1e6afb5c5fe7fd32b650580b0b4f808de9ace1380b0b4f80837c4e00880b0b4f808fef45e0680b0b4f80886a03f1580b0b4f80888345f0380b0b4f808c496460080b0b4f808231b720280b0b4f80823f2970980b0b4f8080580b0b4f8080d80b0b4f8084680b0b4f8082b80b0b4f8080680e0e8f0110c80b0b4f8080180b0b4f8081680b0b4f8080b80b0b4f8080980f085da2c189a7a99e7	\\x07010101017b14ae47e17a843f1c30ff8fc1e6afb5c5fe7fb7ff023080b0b4f8087b3280c0d1e123f35f1430ff8fc1e6afb5c5fe7fc980012f80e0e8f0113fe581ba44	\\x01010101060100060e07dd40150371a80104038eb42003037b53010002027e0a0101262ad4a235	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000019000000000000000100010502010400000100040102010203020100040102040201010101010001eb14f468	25	\N
2	-5978236577621735077	2027-01-04 04:37:04.32375+00	32767	2026-01-01 00:00:00+00	fine	\\x010101010601000724b6337018acbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d0010134df8e5c0f	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860001121110126220351531521224202201152032352233021554232422a343012000985b993f	\\x0a01020104c5a1add6fdf7a0bf6d10400a22dbb71c875f01f1169ed1f69c2f0014249806c96422023a05aa00862d4b009978140f6b34c2000b317dcd84cf47007d9d7d71d24fe600f987cf780623f901ddac94899eae5700601fd87fac095100e3bb2b6b8376f004e7d7583f118bad01d9c9c92ae3096f00bbbbcbdc0ca8200171149bcdfed2a000fc9a12572316b40064afe5ec	\\x0301010101280364000000000000009a9999999999b93f010000002f7e0eaa98ea1bc574cf5e609c58eb0c29f6a4af8469018f7a620a800713e62c79a3d8e6b805d0d5430358acbd04ad126414055d189875bcb72321b9d00687c5bd3a947a	\\x020101010402010100000000ad000000000000000308071108050b0d08090d0a0f150d0c0d0c0a0a080e120e040b0f0c090b0606254a63b1	\\x02010102040201020000000096460000000000003a050000500f000000000000ea0b94037c04f00700003a0400008206fc036a07740a00007c04260458043a065a02fb040000000000004b07240822053a04ce08870b1749	\\x040101026400af0100110b00037731300b00037731310b00037731350b00037731360b000277330b000277340b000277350b000277390a000277300a000277310a00037731330a00037731340a000277360a0002773809000377313209000277320900027737777b04c1	\\x040101026400968d010011c40b0003773136ba0a0003773134a20a0003773130fb0900027734dc0900027738b00900027731fc0800027735d80800027739ba080003773131a80800027732a6080003773133fc0700027730980700027737940700027733a2050003773135ef040003773132da0400027736c128adb3	\\x050101019a9999999999b93faf01000000000000f43f0000000000b0584000002c0003ff0100029f0100035f00024f00034f00023700034f00032700022700032700022300031300031300022700021300031300021300031300021300031300022700020f0003090003090002090003090002090003130003090002090003090002090003090002090003130002090003090002090003090002090003090002130002090003090002050003040002040002040003090003040002040003040002040003040002040003090003040002040002040003040002040003040002090002040003040002040003040002040003040002b631bf50	\\x050101019a9999999999b93f968d01000000000000f43f0000000000b0584000002c009c02ff0100f5029f0100b9035f00ee014f005a4f007437009e024f00b90127007a2700a4032700fa01230093011300b9011300da0127007413005a1300ee011300b9031300f50213009c02130063270084020f00d9020900ec010900a301090099020900b1020900f0011300c4020900ce010900c2020900b0010900e90109009f0109008f021300d0010900aa030900ac0109009c04090095010900e50209008b011300e1020900ee0209009e010500db020400bb010400e1020400ab020900e5020400950104009c040400ac010400aa030400d0010400e2010900ea0204006b0400b0010400c2020400ce010400c4020400f9010900b102040099020400a3010400ec010400f5010400bc0204008101992fe9ac	\\x08010101010432ffd5c7f5b0b5c5fe7f89d39c0180c6868f018ca7aa0180c6868f0187d1790380c6868f013c122e0080c6868f013d42010280c6868f0111662a0480c6868f01b72ac506808c8d9e02ed11010080c6868f0174b97d0180c6868f011d80c6868f0105808c8d9e022c80c6868f010280eaade9071b80c6868f011c80989abc043e80c6868f0125808c8d9e021280d293ad031880c6868f013980c6868f010f80c6868f011480d293ad030a80d293ad0364808c8d9e020b80f6ba870a1680c6868f011e80a4a7da064380c6868f0101808c8d9e023b808c8d9e022980c6868f0126808c8d9e023180dea0cb050880c6868f015780b0b4f80806808c8d9e025880f6ba870a2b80b0b4f8084680909de91a2380b0b4f8080380909de91a5680e0e8f0112780b0b4f8084e80b0b4f80813808c8d9e023d808c8d9e022d80c6868f010080c6868f013c80989abc040ebf54cd31	\\x07010101017b14ae47e17a843f1e2dffd5c7f5b0b5c5fe7ff9fb172d80c6868f018d072f80c6868f0185ff03382dffd5c7f5b0b5c5fe7f8784082d80d293ad03ad012d80a4a7da06052e80c8ceb40d0b2d80a4a7da06072d80a4a7da067d2c80c29987300dd1909f70	\\x010101010601000724b6337018acbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d0010134df8e5c0f	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x020101010402010100000000ad000000000000000308071108050b0d08090d0a0f150d0c0d0c0a0a080e120e040b0f0c090b0606254a63b1	175	\N
2	3048644758084847529	2027-01-04 04:37:04.323781+00	32767	2026-01-02 00:00:00+00	sad	\\x0101010106000003040d721e076bf5123d4ac28458cc03030a68cc0844b35aca96722501040cdf2305ba8ac983	\\x010101020c0000040510aa65c7e8c10ec0960eca24c35847a013000207eeac7fc01fd00c0104e2ee6004195ae318	\\x0b01030086ff0803858e20bd1aa6341c79453e4469	\\x0a01020104000840fb38798913248f01d41cd7f0bee20311184f69524d6fd80a10f24109ead23e08d34a15e4363de80b92c94386d2b6e60b1d93b9f8171f530b2b3827443f6ac0122df45f37	\\x0301010100280364000000000000009a9999999999b93f01000000080000000000000008000000722b5b6b13bbea6974784e406b415ed776ffb7f5dbb327435ac23a42fc52a941e59f2fe7cf56bf6a512646	\\x020101010402010100000000080000000000000000010000000001020101010000000100000000000101020100010000010100008fb9a640	\\x020101020402010100000000c6020000000000006500c30000005f000000008f00009719c300000b005400000000001997008f657888c033	\\x04010102640008000801000277300100027731010003773131010003773132010003773133010003773134010003773135010003773136671b255d	\\x040101026400c6050008ab0100037731369701000277308f01000377313165000377313454000377313519000377313218000277310b0003773133c8904a23	\\x050101019a9999999999b93f080000000000000040000000000000574001002f00014f000139000109000109000105000104000104000186a36135	\\x050101019a9999999999b93fc6050000000000000040000000000000574001002f00194f008f01390018090097010900ab0105005404006504000b5a468a46	\\x08010101010408ffcfea9efcb2c5fe7f49092d0180909de91a68cc080480909de91a721e070180909de91a7816d60780909de91aad7f630580909de91a0cdf230b80909de91a3e32360180909de91a65f69801126bf14e	\\x07010101017b14ae47e17a843f1730ffcfea9efcb2c5fe7fbbff023080e0aef7a001bbff013030ffcfea9efcb2c5fe7fc580013080909de91a0f3080909de91a053080909de91a1d2f80909de91a0d2f80909de91a07ad9e66d3	\\x0101010106000003040d721e076bf5123d4ac28458cc03030a68cc0844b35aca96722501040cdf2305ba8ac983	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x020101010402010100000000080000000000000000010000000001020101010000000100000000000101020100010000010100008fb9a640	8	\N
2	9043972985057688454	2027-01-04 04:37:04.323785+00	32767	2026-01-02 00:00:00+00	fine	\\x010101010601000618823070182c3164bb0e0796029703c3300204036d17130303c1cd0102027e0a020206053811e59c	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b01030086000001111012012035023101122410220115002224300100115421112202430020009a77dd0c	\\x0a010201049af3c2aac5fd96df5f10400a22dbb71c875f013f40e0d8452f9d029978140f6b34c2000b317dcd84cf470053d2e1737721370343db03eb2f804105e7d7583f118bad01059a30d5ee843002cb83784446102401b97942394cbc9d00f447ad851aa3f800d6c14e8e9fb5b400a1ddb56ec2541300089d437706b0f000a7e3e7717749b005480e5da9d8cef300f98c6e46	\\x0301010101280364000000000000009a9999999999b93f010000002d400c2a08e813803067002094584e042126048f8468018c50000a000601662051a0d866180190c5420358acbd0085124014055d081860ac25212098c0028745548507e1	\\x0201010104020101000000003b000000000000000202020702020505010203050604040707040502030504050103040602030302e15b8299	\\x020101020402010200000000b818000000000000860100009d040000000000009603f700f900b80300006a010000830360010a03e5020000f90064004d02e502c6012001000000000000a2031d03b8016a017d02b59face6	\\x0401010264003b001104000377313004000277320400027733040002773404000277350400027736040002773704000277390300027730030002773103000377313103000377313203000377313303000377313403000377313503000377313603000277381fa2bbbb	\\x040101026400b8310011cd0400027739ea030003773132c60300027736bd0300027732b8030003773130b803000277389803000377313686030003773134fa020003773135eb0200027737ea020003773131e00200027730cd0200027731a00200027734f90100027735f70100027733640003773133680c075f	\\x050101019a9999999999b93f3b000000000000e83f0000000000e0584000002c00019f0400017f00014f00014f00014700012700012700014f00012700012700011700011300011300011300012700012700012700012700011d0001130001090001090001090001090001130001090001090001090001090001090001090001130001090001090001090001090001090001090001130001070001040001040001040001040001130001090001090001130001090001040001040001040001090001040001040001040001040001040001891c9c8a	\\x050101019a9999999999b93fb831000000000000e83f0000000000e0584000002c00a9019f0400a1017f00cb014f00364f004747003b2700332700b0014f00c2012700880127007117001e1300900113002413004c27007827004127007a2700501d0096011300790900690900cc010900720900bc0113004909002e0900460900b4010900b3010900040900bd011300640900c70109007b0900940109002f0900d1010900531300140700220400450400090400130400601300b8010900b90109005713001009002b0400c9010400b6010400370900150400a30104006304000504004e0400aa0197a8f42b	\\x08010101010424ff879ceaeeb2c5fe7f1c8e530380d293ad03f94f2a0380d293ad0325f8180180d293ad034406fb0680a4a7da06069f310580d293ad03c120fc0280d293ad0323f2970980d293ad039542d00180d293ad034b12500780d293ad030880f6ba870a0680a4a7da064680a4a7da061180d293ad030d80f6ba870a2580a4a7da060480d293ad035780a4a7da063180d293ad032980a4a7da061780d293ad030380f6ba870a1280d293ad030b80f6ba870a0f80d293ad035680f6ba870a1c80d293ad030780f6ba870a1d80d293ad034e80c8ceb40d2d80c8ceb40d3c80d293ad031880d293ad0313809ae2e1100280f6ba870a1e80d293ad033e1818897c	\\x07010101017b14ae47e17a843f162fff879ceaeeb2c5fe7ffbfe052f8086d8f024cbfe03392fff879ceaeeb2c5fe7f8581022c80d293ad03c9022d80a4a7da06052d80a4a7da060f2d80a4a7da06052d80a4a7da067b2c80a2a5bb8901079496e6f0	\\x010101010601000618823070182c3164bb0e0796029703c3300204036d17130303c1cd0102027e0a020206053811e59c	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x0201010104020101000000003b000000000000000202020702020505010203050604040707040502030504050103040602030302e15b8299	59	\N
2	-6479949140609868830	2027-01-04 04:37:04.323809+00	32767	2026-01-04 00:00:00+00	sad	\\x0101010106000004030a74b97da12b6c714f751a0104069f3103030a37c4e0feb304ce708a190104a9be9405e5766316	\\x010101020c0000050510633a0e152ac9c6b5297ab0131538b506000104afcc4f050104e2ee60040104078b2f049739a47b	\\x0b01030086ff070352a672f3c2aa0d5eec71d3d7	\\x0a01020104000840e2dacf9fcdeabe0488cefa3e571f2e01fc03a279ea8be30fd80c704b60d9e50abb9620c75156ee14a4e3592388a088042323c2133d6a36011b40eb4ef40abf02b938a99c	\\x0301010100280364000000000000009a9999999999b93f010000000800000000000000080000009d464fbbe2fb1c11665971199fe651c4b395e68d9f45a89f43eb4bdd46de9ebe8a6df6ffd2260dedcb465c	\\x02010101040201010000000008000000000000000000000101000101020000010000010002000001000100010100000001000100f27c7375	\\x020101020402010200000000f302000000000000c20000004a00000000000000a1004f00000000000000000000000e00c40025004a000000000000000000a100000025000000000000000000d200000000001101cfb18a7d	\\x0401010264000800080100027730010002773101000377313401000377313501000377313601000277320100027733010002773421abc90a	\\x040101026400f3050008c40100027730c2010003773134a10100037731354f00027733350002773125000277341500037731360e000277326700a46b	\\x050101019a9999999999b93f080000000000001840000000000000584001002f00012f00011300010f00010900010900011200010400014d963cef	\\x050101019a9999999999b93ff3050000000000001840000000000000584001002f000e2f00351300c4010f00150900a1010900c20112002504004ffcc969d2	\\x08010101010408ffefd49e83aec5fe7f88345f0380909de91a37c4e00880909de91a3678e50a80909de91a74b97d0180909de91aa9be940f80909de91a069f310580909de91a16e5e90280909de91a05e96f0b45e906c2	\\x07010101017b14ae47e17a843f152fffefd49e83aec5fe7fd5fe052f80a0bad2358501142fffefd49e83aec5fe7fab81022f80909de91a1bb6763b68	\\x0101010106000004030a74b97da12b6c714f751a0104069f3103030a37c4e0feb304ce708a190104a9be9405e5766316	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000008000000000000000000000101000101020000010000010002000001000100010100000001000100f27c7375	8	\N
2	8630364548287368961	2027-01-04 04:37:04.323813+00	32767	2026-01-04 00:00:00+00	fine	\\x010101010601000615222330122031751307040c6bef6c04030b00390202bd050101560101373a30df40	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860000100000120200310131001020202000152022052031000004230102230001000005c54678	\\x0a01020104aa8cf1c592cff5e4561040e2dacf9fcdeabe040b317dcd84cf47007d9d7d71d24fe600d6346402a5d1500243db03eb2f8041057b5dee46013d3d03d13e2f67d76dd60124d326e4b9318c00f447ad851aa3f800fa47c3e490648b0274e6c9aa276ed10590ccaf7a69d2cf03594e7bb5a6ee7100dc165467291d79011bcf6c59d625b500b3a2833b7a6fe1059d4f0ef0	\\x0301010101280364000000000000009a9999999999b93f01000000043004a088c018c0008a52400c40890009708005c420018f30620000031086042800c820000080910002400899048c022404010d0880400c31082188000204c4fd865d29	\\x02010101040201010000000039000000000000000103010a040204030103040307050402050402040403070501070602040102000492e009	\\x020101020402010200000000b3140000000000001801000035040000000000009803a0003701a8010000c1010000f102c801d5019f01000037010801710027028201b900000000000000b2033703a001c101b801e047d0ee	\\x0401010264003b00110400037731300400037731310400037731320400037731330400027736040002773704000277380400027739030002773003000277310300037731340300037731350300037731360300027732030002773303000277340300027735faade7ff	\\x040101026400b3290011960500027738c80300027730c1030003773131a0030003773130820300027736ef0200027732b70200027735b70200027737a502000277319c0200037731329802000377313488020003773133f0010003773135b90100027734a001000277337a000377313671000277396aabe882	\\x050101019a9999999999b93f3b000000000000f03f0000000000f0584000002c00019f0200019f0100016f00019f0100013f00012700012700014f00017700012700012700013b00011300011300011300011100010900010900011300010900010900010900010900010900010900011300010900010900010900010900010900010900011300010900010900011300011000010900010900010900010900010900010400010400010400010400010400010400010900010400010400010400010400010400010400010900010400010400013f8f4de5	\\x050101019a9999999999b93fb329000000000000f03f0000000000f0584000002c008b019f0200d1019f01007e6f00ab019f0100223f000e27000927007e4f008b0177004f27000627002d3b002e1300251300181300c9011100720900370900691300d00109006313004e0900750900a9010900860113003409003609005209003b09000d0900b0010900381d007109003813000d100052090034090086010900751300d0010400150400690400370400720400c90104001809002e0400c4010400b40104002d040004040006040097010900c701040035040094015e83909c	\\x0801010101041affb1cbe2ebadc5fe7fc120fc0280d293ad03069f310580d293ad0349092d0180d293ad034406fb0680d293ad0325f8180180d293ad03f94f2a0380d293ad031c8e530380a4a7da06f971c40280d293ad03a9be940f80a4a7da062580a4a7da061b80c8ceb40d0480d293ad031780f6ba870a3d80d293ad030080f6ba870a2680909de91a2780909de91a0880909de91a23809ae2e1101880a4a7da060680d293ad034680a4a7da061180d293ad030d80a4a7da060280c8ceb40d57c5934030	\\x07010101017b14ae47e17a843f162effb1cbe2ebadc5fe7f93fe0b2e8096f5d93fd3fe07472effb1cbe2ebadc5fe7fed81042d80d293ad03c7062d80a4a7da063f2d80a4a7da06052e80c8ceb40d0b2d80a4a7da06072d80a4a7da060d2e80c8ceb40d3f2c80a2a5bb890105bed95bce	\\x010101010601000615222330122031751307040c6bef6c04030b00390202bd050101560101373a30df40	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000039000000000000000103010a040204030103040307050402050402040403070501070602040102000492e009	59	\N
30	8847012916294761850	2027-01-04 04:37:04.324202+00	32767	2026-01-01 00:00:00+00	sad	\\x010101010601000614121370002838547207048e4875d906042d2c9c0c01014902027e0a0101260d0000bc	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b0103008600001011101062000115310000202000001020310530000015510320020330011000bc98e344	\\x0a01020104c18b8de18592e4a45f1040fb38798913248f0114249806c96422023a05aa00862d4b009978140f6b34c20088cefa3e571f2e01f987cf780623f90120889874ce2e9905e7d7583f118bad010135432c129be402cfe865ed22fa6f0095a61b55928a110024d326e4b9318c00f447ad851aa3f800779f04fd610ac800089d437706b0f00081f74c7410e09a0709a01f7b	\\x0301010101280364000000000000009a9999999999b93f01000000062c0aa090c013c140220200901886000176802d00000180006200800310240c012090403800d004010148088900a400640001080080703493022189d0048080ab0d76ba	\\x0201010104020101000000002900000000000000010101060301060303020105010203020502010105030406030201010302010146cf7966	\\x020101020402010200000000920e000000000000af010000b60200000000000075027d00220093000000c00000006002be01a8019c0100002200a2003e00bb013301ec00000000000000d601eb026d00c0002c02a59d6dea	\\x0401010264002900110400027731040003773134030002773003000377313203000377313303000377313503000377313603000277320200037731310200027733020002773402000277360200027737020002773801000377313001000277350100027739d4d2bc27	\\x040101026400921d0011be0300027730af030003773134e6020003773135b30200027736ad02000277329a0200027738f6010003773136ec0100027734c0010003773131bc010003773132a60100027731a20100037731337d000277336d000377313055000277373e000277392200027735390657d9	\\x050101019a9999999999b93f290000000000000000000000000000584001002f0002ffff0100012f00011700020700010f00010700030b0001070003070001030002010001030001030003010001030001030003010001040102010301020101000101010301010001e5a0029b	\\x050101019a9999999999b93f921d0000000000000000000000000000584001002f0063ffff0100192f000e1700da0107008f010f003507009e020b00c4010700fc010700150300f9010100180300a1010300e201010097010300c2010300ab020100ab0104018b015403018102650100250101f0010b01004f726b89a4	\\x0801010101041bffefd49e83aec5fe7f88345f0380909de91a37c4e00880909de91a3678e50a80909de91a74b97d0180909de91aa9be940f80909de91a069f310580909de91a16e5e90280909de91a05e96f0b80f0c99fbd0349092d0180909de91a1880909de91a0280a0bad2351d80909de91a2c80909de91a0e80909de91a0580d08ae7771380b0b4f8084e80e0e8f0111e80b0b4f8085680909de91a0380b0b4f8082380e0e8f0110d80b0b4f8084680b0b4f8082b80909de91a0c80b0b4f8080180e0e8f0110b328bc75e	\\x07010101017b14ae47e17a843f262fffefd49e83aec5fe7fd5fe052f80a0bad23585013380a08aa5e405fd1f3e80d0adaabf0103142fffefd49e83aec5fe7fab81022f80909de91a1bb01b0c7c	\\x010101010601000614121370002838547207048e4875d906042d2c9c0c01014902027e0a0101260d0000bc	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x0201010104020101000000002900000000000000010101060301060303020105010203020502010105030406030201010302010146cf7966	41	\N
30	-5978236577621735077	2027-01-04 04:37:04.324217+00	32767	2026-01-01 00:00:00+00	fine	\\x010101010601000725b633701aacbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d00101349ea99fe1	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860001121110126220351531521224202201152032353233021554232422a3430120002ecff4bb	\\x0a01020104c5a1add6fdf7a0bf6d10400a22dbb71c875f01f1169ed1f69c2f0014249806c96422023a05aa00862d4b009978140f6b34c2000b317dcd84cf47007d9d7d71d24fe600f987cf780623f901ddac94899eae5700601fd87fac095100e3bb2b6b8376f004e7d7583f118bad01d9c9c92ae3096f00bbbbcbdc0ca8200171149bcdfed2a000fc9a12572316b40064afe5ec	\\x0301010101280364000000000000009a9999999999b93f010000002f7e0eaa98ea1bc574ef5e609c58ef0c29f6a4afc469018f7a620a800713e62c79a3d8e6b805d0d5430358acbd04ad126414055d189875bcb72b21b9d00687c515f0e983	\\x0201010104020101000000002101000000000000060d0a220e0914150a0e14121c1e1515191411100f161d18061519140f0f0b087f0c0534	\\x0201010204020102000000000174000000000000d8070000221800000000000018132b05ac06500d000065070000f60c2407490cf80e0000ac0692051607460ba205d4060000000000009f0e780e7a086507030d30be6de0	\\x040101026400a502001113000377313013000277391200037731311200027733120002773412000277351200027736110003773133110003773135110003773136110002773711000277381000027730100002773110000377313210000377313410000277329a9b0709	\\x04010102640081e8010011aa1200027738fa100003773130d80f0003773134d60f0003773136e50e0003773131d40e00027732a40e00027730a20e00027731960e00027739d40d00027734ac0d00027735ba0c00027737a20b00027736920b0003773133f50a0003773132ab0a000277338c0a0003773135b2b88ef3	\\x050101019a9999999999b93fa502000000000000e83f0000000000f0584000002c00017f00013f0003df0100011f00025f00011f00011f00033f00010f00010f00022f00011f00032f00010f00010f00022700010700010700031700010700011f00010700010700032700021700010700010700031700010f00021700010b00030b00010700030b00010300010300020b00011300010300010300021300030b00010300010300021300030b00010700020f00010300030b00010300010300020f00010f00010300010300020d0001010003050001010001010003070001010002050001030003050001010001010002050001010001010003050001010001070001010001010003070001010002050001010001010003050001010001010002050001030003050001010001010002050001010001010003050001010001070001010001010002070001010003050001010001010002050001010001010003050001030002050001010001010003050001010001010002050001010001070001030002070001010003050001030002030201010302000101000202020101020200010100030201010105000303010102040003020201010204000302020101020301010302010101040101030301010203010102020201010304000202020101030202010102020101010302010102030101030202010102020201010302000101000202020101030202010102020101013f63df82	\\x050101019a9999999999b93f81e801000000000000e83f0000000000f0584000002c00a9017f008b013f009c02df0100d1011f00f5025f00a1011f007e1f00b9033f00cb010f00ab010f00ee012f00361f005a2f00470f00220f007427003b07000e07009e021700330700091f00b00107007e0700b90127007a1700c20107008b010700a403170088010f00fa011700710b0093010b001e0700b9010b00900103004f0300da010b002413004c03000603007413005a0b007803002d0300ee011300b9030b00410700f5020f002e03009c020b007a0300250300630f00180f00500300c901030084020d00720100d902050096010100370100ec010700690100a301050079030099020500690100d0010100b1020500cc010100630100f0010500720900bc0101004e0100c4020700750100ce010500490100a9010100c20205002e010086010100b0010500460300e9010500b40101003401009f010500b30101003601008f020500040100520700bd0101003b0100d00107000d0100aa030500640100b0010100ac010500c70101003801009c0405007b03009501050094010300e50205002f01007101008b010500d1010100380700530300e10207000d0100ee0205001403009e0103022252db020200450100bb0102020934e1020200130100ab0202016086010500e502030175950104009c040200b8010100ac010400aa030202b901d001d001030115e20102015769040137ea020301726b0301c901b00102021018c2020400ce0102022b2ec4020202c901c401f9010201b601b4010302372db102030104990202021506a3010202a3019701ec010200630100f501020205c701bc0202024e3581010201aa0194010d24a549	\\x08010101010432ffb1cbe2ebadc5fe7fc120fc0280d293ad03069f310580d293ad0349092d0180d293ad034406fb0680d293ad0325f8180180d293ad03f94f2a0380d293ad031c8e530380a4a7da06f971c40280d293ad03a9be940f80a4a7da062580a4a7da061b80c8ceb40d0480d293ad031780f6ba870a3d80d293ad030080f6ba870a2680909de91a2780909de91a0880909de91a23809ae2e1101880a4a7da060680d293ad034680a4a7da061180d293ad030d80a4a7da060280c8ceb40d578086bff9fc033180d293ad032980f6ba870a0380f6ba870a1280d293ad030b80f6ba870a0f80d293ad035680f6ba870a1c80d293ad030780f6ba870a1d80d293ad034e80c8ceb40d2d80c8ceb40d3c80a4a7da061380909de91a1e80d293ad033e808a84d8762c80d6a3f81b0a80d293ad036480ecf58e144380d293ad033b80be89bc175880f6ba870a2b80fcb5bb760ed2a9e63b	\\x07010101017b14ae47e17a843f1e2effb1cbe2ebadc5fe7f93fe0b2e8096f5d93fd3fe073380c6b39ee80401472effb1cbe2ebadc5fe7fed81042d80d293ad03c7062d80a4a7da063f2d80a4a7da06052e80c8ceb40d0b2d80a4a7da06072d80a4a7da060d2e80c8ceb40d3f2c80a2a5bb890105476f64d4	\\x010101010601000725b633701aacbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d00101349ea99fe1	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x0201010104020101000000002101000000000000060d0a220e0914150a0e14121c1e1515191411100f161d18061519140f0f0b087f0c0534	293	\N
31	823219199999999	2027-01-04 04:37:04.324279+00	0	2026-01-01 00:00:00+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.
COPY sketches_storage.public_sliding_history (level, hash, written_at, generation, key_1, count_1, sliding_count_agg_2, sliding_sum_agg_3, sliding_cms_agg_4, note) FROM stdin;
-2	0	2027-01-04 04:37:04.231513+00	0	\N	\N	\N	\N	\N	{"keys": [{"name": "key_1", "since": "0", "meaning": "date_trunc('day'::text, at, 'UTC'::text)", "shown_as": "day", "input_types": ""}], "view": "public.sliding", "table": "public.readings", "where": "(mood = 'sad')", "before": "820886400000000", "by_key": "0", "having": "", "is_copy": "0", "identity": "5915966997608068782", "partials": [{"name": "count_1", "since": "0", "meaning": "count(*)", "shown_as": "rows", "input_types": ""}, {"name": "sliding_count_agg_2", "since": "0", "meaning": "sliding_count_agg(at) of timestamp with time zone", "shown_as": "count", "input_types": ""}, {"name": "sliding_sum_agg_3", "since": "0", "meaning": "sliding_sum_agg(n, at) of number of timestamp with time zone", "shown_as": "sum", "input_types": ""}, {"name": "sliding_cms_agg_4", "since": "0", "meaning": "sliding_cms_agg(word, at) of text of timestamp with time zone", "shown_as": "frequency", "input_types": " 25 -1 1184 -1"}], "sealed_as": "public.sliding", "is_publishers": "0"}
2	-1586611695941930390	2027-01-04 04:37:04.326238+00	32767	2026-01-01 00:00:00+00	25	\\x06010101017b14ae47e17a843f009a0180ff8fc1e6afb5c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808b91122ed	\\x06010101017b14ae47e17a843f019a0180ff8fc1e6afb5c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808b70100ff8fc1e6afb5c5fe7f470080b0b4f808a3010080b0b4f8084f0080b0b4f8081e0080b0b4f808100080b0b4f808250080b0b4f8085d0080b0b4f808b8010080b0b4f808630080b0b4f808310080b0b4f808220080b0b4f808360080b0b4f8086d0080b0b4f808c7010080b0b4f808710080b0b4f8083e0080b0b4f8082e0080b0b4f808410080b0b4f808770080b0b4f808d0010080b0b4f808790080b0b4f808450080b0b4f808340080b0b4f808460080b0b4f8087b729b49f1	\\x09020102017b14ae47e17a843f0b0302ff8fc1e6afb5c5fe7f11078b2fce4fb03a0a4af59e3b759e8015e2ee602ad472c115afcc4fd39c3d8824013965ed589cf626eeac7f42a9f38d2b6ddb804c8030b548b3de63c2e98ed57faa65472936a2609a7d441fc6727eacb35be03cbb65ab98cce736d6f5d831d4d47ce9e481007d18e5633a8eb4e00a90e9dda493f4c7c8d7ecce6a3882e85566f38e8ea0846ebfebfb060000000c0000001200000018000000240000002a00000036000000420000004e0000005a000000660000006c00000072000000780000007e0000008600000092000000240100000504c0511d3a05048017b42c050440802c3105040046c323050440dd4a1f0504c0f4fe4b0504c0ae3b280504c06878040504c0f4fe4b050400a3e1110504c0f4fe4b0504c00b5a160504c0f4fe4b05048074d21a0504c0f4fe4b0504403a690d0504c0f4fe4b050400e9a435050480ba953e0504008c8647050440230e4301040504c0f4fe4b050480d1f0080504c0f4fe4b01040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c0687804504bbd97	\N
2	6436341578096463342	2027-01-04 04:37:04.326313+00	32767	2026-01-02 00:00:00+00	8	\\x06010101017b14ae47e17a843f003480ffcfea9efcb2c5fe7f8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91ac2acfdb5	\\x06010101017b14ae47e17a843f013480ffcfea9efcb2c5fe7f8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a3f00ffcfea9efcb2c5fe7f180080909de91a97010080909de91aab010080909de91a540080909de91a650080909de91a0b0080909de91a190080909de91a8f010b677279	\\x09020102017b14ae47e17a843f0b0302ffcfea9efcb2c5fe7f08e2ee602ad472c115afcc4fd39c3d8824eeac7f42a9f38d2baa65472936a2609a7d441fc6727eacb35be03cbb65ab98cc7ce9e481007d18e5ce6a3882e85566f3060000000c00000012000000140000001a00000020000000260000002c0000005800000005048074d21a0504403a690d0504c097e05d01040504805d7750050440230e430504c0ae3b28050400e9a43501040504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0644dcc5	\N
2	-5184938128565148521	2027-01-04 04:37:04.326316+00	32767	2026-01-04 00:00:00+00	8	\\x06010101017b14ae47e17a843f003480ffefd49e83aec5fe7f8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91ae2d197b1	\\x06010101017b14ae47e17a843f013480ffefd49e83aec5fe7f8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a3f00ffefd49e83aec5fe7f250080909de91a4f0080909de91a0e0080909de91a350080909de91ac4010080909de91a150080909de91aa1010080909de91ac20164e6c236	\\x09020102017b14ae47e17a843f0b0302ffefd49e83aec5fe7f08078b2fce4fb03a0ae2ee602ad472c115afcc4fd39c3d8824aa65472936a2609a7ce9e481007d18e5633a8eb4e00a90e9ce6a3882e85566f38e8ea0846ebfebfb02000000080000000e000000140000001a00000020000000260000002c000000580000000104050440230e43050400e9a4350504c0ae3b280504805d77500504403a690d0504c097e05d05048074d21a01040504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690de34f514a	\N
30	-1586611695941930390	2027-01-04 04:37:04.326438+00	32767	2026-01-01 00:00:00+00	41	\\x06010101017b14ae47e17a843f00fb0180ffefd49e83aec5fe7f8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080f0c99fbd038080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080d08ae7778080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f80808734b48	\\x06010101017b14ae47e17a843f01fb0180ffefd49e83aec5fe7f8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080f0c99fbd038080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080909de91a8080d08ae7778080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808ae0200ffefd49e83aec5fe7f250080909de91a4f0080909de91a0e0080909de91a350080909de91ac4010080909de91a150080909de91aa1010080909de91ac2010080f0c99fbd03180080909de91a97010080909de91aab010080909de91a540080909de91a650080909de91a0b0080909de91a190080909de91a8f010080d08ae777470080b0b4f808a3010080b0b4f8084f0080b0b4f8081e0080b0b4f808100080b0b4f808250080b0b4f8085d0080b0b4f808b8010080b0b4f808630080b0b4f808310080b0b4f808220080b0b4f808360080b0b4f8086d0080b0b4f808c7010080b0b4f808710080b0b4f8083e0080b0b4f8082e0080b0b4f808410080b0b4f808770080b0b4f808d0010080b0b4f808790080b0b4f808450080b0b4f808340080b0b4f808460080b0b4f8087bb0073405	\\x09020102017b14ae47e17a843f0b0302ffefd49e83aec5fe7f11078b2fce4fb03a0a4af59e3b759e8015e2ee602ad472c115afcc4fd39c3d8824013965ed589cf626eeac7f42a9f38d2b6ddb804c8030b548b3de63c2e98ed57faa65472936a2609a7d441fc6727eacb35be03cbb65ab98cce736d6f5d831d4d47ce9e481007d18e5633a8eb4e00a90e9dda493f4c7c8d7ecce6a3882e85566f38e8ea0846ebfebfb0900000010000000230000003600000043000000500000005d0000006a0000008300000096000000a9000000b0000000c3000000d0000000d7000000f000000003010000f501000001040604402a651002060400f0fb0202050440230e430604c07c4414010504c0b821b0050400e9a4350604c07c4414010504c0b821b00604c0b592f5010504c0f4fe4b060440c3609a01050400c4226406044041c0da010504c0f4fe4b0604807b29e8010504c0f4fe4b0504c0ae3b280604c07c4414010504c0b821b00504c0f4fe4b06040089f78c01050400c422640504c0f4fe4b0604c04e8e7f01050400c422640504c0f4fe4b060480c1ec0b020504805d77500604c07c4414010504c0b821b00504403a690d0604402a6510020604c0fb5519020504c097e05d0604c07c441401050400c422640504c0f4fe4b05048074d21a0604803566c4010504c0f4fe4b01040504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504c0939fde0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d0504403a690d05044015e73b0504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c06878040504c068780409fe999f	\N
31	823219199999999	2027-01-04 04:37:04.326444+00	0	2026-01-01 00:00:00+00	\N	\N	\N	\N	\N
\.
COPY sketches_storage.public_widened_history (level, hash, written_at, generation, key_1, sum_1, max_2, count_3, count_4, note) FROM stdin;
-2	0	2027-01-04 04:37:04.301081+00	0	\N	\N	\N	\N	\N	{"keys": [{"name": "key_1", "since": "0", "meaning": "date_trunc('day'::text, at, 'UTC'::text)", "shown_as": "day", "input_types": ""}], "view": "public.widened", "table": "public.readings", "where": "", "before": "820886400000000", "by_key": "0", "having": "", "is_copy": "1", "identity": "3223151044927443362", "partials": [{"name": "sum_1", "since": "0", "meaning": "sum(n)", "shown_as": "sum", "input_types": ""}, {"name": "max_2", "since": "1", "meaning": "max(id)", "shown_as": "max", "input_types": ""}, {"name": "count_3", "since": "0", "meaning": "count(*)", "input_types": ""}, {"name": "count_4", "since": "0", "meaning": "count(n)", "input_types": ""}], "sealed_as": "public.widened", "is_publishers": "0"}
2	-5184938128565148521	2027-01-04 04:37:04.301497+00	0	2026-01-04 00:00:00+00	6054	\N	67	65	\N
2	-1586611695941930390	2027-01-04 04:37:04.301565+00	0	2026-01-01 00:00:00+00	20335	\N	200	198	\N
2	6436341578096463342	2027-01-04 04:37:04.301569+00	0	2026-01-02 00:00:00+00	7038	\N	67	67	\N
\.
CREATE INDEX public_added_history_key_2_level_key_1_idx ON sketches_storage.public_added_history USING btree (key_2, level, key_1) WHERE (level > 0);
CREATE INDEX public_added_history_level_hash_idx ON sketches_storage.public_added_history USING btree (level, hash);
CREATE INDEX public_added_history_level_key_1_idx ON sketches_storage.public_added_history USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_added_parts_key_2_level_key_1_idx ON sketches_storage.public_added_parts USING btree (key_2, level, key_1) WHERE (level > 0);
CREATE INDEX public_added_parts_level_hash_idx ON sketches_storage.public_added_parts USING btree (level, hash);
CREATE INDEX public_added_parts_level_key_1_idx ON sketches_storage.public_added_parts USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_plain_history_key_2_level_key_1_idx ON sketches_storage.public_plain_history USING btree (key_2, level, key_1) WHERE (level > 0);
CREATE INDEX public_plain_history_level_hash_idx ON sketches_storage.public_plain_history USING btree (level, hash);
CREATE INDEX public_plain_history_level_key_1_idx ON sketches_storage.public_plain_history USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_plain_parts_key_2_level_key_1_idx ON sketches_storage.public_plain_parts USING btree (key_2, level, key_1) WHERE (level > 0);
CREATE INDEX public_plain_parts_level_hash_idx ON sketches_storage.public_plain_parts USING btree (level, hash);
CREATE INDEX public_plain_parts_level_key_1_idx ON sketches_storage.public_plain_parts USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_sketched_history_key_2_level_key_1_idx ON sketches_storage.public_sketched_history USING btree (key_2, level, key_1) WHERE (level > 0);
CREATE INDEX public_sketched_history_level_hash_idx ON sketches_storage.public_sketched_history USING btree (level, hash);
CREATE INDEX public_sketched_history_level_key_1_idx ON sketches_storage.public_sketched_history USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_sketched_parts_key_2_level_key_1_idx ON sketches_storage.public_sketched_parts USING btree (key_2, level, key_1) WHERE (level > 0);
CREATE INDEX public_sketched_parts_level_hash_idx ON sketches_storage.public_sketched_parts USING btree (level, hash);
CREATE INDEX public_sketched_parts_level_key_1_idx ON sketches_storage.public_sketched_parts USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_sliding_history_level_hash_idx ON sketches_storage.public_sliding_history USING btree (level, hash);
CREATE INDEX public_sliding_history_level_key_1_idx ON sketches_storage.public_sliding_history USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_sliding_parts_level_hash_idx ON sketches_storage.public_sliding_parts USING btree (level, hash);
CREATE INDEX public_sliding_parts_level_key_1_idx ON sketches_storage.public_sliding_parts USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_widened_history_level_hash_idx ON sketches_storage.public_widened_history USING btree (level, hash);
CREATE INDEX public_widened_history_level_key_1_idx ON sketches_storage.public_widened_history USING btree (level, key_1) WHERE (level > 0);
CREATE INDEX public_widened_parts_level_hash_idx ON sketches_storage.public_widened_parts USING btree (level, hash);
CREATE INDEX public_widened_parts_level_key_1_idx ON sketches_storage.public_widened_parts USING btree (level, key_1) WHERE (level > 0);
CREATE STATISTICS sketches_storage.public_readings_loader ON public.sketches_rollup_loader() FROM public.readings;
ALTER STATISTICS sketches_storage.public_readings_loader SET STATISTICS 0;
CREATE TRIGGER _rollup_flush AFTER INSERT OR DELETE OR UPDATE ON public.later FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_flush;
CREATE TRIGGER _rollup_flush AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_flush;
CREATE TRIGGER _rollup_rows AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_rows;
CREATE TRIGGER zz_rollup_added_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_added');
ALTER TABLE public.later ENABLE ALWAYS TRIGGER zz_rollup_added_truncate;
CREATE TRIGGER zz_rollup_added_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_added');
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER zz_rollup_added_truncate;
CREATE TRIGGER zz_rollup_plain_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_plain');
ALTER TABLE public.later ENABLE ALWAYS TRIGGER zz_rollup_plain_truncate;
CREATE TRIGGER zz_rollup_plain_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_plain');
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER zz_rollup_plain_truncate;
CREATE TRIGGER zz_rollup_sketched_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_sketched');
ALTER TABLE public.later ENABLE ALWAYS TRIGGER zz_rollup_sketched_truncate;
CREATE TRIGGER zz_rollup_sketched_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_sketched');
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER zz_rollup_sketched_truncate;
CREATE TRIGGER zz_rollup_sliding_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_sliding');
ALTER TABLE public.later ENABLE ALWAYS TRIGGER zz_rollup_sliding_truncate;
CREATE TRIGGER zz_rollup_sliding_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_sliding');
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER zz_rollup_sliding_truncate;
CREATE TRIGGER zz_rollup_widened_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_widened');
ALTER TABLE public.later ENABLE ALWAYS TRIGGER zz_rollup_widened_truncate;
CREATE TRIGGER zz_rollup_widened_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_track('public_widened');
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER zz_rollup_widened_truncate;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON sketches_storage.public_added_history FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_added_history ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON sketches_storage.public_plain_history FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_plain_history ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON sketches_storage.public_sketched_history FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_sketched_history ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON sketches_storage.public_sliding_history FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_sliding_history ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON sketches_storage.public_widened_history FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_widened_history ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER change AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON sketches_storage.public_added_history FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_added_history ENABLE ALWAYS TRIGGER change;
CREATE TRIGGER change AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON sketches_storage.public_plain_history FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_plain_history ENABLE ALWAYS TRIGGER change;
CREATE TRIGGER change AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON sketches_storage.public_sketched_history FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_sketched_history ENABLE ALWAYS TRIGGER change;
CREATE TRIGGER change AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON sketches_storage.public_sliding_history FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_sliding_history ENABLE ALWAYS TRIGGER change;
CREATE TRIGGER change AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON sketches_storage.public_widened_history FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE sketches_storage.public_widened_history ENABLE ALWAYS TRIGGER change;
REFRESH MATERIALIZED VIEW sketches_storage.public_added_parts;
REFRESH MATERIALIZED VIEW sketches_storage.public_plain_parts;
REFRESH MATERIALIZED VIEW sketches_storage.public_sketched_parts;
REFRESH MATERIALIZED VIEW sketches_storage.public_sliding_parts;
REFRESH MATERIALIZED VIEW sketches_storage.public_widened_parts;
