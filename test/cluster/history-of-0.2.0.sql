-- A dump by release 0.2.0; see history-recipe.sql.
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
CREATE TABLE public.later (
    id integer,
    at timestamp with time zone,
    mood public.mood,
    n integer,
    price numeric,
    x double precision,
    word text
);
CREATE MATERIALIZED VIEW public.plain_rollup_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS known,
    ((readings.at AT TIME ZONE 'UTC'::text))::date AS key_1,
    readings.mood AS key_2,
    count(*) AS count_1,
    count(readings.n) AS count_2,
    sum(readings.n) AS sum_3,
    sum((readings.n)::bigint) AS sum_4,
    sum(readings.price) AS sum_5,
    sum(readings.x) AS sum_6,
    sum((readings.x)::real) AS sum_7,
    sum((readings.n * '$0.25'::money)) AS sum_8,
    sum(((readings.n)::double precision * '00:00:01'::interval)) AS sum_9,
    count(readings.x) AS count_10,
    count(readings.price) AS count_11,
    sum(readings.n) FILTER (WHERE (readings.id = 6)) AS sum_12,
    min(readings.word) AS min_13,
    max(readings.at) AS max_14,
    bool_and((readings.n > 3)) AS bool_and_15,
    bool_or((readings.n > 200)) AS bool_or_16
   FROM public.readings
  GROUP BY (((readings.at AT TIME ZONE 'UTC'::text))::date), readings.mood
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY public.plain_rollup_parts ALTER COLUMN sum_4 SET COMPRESSION lz4;
ALTER TABLE ONLY public.plain_rollup_parts ALTER COLUMN sum_5 SET COMPRESSION lz4;
ALTER TABLE ONLY public.plain_rollup_parts ALTER COLUMN min_13 SET COMPRESSION lz4;
CREATE VIEW public.plain_rollup_query AS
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
   FROM public.readings
  GROUP BY (((readings.at AT TIME ZONE 'UTC'::text))::date), readings.mood;
CREATE TABLE public.plain_rollup_sealed (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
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
    bool_or_16 boolean
);
ALTER TABLE ONLY public.plain_rollup_sealed REPLICA IDENTITY FULL;
CREATE FOREIGN TABLE public.plain_rollup_stale (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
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
    bool_or_16 boolean
)
SERVER sketches_rollup;
CREATE VIEW public.plain AS
 SELECT parts.key_1 AS day,
    parts.key_2 AS mood,
        CASE
            WHEN (min(parts.known) >= 1) THEN (COALESCE(sum(parts.count_1), (0)::numeric))::bigint
            ELSE NULL::bigint
        END AS rows,
        CASE
            WHEN (min(parts.known) >= 2) THEN (COALESCE(sum(parts.count_2), (0)::numeric))::bigint
            ELSE NULL::bigint
        END AS ns,
        CASE
            WHEN (min(parts.known) >= 3) THEN (sum(parts.sum_3))::bigint
            ELSE NULL::bigint
        END AS int_sum,
        CASE
            WHEN (min(parts.known) >= 4) THEN sum(parts.sum_4)
            ELSE NULL::numeric
        END AS bigint_sum,
        CASE
            WHEN (min(parts.known) >= 5) THEN sum(parts.sum_5)
            ELSE NULL::numeric
        END AS price,
        CASE
            WHEN (min(parts.known) >= 6) THEN sum(parts.sum_6)
            ELSE NULL::double precision
        END AS x,
        CASE
            WHEN (min(parts.known) >= 7) THEN sum(parts.sum_7)
            ELSE NULL::real
        END AS real_x,
        CASE
            WHEN (min(parts.known) >= 8) THEN sum(parts.sum_8)
            ELSE NULL::money
        END AS money,
        CASE
            WHEN (min(parts.known) >= 9) THEN sum(parts.sum_9)
            ELSE NULL::interval
        END AS span,
        CASE
            WHEN (min(parts.known) >= 3) THEN (((sum(parts.sum_3))::bigint)::numeric / ((COALESCE(sum(parts.count_2), (0)::numeric))::bigint)::numeric)
            ELSE NULL::numeric
        END AS mean_n,
        CASE
            WHEN (min(parts.known) >= 10) THEN (sum(parts.sum_6) / ((COALESCE(sum(parts.count_10), (0)::numeric))::bigint)::double precision)
            ELSE NULL::double precision
        END AS mean_x,
        CASE
            WHEN (min(parts.known) >= 11) THEN (sum(parts.sum_5) / ((COALESCE(sum(parts.count_11), (0)::numeric))::bigint)::numeric)
            ELSE NULL::numeric
        END AS mean_price,
        CASE
            WHEN (min(parts.known) >= 12) THEN (sum(parts.sum_12))::bigint
            ELSE NULL::bigint
        END AS one,
        CASE
            WHEN (min(parts.known) >= 13) THEN min(parts.min_13)
            ELSE NULL::text
        END AS min,
        CASE
            WHEN (min(parts.known) >= 14) THEN max(parts.max_14)
            ELSE NULL::timestamp with time zone
        END AS max,
        CASE
            WHEN (min(parts.known) >= 15) THEN bool_and(parts.bool_and_15)
            ELSE NULL::boolean
        END AS bool_and,
        CASE
            WHEN (min(parts.known) >= 16) THEN bool_or(parts.bool_or_16)
            ELSE NULL::boolean
        END AS bool_or
   FROM ( SELECT plain_rollup_parts.known,
            plain_rollup_parts.key_1,
            plain_rollup_parts.key_2,
            plain_rollup_parts.count_1,
            plain_rollup_parts.count_2,
            plain_rollup_parts.sum_3,
            plain_rollup_parts.sum_4,
            plain_rollup_parts.sum_5,
            plain_rollup_parts.sum_6,
            plain_rollup_parts.sum_7,
            plain_rollup_parts.sum_8,
            plain_rollup_parts.sum_9,
            plain_rollup_parts.count_10,
            plain_rollup_parts.count_11,
            plain_rollup_parts.sum_12,
            plain_rollup_parts.min_13,
            plain_rollup_parts.max_14,
            plain_rollup_parts.bool_and_15,
            plain_rollup_parts.bool_or_16
           FROM public.plain_rollup_parts
          WHERE ((plain_rollup_parts.level >= 0) AND (( SELECT min(plain_rollup_parts_1.level) AS min
                   FROM public.plain_rollup_parts plain_rollup_parts_1) = '-4'::integer) AND (NOT (plain_rollup_parts.hash IN ( SELECT plain_rollup_parts_1.hash
                   FROM public.plain_rollup_parts plain_rollup_parts_1
                  WHERE (plain_rollup_parts_1.level = '-1'::integer)))))
        UNION ALL
         SELECT plain_rollup_sealed.known,
            plain_rollup_sealed.key_1,
            plain_rollup_sealed.key_2,
            plain_rollup_sealed.count_1,
            plain_rollup_sealed.count_2,
            plain_rollup_sealed.sum_3,
            plain_rollup_sealed.sum_4,
            plain_rollup_sealed.sum_5,
            plain_rollup_sealed.sum_6,
            plain_rollup_sealed.sum_7,
            plain_rollup_sealed.sum_8,
            plain_rollup_sealed.sum_9,
            plain_rollup_sealed.count_10,
            plain_rollup_sealed.count_11,
            plain_rollup_sealed.sum_12,
            plain_rollup_sealed.min_13,
            plain_rollup_sealed.max_14,
            plain_rollup_sealed.bool_and_15,
            plain_rollup_sealed.bool_or_16
           FROM public.plain_rollup_sealed
          WHERE (plain_rollup_sealed.level >= 0)
        UNION ALL
         SELECT plain_rollup_stale.known,
            plain_rollup_stale.key_1,
            plain_rollup_stale.key_2,
            plain_rollup_stale.count_1,
            plain_rollup_stale.count_2,
            plain_rollup_stale.sum_3,
            plain_rollup_stale.sum_4,
            plain_rollup_stale.sum_5,
            plain_rollup_stale.sum_6,
            plain_rollup_stale.sum_7,
            plain_rollup_stale.sum_8,
            plain_rollup_stale.sum_9,
            plain_rollup_stale.count_10,
            plain_rollup_stale.count_11,
            plain_rollup_stale.sum_12,
            plain_rollup_stale.min_13,
            plain_rollup_stale.max_14,
            plain_rollup_stale.bool_and_15,
            plain_rollup_stale.bool_or_16
           FROM public.plain_rollup_stale
          WHERE public.sketches_rollup('public.plain_rollup_query'::regclass)) parts
  GROUP BY parts.key_1, parts.key_2;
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
CREATE MATERIALIZED VIEW public.sketched_rollup_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS known,
    date_trunc('day'::text, readings.at, 'UTC'::text) AS key_1,
    readings.mood AS key_2,
    public.hll_agg(readings.n, 6) AS hll_agg_1,
    public.hll_agg(readings.word) AS hll_agg_2,
    public.classic_hll_agg(readings.n, 6) AS classic_hll_agg_3,
    public.theta_agg(readings.n, 4) AS theta_agg_4,
    public.bloom_agg(readings.n, (100)::double precision, (0.1)::double precision) AS bloom_agg_5,
    public.cms_agg(readings.n, 16, 2) AS cms_agg_6,
    public.cms_weighted_agg(readings.word, (readings.n)::bigint, 16, 2) AS cms_weighted_agg_7,
    public.topk_agg(readings.word) AS topk_agg_8,
    public.topk_weighted_agg(readings.word, (readings.n)::bigint) AS topk_weighted_agg_9,
    public.quantile_agg(readings.x, (0.1)::double precision) AS quantile_agg_10,
    public.quantile_weighted_agg(readings.x, (readings.n)::bigint, (0.1)::double precision) AS quantile_weighted_agg_11,
    public.sliding_hll_agg(readings.n, readings.at, 4) AS sliding_hll_agg_12,
    public.sliding_minmax_agg(readings.x, readings.at) AS sliding_minmax_agg_13,
    public.hll_merge_agg(public.hll_add(public.hll_new(6), readings.n)) AS hll_merge_agg_14,
    public.theta_intersect_agg(public.theta_add(public.theta_add(NULL::public.sketch_theta, 0), readings.n)) AS theta_intersect_agg_15,
    public.cms_merge_agg(public.cms_add(public.cms_new(16, 2), readings.n)) AS cms_merge_agg_16
   FROM public.readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text)), readings.mood
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN hll_agg_1 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN hll_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN classic_hll_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN theta_agg_4 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN bloom_agg_5 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN cms_agg_6 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN cms_weighted_agg_7 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN topk_agg_8 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN topk_weighted_agg_9 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN quantile_agg_10 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN quantile_weighted_agg_11 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN sliding_hll_agg_12 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN sliding_minmax_agg_13 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN hll_merge_agg_14 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN theta_intersect_agg_15 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sketched_rollup_parts ALTER COLUMN cms_merge_agg_16 SET COMPRESSION lz4;
CREATE VIEW public.sketched_rollup_query AS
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
   FROM public.readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text)), readings.mood;
CREATE TABLE public.sketched_rollup_sealed (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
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
    cms_merge_agg_16 public.sketch_cms
);
ALTER TABLE ONLY public.sketched_rollup_sealed REPLICA IDENTITY FULL;
CREATE FOREIGN TABLE public.sketched_rollup_stale (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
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
    cms_merge_agg_16 public.sketch_cms
)
SERVER sketches_rollup;
CREATE VIEW public.sketched AS
 SELECT parts.key_1 AS day,
    parts.key_2 AS mood,
        CASE
            WHEN (min(parts.known) >= 1) THEN public.hll_merge_agg(parts.hll_agg_1)
            ELSE NULL::public.sketch_hll
        END AS hll,
        CASE
            WHEN (min(parts.known) >= 2) THEN public.hll_count(public.hll_merge_agg(parts.hll_agg_2))
            ELSE NULL::bigint
        END AS hll_count_distinct,
        CASE
            WHEN (min(parts.known) >= 3) THEN public.classic_hll_merge_agg(parts.classic_hll_agg_3)
            ELSE NULL::public.sketch_classic_hll
        END AS classic,
        CASE
            WHEN (min(parts.known) >= 4) THEN public.theta_merge_agg(parts.theta_agg_4)
            ELSE NULL::public.sketch_theta
        END AS theta,
        CASE
            WHEN (min(parts.known) >= 5) THEN public.bloom_merge_agg(parts.bloom_agg_5)
            ELSE NULL::public.sketch_bloom
        END AS bloom,
        CASE
            WHEN (min(parts.known) >= 6) THEN public.cms_merge_agg(parts.cms_agg_6)
            ELSE NULL::public.sketch_cms
        END AS cms,
        CASE
            WHEN (min(parts.known) >= 7) THEN public.cms_merge_agg(parts.cms_weighted_agg_7)
            ELSE NULL::public.sketch_cms
        END AS weighted_cms,
        CASE
            WHEN (min(parts.known) >= 8) THEN public.topk_merge_agg(parts.topk_agg_8)
            ELSE NULL::public.sketch_topk
        END AS top,
        CASE
            WHEN (min(parts.known) >= 9) THEN public.topk_merge_agg(parts.topk_weighted_agg_9)
            ELSE NULL::public.sketch_topk
        END AS weighted_top,
        CASE
            WHEN (min(parts.known) >= 10) THEN public.quantile_merge_agg(parts.quantile_agg_10)
            ELSE NULL::public.sketch_quantile
        END AS quantile,
        CASE
            WHEN (min(parts.known) >= 11) THEN public.quantile_merge_agg(parts.quantile_weighted_agg_11)
            ELSE NULL::public.sketch_quantile
        END AS weighted_quantile,
        CASE
            WHEN (min(parts.known) >= 12) THEN public.sliding_merge_agg(parts.sliding_hll_agg_12)
            ELSE NULL::public.sketch_sliding_hll
        END AS sliding_hll,
        CASE
            WHEN (min(parts.known) >= 13) THEN public.sliding_max(public.sliding_merge_agg(parts.sliding_minmax_agg_13), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start)
            ELSE NULL::double precision
        END AS sliding_max,
        CASE
            WHEN (min(parts.known) >= 14) THEN public.hll_merge_agg(parts.hll_merge_agg_14)
            ELSE NULL::public.sketch_hll
        END AS merged_hll,
        CASE
            WHEN (min(parts.known) >= 15) THEN public.theta_intersect_agg(parts.theta_intersect_agg_15)
            ELSE NULL::public.sketch_theta
        END AS common,
        CASE
            WHEN (min(parts.known) >= 16) THEN public.cms_merge_agg(parts.cms_merge_agg_16)
            ELSE NULL::public.sketch_cms
        END AS merged_cms
   FROM ( SELECT sketched_rollup_parts.known,
            sketched_rollup_parts.key_1,
            sketched_rollup_parts.key_2,
            sketched_rollup_parts.hll_agg_1,
            sketched_rollup_parts.hll_agg_2,
            sketched_rollup_parts.classic_hll_agg_3,
            sketched_rollup_parts.theta_agg_4,
            sketched_rollup_parts.bloom_agg_5,
            sketched_rollup_parts.cms_agg_6,
            sketched_rollup_parts.cms_weighted_agg_7,
            sketched_rollup_parts.topk_agg_8,
            sketched_rollup_parts.topk_weighted_agg_9,
            sketched_rollup_parts.quantile_agg_10,
            sketched_rollup_parts.quantile_weighted_agg_11,
            sketched_rollup_parts.sliding_hll_agg_12,
            sketched_rollup_parts.sliding_minmax_agg_13,
            sketched_rollup_parts.hll_merge_agg_14,
            sketched_rollup_parts.theta_intersect_agg_15,
            sketched_rollup_parts.cms_merge_agg_16
           FROM public.sketched_rollup_parts
          WHERE ((sketched_rollup_parts.level >= 0) AND (( SELECT min(sketched_rollup_parts_1.level) AS min
                   FROM public.sketched_rollup_parts sketched_rollup_parts_1) = '-4'::integer) AND (NOT (sketched_rollup_parts.hash IN ( SELECT sketched_rollup_parts_1.hash
                   FROM public.sketched_rollup_parts sketched_rollup_parts_1
                  WHERE (sketched_rollup_parts_1.level = '-1'::integer)))))
        UNION ALL
         SELECT sketched_rollup_sealed.known,
            sketched_rollup_sealed.key_1,
            sketched_rollup_sealed.key_2,
            sketched_rollup_sealed.hll_agg_1,
            sketched_rollup_sealed.hll_agg_2,
            sketched_rollup_sealed.classic_hll_agg_3,
            sketched_rollup_sealed.theta_agg_4,
            sketched_rollup_sealed.bloom_agg_5,
            sketched_rollup_sealed.cms_agg_6,
            sketched_rollup_sealed.cms_weighted_agg_7,
            sketched_rollup_sealed.topk_agg_8,
            sketched_rollup_sealed.topk_weighted_agg_9,
            sketched_rollup_sealed.quantile_agg_10,
            sketched_rollup_sealed.quantile_weighted_agg_11,
            sketched_rollup_sealed.sliding_hll_agg_12,
            sketched_rollup_sealed.sliding_minmax_agg_13,
            sketched_rollup_sealed.hll_merge_agg_14,
            sketched_rollup_sealed.theta_intersect_agg_15,
            sketched_rollup_sealed.cms_merge_agg_16
           FROM public.sketched_rollup_sealed
          WHERE (sketched_rollup_sealed.level >= 0)
        UNION ALL
         SELECT sketched_rollup_stale.known,
            sketched_rollup_stale.key_1,
            sketched_rollup_stale.key_2,
            sketched_rollup_stale.hll_agg_1,
            sketched_rollup_stale.hll_agg_2,
            sketched_rollup_stale.classic_hll_agg_3,
            sketched_rollup_stale.theta_agg_4,
            sketched_rollup_stale.bloom_agg_5,
            sketched_rollup_stale.cms_agg_6,
            sketched_rollup_stale.cms_weighted_agg_7,
            sketched_rollup_stale.topk_agg_8,
            sketched_rollup_stale.topk_weighted_agg_9,
            sketched_rollup_stale.quantile_agg_10,
            sketched_rollup_stale.quantile_weighted_agg_11,
            sketched_rollup_stale.sliding_hll_agg_12,
            sketched_rollup_stale.sliding_minmax_agg_13,
            sketched_rollup_stale.hll_merge_agg_14,
            sketched_rollup_stale.theta_intersect_agg_15,
            sketched_rollup_stale.cms_merge_agg_16
           FROM public.sketched_rollup_stale
          WHERE public.sketches_rollup('public.sketched_rollup_query'::regclass)) parts
  GROUP BY parts.key_1, parts.key_2;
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
CREATE MATERIALIZED VIEW public.sliding_rollup_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS known,
    date_trunc('day'::text, readings.at, 'UTC'::text) AS key_1,
    count(*) AS count_1,
    public.sliding_count_agg(readings.at) AS sliding_count_agg_2,
    public.sliding_sum_agg((readings.n)::bigint, readings.at) AS sliding_sum_agg_3,
    public.sliding_cms_agg(readings.word, readings.at) AS sliding_cms_agg_4
   FROM public.readings
  WHERE (readings.mood = 'sad'::public.mood)
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text))
 LIMIT '0'::bigint
  WITH NO DATA;
ALTER TABLE ONLY public.sliding_rollup_parts ALTER COLUMN sliding_count_agg_2 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sliding_rollup_parts ALTER COLUMN sliding_sum_agg_3 SET COMPRESSION lz4;
ALTER TABLE ONLY public.sliding_rollup_parts ALTER COLUMN sliding_cms_agg_4 SET COMPRESSION lz4;
CREATE VIEW public.sliding_rollup_query AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    count(*) AS rows,
    public.sliding_count(public.sliding_count_agg(readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS count,
    public.sliding_sum(public.sliding_sum_agg((readings.n)::bigint, readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS sum,
    public.sliding_frequency(public.sliding_cms_agg(readings.word, readings.at), 'w1'::text, ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS frequency
   FROM public.readings
  WHERE (readings.mood = 'sad'::public.mood)
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text));
CREATE TABLE public.sliding_rollup_sealed (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
    key_1 timestamp with time zone,
    count_1 bigint,
    sliding_count_agg_2 public.sketch_sliding_sum,
    sliding_sum_agg_3 public.sketch_sliding_sum,
    sliding_cms_agg_4 public.sketch_sliding_cms
);
ALTER TABLE ONLY public.sliding_rollup_sealed REPLICA IDENTITY FULL;
CREATE FOREIGN TABLE public.sliding_rollup_stale (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
    key_1 timestamp with time zone,
    count_1 bigint,
    sliding_count_agg_2 public.sketch_sliding_sum,
    sliding_sum_agg_3 public.sketch_sliding_sum,
    sliding_cms_agg_4 public.sketch_sliding_cms
)
SERVER sketches_rollup;
CREATE VIEW public.sliding AS
 SELECT parts.key_1 AS day,
        CASE
            WHEN (min(parts.known) >= 1) THEN (COALESCE(sum(parts.count_1), (0)::numeric))::bigint
            ELSE NULL::bigint
        END AS rows,
        CASE
            WHEN (min(parts.known) >= 2) THEN public.sliding_count(public.sliding_merge_agg(parts.sliding_count_agg_2), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start)
            ELSE NULL::bigint
        END AS count,
        CASE
            WHEN (min(parts.known) >= 3) THEN public.sliding_sum(public.sliding_merge_agg(parts.sliding_sum_agg_3), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start)
            ELSE NULL::bigint
        END AS sum,
        CASE
            WHEN (min(parts.known) >= 4) THEN public.sliding_frequency(public.sliding_merge_agg(parts.sliding_cms_agg_4), 'w1'::text, ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start)
            ELSE NULL::bigint
        END AS frequency
   FROM ( SELECT sliding_rollup_parts.known,
            sliding_rollup_parts.key_1,
            sliding_rollup_parts.count_1,
            sliding_rollup_parts.sliding_count_agg_2,
            sliding_rollup_parts.sliding_sum_agg_3,
            sliding_rollup_parts.sliding_cms_agg_4
           FROM public.sliding_rollup_parts
          WHERE ((sliding_rollup_parts.level >= 0) AND (( SELECT min(sliding_rollup_parts_1.level) AS min
                   FROM public.sliding_rollup_parts sliding_rollup_parts_1) = '-4'::integer) AND (NOT (sliding_rollup_parts.hash IN ( SELECT sliding_rollup_parts_1.hash
                   FROM public.sliding_rollup_parts sliding_rollup_parts_1
                  WHERE (sliding_rollup_parts_1.level = '-1'::integer)))))
        UNION ALL
         SELECT sliding_rollup_sealed.known,
            sliding_rollup_sealed.key_1,
            sliding_rollup_sealed.count_1,
            sliding_rollup_sealed.sliding_count_agg_2,
            sliding_rollup_sealed.sliding_sum_agg_3,
            sliding_rollup_sealed.sliding_cms_agg_4
           FROM public.sliding_rollup_sealed
          WHERE (sliding_rollup_sealed.level >= 0)
        UNION ALL
         SELECT sliding_rollup_stale.known,
            sliding_rollup_stale.key_1,
            sliding_rollup_stale.count_1,
            sliding_rollup_stale.sliding_count_agg_2,
            sliding_rollup_stale.sliding_sum_agg_3,
            sliding_rollup_stale.sliding_cms_agg_4
           FROM public.sliding_rollup_stale
          WHERE public.sketches_rollup('public.sliding_rollup_query'::regclass)) parts
  GROUP BY parts.key_1;
CREATE VIEW public.sliding_oracle AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    count(*) AS rows,
    public.sliding_count(public.sliding_count_agg(readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS count,
    public.sliding_sum(public.sliding_sum_agg((readings.n)::bigint, readings.at), ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS sum,
    public.sliding_frequency(public.sliding_cms_agg(readings.word, readings.at), 'w1'::text, ('2025-01-01 00:00:00+00'::timestamp with time zone)::public.sketches_start) AS frequency
   FROM public.ever readings
  WHERE (readings.mood = 'sad'::public.mood)
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text));
CREATE MATERIALIZED VIEW public.widened_rollup_parts AS
 SELECT NULL::smallint AS level,
    NULL::bigint AS hash,
    NULL::timestamp with time zone AS written_at,
    NULL::smallint AS known,
    date_trunc('day'::text, readings.at, 'UTC'::text) AS key_1,
    sum(readings.n) AS sum_1,
    max(readings.id) AS max_2
   FROM public.readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text))
 LIMIT '0'::bigint
  WITH NO DATA;
CREATE VIEW public.widened_rollup_query AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    sum(readings.n) AS sum,
    max(readings.id) AS max
   FROM public.readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text));
CREATE TABLE public.widened_rollup_sealed (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
    key_1 timestamp with time zone,
    sum_1 bigint,
    max_2 integer
);
ALTER TABLE ONLY public.widened_rollup_sealed REPLICA IDENTITY FULL;
CREATE FOREIGN TABLE public.widened_rollup_stale (
    level smallint,
    hash bigint,
    written_at timestamp with time zone,
    known smallint,
    key_1 timestamp with time zone,
    sum_1 bigint,
    max_2 integer
)
SERVER sketches_rollup;
CREATE VIEW public.widened AS
 SELECT parts.key_1 AS day,
        CASE
            WHEN (min(parts.known) >= 1) THEN (sum(parts.sum_1))::bigint
            ELSE NULL::bigint
        END AS sum,
        CASE
            WHEN (min(parts.known) >= 2) THEN max(parts.max_2)
            ELSE NULL::integer
        END AS max
   FROM ( SELECT widened_rollup_parts.known,
            widened_rollup_parts.key_1,
            widened_rollup_parts.sum_1,
            widened_rollup_parts.max_2
           FROM public.widened_rollup_parts
          WHERE ((widened_rollup_parts.level >= 0) AND (( SELECT min(widened_rollup_parts_1.level) AS min
                   FROM public.widened_rollup_parts widened_rollup_parts_1) = '-4'::integer) AND (NOT (widened_rollup_parts.hash IN ( SELECT widened_rollup_parts_1.hash
                   FROM public.widened_rollup_parts widened_rollup_parts_1
                  WHERE (widened_rollup_parts_1.level = '-1'::integer)))))
        UNION ALL
         SELECT widened_rollup_sealed.known,
            widened_rollup_sealed.key_1,
            widened_rollup_sealed.sum_1,
            widened_rollup_sealed.max_2
           FROM public.widened_rollup_sealed
          WHERE (widened_rollup_sealed.level >= 0)
        UNION ALL
         SELECT widened_rollup_stale.known,
            widened_rollup_stale.key_1,
            widened_rollup_stale.sum_1,
            widened_rollup_stale.max_2
           FROM public.widened_rollup_stale
          WHERE public.sketches_rollup('public.widened_rollup_query'::regclass)) parts
  GROUP BY parts.key_1;
CREATE VIEW public.widened_oracle AS
 SELECT date_trunc('day'::text, readings.at, 'UTC'::text) AS day,
    sum(readings.n) AS sum
   FROM public.ever readings
  GROUP BY (date_trunc('day'::text, readings.at, 'UTC'::text));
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
COPY public.plain_rollup_sealed (level, hash, written_at, known, key_1, key_2, count_1, count_2, sum_3, sum_4, sum_5, sum_6, sum_7, sum_8, sum_9, count_10, count_11, sum_12, min_13, max_14, bool_and_15, bool_or_16) FROM stdin;
2	-8507972061526130554	2027-01-02 16:54:13.699566+00	16	2026-01-02	fine	175	173	17614	17614	1867.50	8725	8725	$4,403.50	04:53:34	175	175	36	w0	2026-01-02 16:36:00+00	f	t
2	-7571407181501489607	2027-01-02 16:54:13.699659+00	16	2026-01-02	sad	25	25	2666	2666	287.50	1200	1200	$666.50	00:44:26	25	25	\N	w0	2026-01-02 16:16:00+00	t	t
2	-6258254380402222030	2027-01-02 16:54:13.699662+00	16	2026-01-03	sad	25	24	2644	2644	252.50	1200	1200	$661.00	00:44:04	25	25	\N	w0	2026-01-03 16:32:00+00	t	t
2	-2252026128220647887	2027-01-02 16:54:13.699664+00	16	2026-01-01	sad	25	25	2265	2265	257.50	1150	1150	$566.25	00:37:45	25	25	\N	w0	2026-01-01 16:40:00+00	t	t
2	-2212054655681236236	2027-01-02 16:54:13.699666+00	16	2026-01-04	fine	122	121	12819	12819	1341.50	6119.5	6119.5	$3,204.75	03:33:39	122	122	\N	w0	2026-01-04 11:38:00+00	f	t
2	-1603727976077716544	2027-01-02 16:54:13.699668+00	16	2026-01-01	fine	175	173	18070	18070	1850.00	8675	8675	$4,517.50	05:01:10	175	175	\N	w0	2026-01-01 16:35:00+00	t	t
2	-1275541967260575685	2027-01-02 16:54:13.69967+00	16	2026-01-04	sad	18	18	1916	1916	216.00	858	858	$479.00	00:31:56	18	18	\N	w0	2026-01-04 11:28:00+00	t	t
2	5775805054394975885	2027-01-02 16:54:13.699671+00	16	2026-01-03	fine	175	174	17630	17630	1952.50	8675	8675	$4,407.50	04:53:50	175	175	\N	w0	2026-01-03 16:37:00+00	f	t
-2	-733228705295738561	2027-01-02 16:54:13.699675+00	0	2026-01-05	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
0	-2212054655681236236	2027-01-02 16:54:13.747219+00	16	2026-01-04	fine	53	52	5120	5120	608.50	2655.5	2655.5	$1,280.00	01:25:20	53	53	\N	w0	2026-01-04 16:38:00+00	t	t
0	-1275541967260575685	2027-01-02 16:54:13.747241+00	16	2026-01-04	sad	7	7	602	602	89.00	392	392	$150.50	00:10:02	7	7	\N	w10	2026-01-04 16:08:00+00	t	f
\.
COPY public.sketched_rollup_sealed (level, hash, written_at, known, key_1, key_2, hll_agg_1, hll_agg_2, classic_hll_agg_3, theta_agg_4, bloom_agg_5, cms_agg_6, cms_weighted_agg_7, topk_agg_8, topk_weighted_agg_9, quantile_agg_10, quantile_weighted_agg_11, sliding_hll_agg_12, sliding_minmax_agg_13, hll_merge_agg_14, theta_intersect_agg_15, cms_merge_agg_16) FROM stdin;
2	-5318605671512962936	2027-01-02 16:54:13.727398+00	16	2026-01-01 00:00:00+00	sad	\\x01010101060100060e07dd40150371a80104038eb42003037b53010002027e0a0101262ad4a235	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b01030086ff1602428849525758d99b5e62636468e9adb1b2f477bafd7f39038f86	\\x0a01020104899784bbd3b6bb9a5310400f5d1190dc88b1033a05aa00862d4b001acfdec6c876e90320889874ce2e9905e7d7583f118bad010135432c129be402cfe865ed22fa6f00b97942394cbc9d00f447ad851aa3f800779f04fd610ac8008c3b61b058e8800ee111a69b94f6db041de5f072f35c8900d522dab3e1041b0018544883bb0255001bdfe84a726a89001cbb0605	\\x0301010101280364000000000000009a9999999999b93f0100000006080a2010c013c140220000001806000022802400000180006200000210200801208040180090040001480880008400000001080080702481002109500080005760c302	\\x02010101040201010000000019000000000000000100010502010400000100040102010203020100040102040201010101010001eb14f468	\\x020101020402010200000000d90800000000000088000000a90100000000000075012e0022009300000031000000520263006a018f000000220097003e00c6003301c700000000000000bd0182016d003100b60006787d34	\\x04010102640019001102000277310200037731320200037731330200037731340200027732020002773602000277370200027738010002773001000377313001000377313101000377313501000377313601000277330100027734010002773501000277391bec10ce	\\x040101026400d9110011b302000277369f02000277329a0200027738c70100027734a301000377313297010003773133880100037731347100037731356d00037731306300027730590002773155000277373e000277393600037731363100037731312e000277332200027735e3bde560	\\x050101019a9999999999b93f190000000000000000000000000080564001002f0002c7800200021f00031300030b000209000309000306000204000204000331fe34c0	\\x050101019a9999999999b93fd9110000000000000000000000000080564001002f0063c7800200da011f009e021300fc010b00f9010900e2010900ab0206008b01040081020400f0014e199d34	\\x08010101010414ff8fc1e6afb5c5fe7fd32b650580b0b4f808de9ace1380b0b4f80837c4e00880b0b4f808fef45e0680b0b4f80886a03f1580b0b4f80888345f0380b0b4f808c496460080b0b4f808231b720280b0b4f80823f2970980b0b4f8080580b0b4f8080d80b0b4f8084680b0b4f8082b80b0b4f8080680e0e8f0110c80b0b4f8080180b0b4f8081680b0b4f8080b80b0b4f8080980f085da2c189a7a99e7	\\x07010101017b14ae47e17a843f1c30ff8fc1e6afb5c5fe7fb7ff023080b0b4f8087b3280c0d1e123f35f1430ff8fc1e6afb5c5fe7fc980012f80e0e8f0113fe581ba44	\\x01010101060100060e07dd40150371a80104038eb42003037b53010002027e0a0101262ad4a235	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000019000000000000000100010502010400000100040102010203020100040102040201010101010001eb14f468
2	-4668160103972837541	2027-01-02 16:54:13.727518+00	16	2026-01-01 00:00:00+00	fine	\\x010101010601000724b6337018acbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d0010134df8e5c0f	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860001121110126220351531521224202201152032352233021554232422a343012000985b993f	\\x0a01020104c5a1add6fdf7a0bf6d10400a22dbb71c875f01f1169ed1f69c2f0014249806c96422023a05aa00862d4b009978140f6b34c2000b317dcd84cf47007d9d7d71d24fe600f987cf780623f901ddac94899eae5700601fd87fac095100e3bb2b6b8376f004e7d7583f118bad01d9c9c92ae3096f00bbbbcbdc0ca8200171149bcdfed2a000fc9a12572316b40064afe5ec	\\x0301010101280364000000000000009a9999999999b93f010000002f7e0eaa98ea1bc574cf5e609c58eb0c29f6a4af8469018f7a620a800713e62c79a3d8e6b805d0d5430358acbd04ad126414055d189875bcb72321b9d00687c5bd3a947a	\\x020101010402010100000000ad000000000000000308071108050b0d08090d0a0f150d0c0d0c0a0a080e120e040b0f0c090b0606254a63b1	\\x02010102040201020000000096460000000000003a050000500f000000000000ea0b94037c04f00700003a0400008206fc036a07740a00007c04260458043a065a02fb040000000000004b07240822053a04ce08870b1749	\\x040101026400af0100110b00037731300b00037731310b00037731350b00037731360b000277330b000277340b000277350b000277390a000277300a000277310a00037731330a00037731340a000277360a0002773809000377313209000277320900027737777b04c1	\\x040101026400968d010011c40b0003773136ba0a0003773134a20a0003773130fb0900027734dc0900027738b00900027731fc0800027735d80800027739ba080003773131a80800027732a6080003773133fc0700027730980700027737940700027733a2050003773135ef040003773132da0400027736c128adb3	\\x050101019a9999999999b93faf01000000000000f43f0000000000b0584000002c0003ff0100029f0100035f00024f00034f00023700034f00032700022700032700022300031300031300022700021300031300021300031300021300031300022700020f0003090003090002090003090002090003130003090002090003090002090003090002090003130002090003090002090003090002090003090002130002090003090002050003040002040002040003090003040002040003040002040003040002040003090003040002040002040003040002040003040002090002040003040002040003040002040003040002b631bf50	\\x050101019a9999999999b93f968d01000000000000f43f0000000000b0584000002c009c02ff0100f5029f0100b9035f00ee014f005a4f007437009e024f00b90127007a2700a4032700fa01230093011300b9011300da0127007413005a1300ee011300b9031300f50213009c02130063270084020f00d9020900ec010900a301090099020900b1020900f0011300c4020900ce010900c2020900b0010900e90109009f0109008f021300d0010900aa030900ac0109009c04090095010900e50209008b011300e1020900ee0209009e010500db020400bb010400e1020400ab020900e5020400950104009c040400ac010400aa030400d0010400e2010900ea0204006b0400b0010400c2020400ce010400c4020400f9010900b102040099020400a3010400ec010400f5010400bc0204008101992fe9ac	\\x08010101010432ffd5c7f5b0b5c5fe7f89d39c0180c6868f018ca7aa0180c6868f0187d1790380c6868f013c122e0080c6868f013d42010280c6868f0111662a0480c6868f01b72ac506808c8d9e02ed11010080c6868f0174b97d0180c6868f011d80c6868f0105808c8d9e022c80c6868f010280eaade9071b80c6868f011c80989abc043e80c6868f0125808c8d9e021280d293ad031880c6868f013980c6868f010f80c6868f011480d293ad030a80d293ad0364808c8d9e020b80f6ba870a1680c6868f011e80a4a7da064380c6868f0101808c8d9e023b808c8d9e022980c6868f0126808c8d9e023180dea0cb050880c6868f015780b0b4f80806808c8d9e025880f6ba870a2b80b0b4f8084680909de91a2380b0b4f8080380909de91a5680e0e8f0112780b0b4f8084e80b0b4f80813808c8d9e023d808c8d9e022d80c6868f010080c6868f013c80989abc040ebf54cd31	\\x07010101017b14ae47e17a843f1e2dffd5c7f5b0b5c5fe7ff9fb172d80c6868f018d072f80c6868f0185ff03382dffd5c7f5b0b5c5fe7f8784082d80d293ad03ad012d80a4a7da06052e80c8ceb40d0b2d80a4a7da06072d80a4a7da067d2c80c29987300dd1909f70	\\x010101010601000724b6337018acbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d0010134df8e5c0f	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x020101010402010100000000ad000000000000000308071108050b0d08090d0a0f150d0c0d0c0a0a080e120e040b0f0c090b0606254a63b1
2	5829607201303763150	2027-01-02 16:54:13.727524+00	16	2026-01-03 00:00:00+00	fine	\\x010101010601000725b633701aacbd75fb1250090e401630c0490a06850da041b9010704dd2349be03034ea201030206d00101340298eb84	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860001021110126220351531521224202201152032353233021554232422a343012000ade6dbe2	\\x0a01020104c5a1add6fdf7a0bf6d10400a22dbb71c875f01f1169ed1f69c2f0014249806c96422023a05aa00862d4b009978140f6b34c2000b317dcd84cf47007d9d7d71d24fe600f987cf780623f901ddac94899eae5700601fd87fac095100e3bb2b6b8376f004e7d7583f118bad01d9c9c92ae3096f00bbbbcbdc0ca8200171149bcdfed2a000fc9a12572316b40064afe5ec	\\x0301010101280364000000000000009a9999999999b93f010000002f5e0e2a98ea1bc574ef5e609c58ef0c29f6a4afc469018f7a620a800713e62c79a3d8e6b805d0d5430358acbd04ad126414055d189875bcb72b21b9d00687c5005d3174	\\x020101010402010100000000ae000000000000000407071408060c0c06070c0c11130f0a100a08080c0d0f1006090d0e0a0b060776fbe2d6	\\x020101020402010200000000de4400000000000087030000c10d0000000000003e0ed403830350070000f2030000ef062303ad08b9090000830364047f0288090e043f04000000000000760804062305f2035b07c42ca69b	\\x040101026400af0100110b000277310b00037731320b00037731330b000277320b000277330b000277370b000277380a000277300a00037731300a00037731310a00037731340a00037731350a000277350a000277360a0002773909000377313609000277348b1dcb47	\\x040101026400de890100118b0d00027731a30a0003773130d10900027737b7090003773135ee080003773132e4080003773133bf08000277348e0800027736880800027738f2070003773131d4070002773387070003773134830700027735ae060003773136a30600027730e10500027732ff040002773917ff89a6	\\x050101019a9999999999b93faf01000000000000d03f0000000000c0584000002c0002ff040003df010002ef0100024f00034f00032f00022700032700022700034f00031f00021300031300021300031300021300032700021300031300021300031300021300030d00021300020900030900020900030900030900020900031300030900020900030900020900030900020900031300030900020900020900030900020900030900020e000204000304000204000304000204000304000209000304000204000304000204000304000204000309000304000204000304000204000204000304000209000204000304000204000393d9bae6	\\x050101019a9999999999b93fde8901000000000000d03f0000000000c0584000002c00ad01ff04009a02df0100e201ef0100514f008d024f00e1022f00ab022700e9022700870127009b024f00ca021f008c021300a3021300e2021300a6011300f2011300a6012700b8011300dd03130088021300d702130092011300ce020d00fc011300a00109008d020900510900a8030900a9030900a9010900c1021300a9040900c5010900950209007d09007e090095020900b7021300c7010900c6010900fe010900bb020900bd01090098020900dc020e00620400f60204009b020400a40204003b04007c04003b0900cb030400c40104009d010400b101040092030400ab010400de020900a7030400c6010400c7010400130400ae020400cb0204005c09006a0400f5020400d80204008902264c934a	\\x08010101010430ffb9f0deacb0c5fe7f369bab02808c8d9e024278520280c6868f017686961280c6868f01e8935b0180c6868f0144944e0080c6868f01d572a00180c6868f01cd5b520180c6868f01cbc7840b808c8d9e026152ca0480bcc1960b5880c6868f0125808c8d9e023180d293ad030f80d293ad030780c6868f015780989abc041b80c6868f010c80d293ad032680c6868f012980c6868f0123808c8d9e021880c6868f010180c6868f014380c6868f011780c6868f011680c6868f012c80c6868f0103808c8d9e021e808c8d9e021480a4a7da060980c6868f010b80d293ad036480989abc041d80989abc0439808c8d9e0256808c8d9e021280d293ad033e8082c8a50c2780b0b4f8084e80b0b4f80813808c8d9e023d808c8d9e022d80c6868f010080c6868f013c80989abc040e8082c8a50c1c80f085da2c0a80909de91a3b64a2f543	\\x07010101017b14ae47e17a843f252dffb9f0deacb0c5fe7fdffb172d808c8d9e02d7053080d6a3f81be9ff0133809ef2ac2907222dffb9f0deacb0c5fe7fa184082e80d293ad034b2e80c8ceb40d3b2d80a4a7da06079b1a47fc	\\x010101010601000725b633701aacbd75fb1250090e401630c0490a06850da041b9010704dd2349be03034ea201030206d00101340298eb84	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x020101010402010100000000ae000000000000000407071408060c0c06070c0c11130f0a100a08080c0d0f1006090d0e0a0b060776fbe2d6
2	5957342703868088272	2027-01-02 16:54:13.727527+00	16	2026-01-04 00:00:00+00	sad	\\x010101010601000708050cc3ca54010302147c020205110202291400010137010134bf32fdde	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b01030086ff0f034711499a6a492337566de6d1c2aba7e72f2177b6a2	\\x0a0102010493e4ebfeaa8bacf9131040e2dacf9fcdeabe0488cefa3e571f2e0136543c8251dba1021d356c11d0ab3d0ca97af9e5c80404017f5409095601890959b866420ad85c01dc165467291d79017683d73a1fc7fa05604424dc40409501f9f086a22e954f0010c749a6999c950bc7061c37c50abf05112235fd30916307f6e709588962840dbf4d2a3160ef0d17f241975f	\\x0301010101280364000000000000009a9999999999b93f010000000010002088021040204202009440000001c4000900080000580000000100060401801000000000000001000018000100600001400000450814012000c0000080b7978fc1	\\x02010101040201010000000012000000000000000001000101010102020100020102020103020002010100010201020000010101c0ea5ad2	\\x0201010204020102000000007c07000000000000c2000000d100000000000000d3019400b9008e000000ad0000003900c40091004a000000b900cb008900a6002b0009000000000000000f01d2006700ad00560132ffb6f0	\\x040101026400120011020002773801000277300100027731010003773130010003773131010003773132010003773133010003773134010003773135010003773136010002773201000277330100027734010002773501000277360100027737010002773996d3bdef	\\x040101026400fc0e0011cb010003773133c40100027730c2010003773134b90100027735ad010003773131a10100037731359401000277338901000277398801000377313287010002773867000377313035000277312b000277361500037731360e0002773209000277340500027737a7facbc4	\\x050101019a9999999999b93f120000000000001840000000000000584001002f00022f00021300020f0002090002090002080001040002040002040001ade4ad99	\\x050101019a9999999999b93ffc0e0000000000001840000000000000584001002f00752f00be01130084020f005c0900a6010900ed010800b9010400d40104009c020400ad019fd8733c	\\x08010101010410ffdfdaf8afaec5fe7fd32b650580b0b4f8083678e50a80b0b4f8087ce4fc0c80b0b4f8088ca7aa0180b0b4f80874b97d0180b0b4f808221b180280b0b4f808ec45610380b0b4f808a9be940f80b0b4f80854744d1980b0b4f8081480b0b4f8081680e0e8f0115780b0b4f8080680e0e8f0110580b0b4f8082580b0b4f808076017bc42	\\x07010101017b14ae47e17a843f1431ffdfdaf8afaec5fe7fdfbf013180b0b4f8082b2131ffdfdaf8afaec5fe7fa1403080e0e8f011112f80909de91a0d2f80909de91a1b5aa3a4dd	\\x010101010601000708050cc3ca54010302147c020205110202291400010137010134bf32fdde	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000012000000000000000001000101010102020100020102020103020002010100010201020000010101c0ea5ad2
2	6459255141460140289	2027-01-02 16:54:13.727529+00	16	2026-01-04 00:00:00+00	fine	\\x010101010601000623b633701aa8bd65fb1350090e401631c0490a06850da041b90106045d24491703034ea201030206d0c7e719d0	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860001121110126220311531521204202201152032343233021554232122a3330120009c99a495	\\x0a01020104989eeede918b89f46b10400a22dbb71c875f01f1169ed1f69c2f0014249806c96422023a05aa00862d4b00a4a991dcef030a0176254dead872df02ddac94899eae570043db03eb2f804105e7d7583f118bad01d9c9c92ae3096f00bbbbcbdc0ca8200171149bcdfed2a000fc9a12572316b400cfe865ed22fa6f0095a61b55928a110024d326e4b9318c00da2b5046	\\x0301010101280364000000000000009a9999999999b93f010000002f7e0eaa98e81bc554af5e609c58ef0c29b6a4aec461018f3a620a800713e22879a3d8e6b805d0d5430358acb504ac124414055d189874bca72b21b9d00687c5d69e41b2	\\x02010101040201010000000079000000000000000204050c0502090b04050a070d0f09080a08080506090f0a0208090806070604936672f9	\\x020101020402010200000000133200000000000092020000250800000000000032084d032903e2050000a1030000550582035a067d0400002903fb02ee012a061b022103000000000000e106bc060103a103df057ea5824d	\\x0401010264007a00110800027731080003773133080002773307000277300700037731300700037731310700037731320700037731340700037731350700037731360700027732070002773407000277350700027736070002773707000277380700027739c99d32fb	\\x04010102640093640011f40700027737a80700027738a1070003773131820700027730cd0600027733ba0600027732b9060003773132a90600027735a1060002773481060003773130fb05000377313392050003773134f10400027731b60400037731359b04000277368c040003773136ee03000277391289dbff	\\x050101019a9999999999b93f7a000000000000f03f0000000000f0584000002c00019f0200029f0100026f00029f0100023f00022700022700022700012700022700013b00011300021300021300021300021300021300022700021300011300021300011100020900010900021300020900020900020900020900020900020900011300010900020900010900020900020900020900021300020900020900020900010900020900010600020900020400020400020400020400020400020400020900010400020400010400020400010400020400010900020400020400020400020400020400010400020900020400010400024b483212	\\x050101019a9999999999b93f9364000000000000f03f0000000000f0584000002c007d9f02008d039f0100b8016f00f7029f01009b013f003f27009f012700e9012700502700cd0127007a3b00411300bc011300ab021300c701130089021300df011300f4012700ec011300251300f1011300c9011100830209003709004f13007b0900ae020900b4010900670900fa010900d30209002c1300770900d90109005f0900460900c4010900e6020900e40113003e090081010900780900650900bf01090057060093020900a1010400bd0104008f020400fe010400b70104007904006b0900d0010400690400690400de010400720400e0020400180900a9010400e501040098020400bb010400c10104009a010400ca0209008d0204005d0400dd013c8f27ea	\\x0801010101042effd3cddaadaec5fe7f8ca7aa0180c6868f0189d39c01808c8d9e02ac8e120780c6868f01cde1370e80c6868f014827cd0780c6868f01fd3ffc0b80c6868f0130e9fa0080c6868f017ce4fc0c80c6868f01a17bc004808c8d9e020b80c6868f010e80989abc042680b0b4f8081380d293ad0307808c8d9e020d808c8d9e021780c6868f014e80d293ad031d80c6868f0105808c8d9e022c80c6868f010280c6868f012780a4a7da061b808c8d9e021e80d293ad033e80c6868f0125808c8d9e0212808c8d9e025680d293ad030f80c6868f011480d293ad030a80c6868f010880b0b4f8080480dea0cb051680d293ad030380989abc044380c6868f0101808c8d9e023b80c6868f012380c6868f012980d293ad033180e0e8f0115880c6868f010680d293ad034680dea0cb052b808490cb185768ed1e74	\\x07010101017b14ae47e17a843f332dffd3cddaadaec5fe7ff7fa173080c6868f011b2d808c8d9e02cd072e80c6868f01e10131809ef2ac290531809ef2ac29f77f372dffd3cddaadaec5fe7f8985082c80dea0cb054f2d80a4a7da061d2d80a4a7da060b2d80a4a7da06052d80a4a7da067f2d80a4a7da06050ac5d0c2	\\x010101010601000623b633701aa8bd65fb1350090e401631c0490a06850da041b90106045d24491703034ea201030206d0c7e719d0	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000079000000000000000204050c0502090b04050a070d0f09080a08080506090f0a0208090806070604936672f9
2	6477943900980676255	2027-01-02 16:54:13.727596+00	16	2026-01-03 00:00:00+00	sad	\\x01010101060100040a06d251d1341a010705410700be010002022b0c2ea0ba00	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b01030086ff1503440a1d59c2d0d1938994aa61e1d42d8c29b56b68d5cbb50bef4ae678	\\x0a01020104c3a0b48eda8edea93310400a22dbb71c875f01c53375c2b57f33113e3b0450b4d8ed08480e5da9d8cef300caa87266114aa3041658798afeb9cc01a6ec49d776da290ffce4b9a485e54e006ebf92a61286b0037ffd242574a31303a70dc18ad9695403f16e3a09473703018543d4a1f79a5407739e699788deda0025b17bbf97a52303ebfe0335607b6f00ba16f889	\\x0301010101280364000000000000009a9999999999b93f010000002922008a88280000000c0c401400c0002010000080000008300000000402c0003801406600010090420050a02100040204100500180820800000019800020304351f41f1	\\x02010101040201010000000018000000000000000000010201000303000201020203010303010400000206000003020000010101a8d5b9c5	\\x020101020402010200000000540a000000000000cc0000004501000000000000ec0200002d0190000000d40000004601c100bf00310100002d01b3002c009201f4009000000000000000430013010b01d400cc00a03e1dc4	\\x0401010264001900110200027730020003773130020003773131020003773135020003773136020002773402000277350200027736010002773101000377313201000377313301000377313401000277320100027733010002773701000277380100027739aa02f209	\\x040101026400d4140010ae020003773135ad02000277358b020003773130f9010003773136f40100027736d4010003773131cc010003773134c10100027730b30100037731339001000277346400027737520002773238000277312f00037731322c00027739140002773862159d36	\\x050101019a9999999999b93f190000000000001040000000000080574001002f0003370002170003110003090002090002090003040002040002040003eb1c790e	\\x050101019a9999999999b93fd4140000000000001040000000000080574001002f00a8033700c30117008d041100c2030900470900130900f2020400e4010400b2010400b801660ff286	\\x08010101010413fffff6edadb0c5fe7f721e070180b0b4f8086152ca0480b0b4f8084278520280b0b4f80868cc080480b0b4f808366b7a0480b0b4f808ab68ef0d80b0b4f80849092d0180b0b4f808a279720780b0b4f8086abb330180e0e8f0111c80e0e8f0111780e0e8f0110b80b0b4f8080080b0b4f8080780b0b4f8081d80e0e8f0113e80b0b4f8080f80b0b4f8080c80b0b4f80805db1120df	\\x07010101017b14ae47e17a843f1333fffff6edadb0c5fe7ff92f3380c0d1e123071433fffff6edadb0c5fe7f87102f80b0b4f808df01764cbbda	\\x01010101060100040a06d251d1341a010705410700be010002022b0c2ea0ba00	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000018000000000000000000010201000303000201020203010303010400000206000003020000010101a8d5b9c5
2	7419699450749008887	2027-01-02 16:54:13.727598+00	16	2026-01-02 00:00:00+00	sad	\\x01010101060100040905d2a935901d0b06c71224cd950303038c97010202dd05d764b96e	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b01030086ff1803440a1d419a44c9134852aa5dc598854b1831a5cfa95cd30a8ebc5dbbe5950d	\\x0a01020104a3a9adfdcbddb0c3421040fb38798913248f0103dea789e7742d0fd13e2f67d76dd6011263974e653910042cd86c014f9fdd04480e5da9d8cef30092050859c0c7f6007ea1f5ddf32dd60251acdfde3bbb300141a46c4cbae93704f95fa90b0c54d303a8aa8a47df8f19023240e1904b59fb0511abd681a5067c006aa44c4b986bff03f8afe2c496ecc3006af6e6b5	\\x0301010101280364000000000000009a9999999999b93f01000000053400a088800880008014000800e008011004088420000b000008800403402040010002200040400302408005042c120400011100002010020201810006000077e3c6bf	\\x020101010402010100000000190000000000000001020201000101020102060001030200010100020104040100010301020102017ece2bdb	\\x0201010204020102000000006a0a000000000000650000009201000000000000ca00c900f1002a010000500100004001220113016e010000f1000b007d0001013a014e00000000000000e90028016b0050012e0166f63d57	\\x04010102640019001102000277300200027731020003773131020003773132020003773136020002773502000277360200027737010003773130010003773133010003773134010003773135010002773201000277330100027734010002773801000277399acecd65	\\x040101026400ea140011d0020003773131ba0200027736a20200027730f10100027735d8010003773136c90100027733c5010003773132ad01000277379601000277317d000277396b00037731306500037731345400037731354e0002773424000277380b00037731330600027732fb88fbbf	\\x050101019a9999999999b93f190000000000000040000000000000574001002f00024f00031b0002130002090003090003090002050003040003040002f875ba21	\\x050101019a9999999999b93fea140000000000000040000000000000574001002f00674f0084041b00c7011300e9010900a0020900e8010900de010500f8020400ab030400461d1627b4	\\x08010101010414ff9fb6a6f3b2c5fe7fa279720780b0b4f80849092d0180b0b4f808ab68ef0d80b0b4f808366b7a0480b0b4f80868cc080480b0b4f8084278520280b0b4f8086152ca0480b0b4f808721e070180b0b4f808af1cc20280b0b4f8081b80e0e8f0111e80e0e8f0111d80909de91a2c80e0e8f0113d80b0b4f8080e80b0b4f8082d80b0b4f8080c80b0b4f8080580b0b4f8080780b0b4f80825655f775f	\\x07010101017b14ae47e17a843f2331ff9fb6a6f3b2c5fe7fd7bf013080b0b4f808153080b0b4f808633380d0eeca3efb1f1a31ff9fb6a6f3b2c5fe7fa9402f80909de91a0d2f80909de91a07e2777ce3	\\x01010101060100040905d2a935901d0b06c71224cd950303038c97010202dd05d764b96e	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x020101010402010100000000190000000000000001020201000101020102060001030200010100020104040100010301020102017ece2bdb
2	8068594568146214278	2027-01-02 16:54:13.7276+00	16	2026-01-02 00:00:00+00	fine	\\x010101010601000725b633701aacbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d00101349ea99fe1	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860001121110126220351531521224202201152032353233021554232422a3430120002ecff4bb	\\x0a01020104c5a1add6fdf7a0bf6d10400a22dbb71c875f01f1169ed1f69c2f0014249806c96422023a05aa00862d4b009978140f6b34c2000b317dcd84cf47007d9d7d71d24fe600f987cf780623f901ddac94899eae5700601fd87fac095100e3bb2b6b8376f004e7d7583f118bad01d9c9c92ae3096f00bbbbcbdc0ca8200171149bcdfed2a000fc9a12572316b40064afe5ec	\\x0301010101280364000000000000009a9999999999b93f010000002f7e0eaa98ea1bc574ef5e609c58ef0c29f6a4afc469018f7a620a800713e62c79a3d8e6b80590d5430358acbd04ad126414055d189875bcb52b21b9d00287c54bb6f55b	\\x020101010402010100000000ad000000000000000306061209040f0e0508080c11140e0e120c0c080b0b110f050b0c0c070a06065612137f	\\x020101020402010200000000ce44000000000000e0040000bd0b000000000000720b3704bf020f0900008d0400009707c704cf07fa060000bf029c03b604cb080d04b204000000000000e007510864038d0417093c3e4232	\\x040101026400af0100110b00037731300b00037731340b000277320b000277340b000277390a000277300a000277310a00037731310a00037731320a00037731330a00037731350a00037731360a000277330a000277350a000277360a000277370a00027738e6a2c7fa	\\x040101026400ce89010011e0090003773134c70900027730c30900027738b60900027739b209000277348d090003773131f2080003773135d90800027737b708000277338d0800027736d40700037731369c0700037731338a0700027732e4060003773130a606000277319d060003773132bf05000277352b147ec4	\\x050101019a9999999999b93faf01000000000000e83f0000000000e0584000002c00039f0400037f00034f00024f00034700022700032700024f00022700032700021700031300021300031300032700031300021300031300021300031300021300031d000309000209000309000309000209000309000213000209000309000209000309000209000309000213000209000209000309000209000309000209000313000307000204000304000204000304000204000209000204000304000204000304000204000304000209000204000304000204000204000304000204000309000304000204000304000204000304000295619045	\\x050101019a9999999999b93fce8901000000000000e83f0000000000e0584000002c00ef029f0400b4017f00a5034f007b4f00bb0147004f2700a102270083024f00f1012700eb012700ec011700a2021300f401130083021300e0022700e4031300bc011300bf021300be01130097021300cd011300ec021d00eb0209003f090094020900de010900f7020900aa0209008d031300dd010900c00109008d020900b0030900ca020900a4010900c101130098020900e5010900860209009c020900c4010900e0020900ff011300e4010700690400c6020400d40104007e0400790400b70109008f020400fe010400a1010400d403040093020400ae010400bf010900780400ac0104003e0400ed010400ad030400e6020400fb010900c6010400d90104008e020400a601040080020400d302fdf9b727	\\x08010101010433ff879ceaeeb2c5fe7f1c8e530380c6868f01fba2700380c6868f01ebd8b60180c6868f01f94f2a03808c8d9e02c496460080c6868f0125f8180180c6868f010496a20680c6868f01d5d21a0280c6868f014406fb0680c6868f011680c6868f011e808c8d9e020380c6868f012c808c8d9e021780c6868f014380c6868f010180c6868f0118808c8d9e022380c6868f012980c6868f0126808c8d9e0231808c8d9e021b80d293ad030880c6868f015780c6868f010780d293ad030f808c8d9e020d808c8d9e020680c6868f012580c6868f0158808c8d9e0202808c8d9e024680dea0cb052b80c6868f011180c0d1e1233b80e0e8f0111280dea0cb056480d293ad030a80dea0cb0539808c8d9e025680dea0cb053e80989abc041c80eaade9072780dea0cb051d80d293ad034e80b0b4f8081380989abc042d80c6868f010080c6868f013c80a4a7da060e80b0b4f8083df16f3fc2	\\x07010101017b14ae47e17a843f252fff879ceaeeb2c5fe7ffbfe052e80c6868f01db032e80c6868f0195013180facad222fb7f382fff879ceaeeb2c5fe7f8581022c80d293ad03c9022d80a4a7da06052d80a4a7da060f2d80a4a7da06052d80a4a7da067b2c80c299873007094bb9f2	\\x010101010601000725b633701aacbd75fb1350090e401631c0490a06850da041b9010704dd2349be03034ea201030206d00101349ea99fe1	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x020101010402010100000000ad000000000000000306061209040f0e0508080c11140e0e120c0c080b0b110f050b0c0c070a06065612137f
-2	7728654850442639489	2027-01-02 16:54:13.727605+00	0	2026-01-05 00:00:00+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
0	5957342703868088272	2027-01-02 16:54:13.747618+00	16	2026-01-04 00:00:00+00	sad	\\x0101010106000006030ac496465e842b6419ed190104fef45e04010437c4e002000104de9ace05010486a03f031a4e9483	\\x010101020c0000050510633a8e3cb54282a49052d6111538350700000104e2ee60040104078b2f04dddcc750	\\x0b01030086ff070252585e6277bafd99a37b45	\\x0a010201040007400f5d1190dc88b1033a05aa00862d4b00f14c7994ddc5840e91aefb07b648bb15d2d6266153a1f0113e63ad623175f503dcca1538122e280a4c6dacb1	\\x0301010100280364000000000000009a9999999999b93f010000000700000000000000070000002b23e5bba53be6b86e3b1321c22c2b2e49c2f64dafc6b9ce38f7f4556c33b938197207afed3faf	\\x02010101040201010000000007000000000000000000000101000200000000010000010100000000010000020100000101010000e864efbc	\\x0201010204020101000000005a02000000000000a300b80000006d4f001e000000000025b80000001e10002500000000005d00f2b5fccf17	\\x040101026400070007010003773130010003773134010003773135010003773136010002773301000277340100027739df70d2cb	\\x040101026400da040007b8010003773136a30100037731345d00037731304f0002773325000277341e000277391000037731357e17f943	\\x050101019a9999999999b93f070000000000003040000000000000584001002f00011300011900010900010800010900010400018e9d3db6	\\x050101019a9999999999b93fda040000000000003040000000000000584001002f005d13001e1900b8010900100800a30109002504004f0c7398d4	\\x08010101010407ff8fecadf1adc5fe7f231b720280b0b4f808c496460080b0b4f80888345f0380b0b4f80886a03f1580b0b4f808fef45e0680b0b4f80837c4e00880b0b4f808de9ace13f3a25900	\\x07010101017b14ae47e17a843f1430ff8fecadf1adc5fe7fb9ff023080b0b4f808691b30ff8fecadf1adc5fe7fc780012f80e0e8f011252f80909de91a1b0e456068	\\x0101010106000006030ac496465e842b6419ed190104fef45e04010437c4e002000104de9ace05010486a03f031a4e9483	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x02010101040201010000000007000000000000000000000101000200000000010000010100000000010000020100000101010000e864efbc
0	6459255141460140289	2027-01-02 16:54:13.747634+00	16	2026-01-04 00:00:00+00	fine	\\x010101010601000714a2122010243c14ba0e06260b8741c7b003038c96010202490c01015300010134c61db333	\\x010101020c000005091c633a4e9e5a019bce6c5c9b3cd10ea5ac03b0a54399648c7504270f0102076ddb804503e305030a013965ec731ac01fd01a0207e2ee6067063e140104078b2f04f3cb6b97	\\x0b010300860001001110020220350501521224002201122031152230000504030001a240001000a6da33f7	\\x0a01020104cabf89db89b2d38d5d10400a22dbb71c875f01f1169ed1f69c2f00e7a15616bac62f030b317dcd84cf47007d9d7d71d24fe60036543c8251dba102ca9384aa94019e06d9c9c92ae3096f00bbbbcbdc0ca8200160f907ce0d4d2304fb43339c8c7ef6048e505d4f8a1195037ea1f5ddf32dd602ba01752f5d54d60097aa6aafde665a00ba64c7000d9ba100dd1c9814	\\x0301010101280364000000000000009a9999999999b93f010000002d52082a880a008024c358601c184a040942842d0409018360020a800010640c792200c40001d0c0430310242d042d1020040515188820b4320221b9100687045c67aa8c	\\x020101010402010100000000340000000000000001030208030304030202030304040304050304030305060301020505030201017bb2e8ac	\\x02010102040201020000000000140000000000009a010000b803000000000000e6010a01d200840100004d0100005303d101f702d9010000d2005501b70053013202b6010000000000002003f2020b004d01a4023ae4a490	\\x04010102640035001104000377313104000377313204000277320400027736040002773703000277300300027731030003773133030003773134030003773136030002773403000277350300027738030002773902000377313002000377313502000277336b5ad4cb	\\x04010102640080280011b20400027736df0300027738d10300027730b603000277349a030003773134e10200027731d5020003773133cd020003773131c1020003773132a102000277328a0200027733d20100027735cd0100027737b70100027739860100037731357800037731360b0003773130ca67d4b1	\\x050101019a9999999999b93f35000000000000f03f0000000000f0584000002c00019f0200018f0200019f0100016700012700012700012700012700013b00011300012700012700013b00011300011300011300011100010900010900011300011300011300010900010900011300010900010900010900011300012700011300010900010900010600010900010900010900010900010900010400010400010400010400010400010400010e0001090001090001040001090001040001040001b555e85b	\\x050101019a9999999999b93f8028000000000000f03f0000000000f0584000002c008b019f0200508f020096019f0100796700cc0127003a2700bc0127007d2700493b00461300ad0127009a012700243b002e1300880113001813008f011100720900330900691300d001270075090054090086011300340900b90109005209005713006527002b1300b6010900b70109000b06005f09007709002c0900510900130900450400150400140400370400530400c90104002f0e00c40109002d09000604007809004104003504007a1cc3d8da	\\x0801010101041cffebc4d3eaadc5fe7f7816d60780c6868f01c120fc0280c6868f01b3cfc01380c6868f01b751bd0780c6868f01069f310580c6868f01bc439108808c8d9e0249092d0180c6868f019e72f00680c6868f014626750480c6868f011480c6868f010580989abc0412808c8d9e020b808c8d9e020c80c6868f016480d293ad030a80c6868f011d80d293ad030f80c6868f013980a4a7da062580c6868f013e80989abc041c80c6868f011b808c8d9e0207808c8d9e020280c6868f011180eaade9070480c6868f010db45f8b16	\\x07010101017b14ae47e17a843f2b2effebc4d3eaadc5fe7fe9fd0b2f80c6868f01fd012e80c6868f017b3280b2fc9d150931809ef2ac29f77f232effebc4d3eaadc5fe7f9782042c80d293ad03a7022d80a4a7da067f2d80a4a7da06051bcd6071	\\x010101010601000714a2122010243c14ba0e06260b8741c7b003038c96010202490c01015300010134c61db333	\\x0a0102010e000140e56b61eec88044206d8ca3c9	\\x020101010402010100000000340000000000000001030208030304030202030304040304050304030305060301020505030201017bb2e8ac
\.
COPY public.sliding_rollup_sealed (level, hash, written_at, known, key_1, count_1, sliding_count_agg_2, sliding_sum_agg_3, sliding_cms_agg_4) FROM stdin;
2	-5184938128565148521	2027-01-02 16:54:13.737218+00	4	2026-01-04 00:00:00+00	18	\\x06010101017b14ae47e17a843f007080ffdfdaf8afaec5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f80808ca55c3	\\x06010101017b14ae47e17a843f017080ffdfdaf8afaec5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088b0100ffdfdaf8afaec5fe7f470080b0b4f8080e0080b0b4f808cb010080b0b4f808050080b0b4f808350080b0b4f80888010080b0b4f8082b0080b0b4f808c4010080b0b4f808ad010080b0b4f808b9010080b0b4f808150080b0b4f808670080b0b4f808090080b0b4f808a1010080b0b4f80889010080b0b4f80894010080b0b4f808c2010080b0b4f80840a5aebf6d	\\x09010102019a9999999999c93f09030011078b2fce4fb03a0a4af59e3b759e8015e2ee602ad472c115afcc4fd39c3d8824013965ed589cf626eeac7f42a9f38d2b6ddb804c8030b548b3de63c2e98ed57faa65472936a2609a7d441fc6727eacb35be03cbb65ab98cce736d6f5d831d4d47ce9e481007d18e5633a8eb4e00a90e9dda493f4c7c8d7ecce6a3882e85566f38e8ea0846ebfebfb0a000000140000001e00000028000000320000003c0000004d00000057000000610000006b000000750000007f00000089000000930000009d000000a7000000b100000080ff9fcf9d9bafc5fe7f80ff8fb2b480afc5fe7f80ffbfe6ac89afc5fe7f80ffafc9c3eeaec5fe7f80ffff94cbe5aec5fe7f80ffdffdbbf7aec5fe7f80ffdfdaf8afaec5fe7f8080b0fafe970180ffeff7e1caaec5fe7f80ff9facdad3aec5fe7f80ffcfe0d2dcaec5fe7f80ffbfc3e9c1aec5fe7f80ffef9aa592afc5fe7f80ffcf8396a4afc5fe7f80ffafec86b6afc5fe7f80ffffb78eadafc5fe7f80ffdfa0ffbeafc5fe7f80ff8f8ff1b8aec5fe7feced2ce7
2	-1586611695941930390	2027-01-02 16:54:13.737306+00	4	2026-01-01 00:00:00+00	25	\\x06010101017b14ae47e17a843f009a0180ff8fc1e6afb5c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808b91122ed	\\x06010101017b14ae47e17a843f019a0180ff8fc1e6afb5c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808b70100ff8fc1e6afb5c5fe7f470080b0b4f808a3010080b0b4f8084f0080b0b4f8081e0080b0b4f808100080b0b4f808250080b0b4f8085d0080b0b4f808b8010080b0b4f808630080b0b4f808310080b0b4f808220080b0b4f808360080b0b4f8086d0080b0b4f808c7010080b0b4f808710080b0b4f8083e0080b0b4f8082e0080b0b4f808410080b0b4f808770080b0b4f808d0010080b0b4f808790080b0b4f808450080b0b4f808340080b0b4f808460080b0b4f8087b729b49f1	\\x09010102019a9999999999c93f09030011078b2fce4fb03a0a4af59e3b759e8015e2ee602ad472c115afcc4fd39c3d8824013965ed589cf626eeac7f42a9f38d2b6ddb804c8030b548b3de63c2e98ed57faa65472936a2609a7d441fc6727eacb35be03cbb65ab98cce736d6f5d831d4d47ce9e481007d18e5633a8eb4e00a90e9dda493f4c7c8d7ecce6a3882e85566f38e8ea0846ebfebfb0a000000140000001e0000002800000039000000430000005400000065000000760000008700000098000000a2000000ac000000b6000000c0000000d1000000e200000080ffffe983a4b6c5fe7f80ffefcc9a89b6c5fe7f80ff9f819392b6c5fe7f80ff8fe4a9f7b5c5fe7f80ffdfafb1eeb5c5fe7f8080b0fafe970180ffbf98a280b6c5fe7f80ffbff5deb8b5c5fe7f8080b0fafe970180ffcf92c8d3b5c5fe7f8080b0fafe970180ffffc6c0dcb5c5fe7f8080b0fafe970180ffaffbb8e5b5c5fe7f8080b0fafe970180ff9fdecfcab5c5fe7f8080b0fafe970180ffcfb58b9bb6c5fe7f80ffaf9efcacb6c5fe7f80ff8f87edbeb6c5fe7f80ffdfd2f4b5b6c5fe7f80ff8fc1e6afb5c5fe7f8080b0fafe970180ffefa9d7c1b5c5fe7f8080b0fafe97015cc76640
2	6436341578096463342	2027-01-02 16:54:13.737309+00	4	2026-01-02 00:00:00+00	25	\\x06010101017b14ae47e17a843f009a0180ff9fb6a6f3b2c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808c657e86e	\\x06010101017b14ae47e17a843f019a0180ff9fb6a6f3b2c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808bd0100ff9fb6a6f3b2c5fe7f7a0080b0b4f808180080b0b4f808ac010080b0b4f80890010080b0b4f80897010080b0b4f808c1010080b0b4f8083b0080b0b4f808ab010080b0b4f8086b0080b0b4f8084e0080b0b4f808540080b0b4f8087d0080b0b4f808c9010080b0b4f808650080b0b4f808240080b0b4f808060080b0b4f8080b0080b0b4f808330080b0b4f8087e0080b0b4f808190080b0b4f808aa010080b0b4f8088b010080b0b4f8088f010080b0b4f808b6010080b0b4f8082d20ddbc58	\\x09010102019a9999999999c93f09030011078b2fce4fb03a0a4af59e3b759e8015e2ee602ad472c115afcc4fd39c3d8824013965ed589cf626eeac7f42a9f38d2b6ddb804c8030b548b3de63c2e98ed57faa65472936a2609a7d441fc6727eacb35be03cbb65ab98cce736d6f5d831d4d47ce9e481007d18e5633a8eb4e00a90e9dda493f4c7c8d7ecce6a3882e85566f38e8ea0846ebfebfb0a0000001b0000002c0000003d0000004e0000005f000000690000007a0000008b0000009c000000a6000000b0000000ba000000c4000000ce000000d8000000e200000080ffcf8de2c3b3c5fe7f80ffbff0f8a8b3c5fe7f8080b0fafe970180ffefa4f1b1b3c5fe7f8080b0fafe970180ffdf878897b3c5fe7f8080b0fafe970180ffafd38f8eb3c5fe7f8080b0fafe970180ff8fbc80a0b3c5fe7f8080b0fafe970180ffbf93bcf0b3c5fe7f80ff9fb6a6f3b2c5fe7f8080b0fafe970180ffcfea9efcb2c5fe7f8080b0fafe970180ffff9e9785b3c5fe7f8080b0fafe970180ff9ffcac82b4c5fe7f80ff9fd9e9bab3c5fe7f80ffffc1daccb3c5fe7f80ffdfaacbdeb3c5fe7f80ffaff6d2d5b3c5fe7f80ff8fdfc3e7b3c5fe7f80ffefc7b4f9b3c5fe7fa4630bca
2	8087907978682484118	2027-01-02 16:54:13.737312+00	4	2026-01-03 00:00:00+00	25	\\x06010101017b14ae47e17a843f009a0180fffff6edadb0c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808090fb92d	\\x06010101017b14ae47e17a843f01940180fffff6edadb0c5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080e0e8f0118080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808b60100fffff6edadb0c5fe7fab010080b0b4f8083b0080b0b4f808c1010080b0b4f80897010080b0b4f80890010080b0b4f808ac010080b0b4f808180080b0b4f8087a0080b0b4f8082c0080e0e8f011cc010080b0b4f808140080b0b4f808520080b0b4f808b3010080b0b4f808640080b0b4f808380080b0b4f8082f0080b0b4f808490080b0b4f80886010080b0b4f808130080b0b4f80896010080b0b4f808690080b0b4f8085f0080b0b4f808780080b0b4f808b401557836d3	\\x09010102019a9999999999c93f09030011078b2fce4fb03a0a4af59e3b759e8015e2ee602ad472c115afcc4fd39c3d8824013965ed589cf626eeac7f42a9f38d2b6ddb804c8030b548b3de63c2e98ed57faa65472936a2609a7d441fc6727eacb35be03cbb65ab98cce736d6f5d831d4d47ce9e481007d18e5633a8eb4e00a90e9dda493f4c7c8d7ecce6a3882e85566f38e8ea0846ebfebfb110000002200000033000000440000005500000066000000700000007a000000840000008e00000098000000a9000000ba000000c4000000ce000000d8000000e200000080ff9fb1c0e3b0c5fe7f8080b0fafe970180ff8f94d7c8b0c5fe7f8080b0fafe970180ffbfc8cfd1b0c5fe7f8080b0fafe970180ffafabe6b6b0c5fe7f8080b0fafe970180fffff6edadb0c5fe7f8080b0fafe970180ffdfdfdebfb0c5fe7f8080b0fafe970180ff8fb79a90b1c5fe7f80ff9fd483abb1c5fe7f80ffcf88fcb3b1c5fe7f80ffffbcf4bcb1c5fe7f80ffef9f8ba2b1c5fe7f80ffeffcc7dab0c5fe7f8080b0fafe970180ffcfe5b8ecb0c5fe7f8080b0fafe970180ffafcea9feb0c5fe7f80ffff99b1f5b0c5fe7f80ffdf82a287b1c5fe7f80ffbfeb9299b1c5fe7f30b620be
-2	-4296260931267506409	2027-01-02 16:54:13.737315+00	0	2026-01-05 00:00:00+00	\N	\N	\N	\N
0	-5184938128565148521	2027-01-02 16:54:13.747745+00	4	2026-01-04 00:00:00+00	7	\\x06010101017b14ae47e17a843f002e80ff8fecadf1adc5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f808db87cee4	\\x06010101017b14ae47e17a843f012e80ff8fecadf1adc5fe7f8080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8088080b0b4f8083700ff8fecadf1adc5fe7fb8010080b0b4f8085d0080b0b4f808250080b0b4f808100080b0b4f8081e0080b0b4f8084f0080b0b4f808a3014dcc9aa3	\\x09010102019a9999999999c93f09030007078b2fce4fb03a0ae2ee602ad472c115e736d6f5d831d4d47ce9e481007d18e5633a8eb4e00a90e9dda493f4c7c8d7ecce6a3882e85566f30a000000140000001e00000028000000320000003c0000004600000080ffefd49e83aec5fe7f80ff8fecadf1adc5fe7f80ffbfa0a6faadc5fe7f80ff9f89978caec5fe7f80fffff1879eaec5fe7f80ffcfbd8f95aec5fe7f80ffafa680a7aec5fe7f0e88783c
\.
COPY public.widened_rollup_sealed (level, hash, written_at, known, key_1, sum_1, max_2) FROM stdin;
2	-5184938128565148521	2027-01-02 16:54:13.745815+00	1	2026-01-04 00:00:00+00	14735	\N
2	-1586611695941930390	2027-01-02 16:54:13.745905+00	1	2026-01-01 00:00:00+00	20335	\N
2	6436341578096463342	2027-01-02 16:54:13.745907+00	1	2026-01-02 00:00:00+00	20280	\N
2	8087907978682484118	2027-01-02 16:54:13.745909+00	1	2026-01-03 00:00:00+00	20274	\N
-2	-4296260931267506409	2027-01-02 16:54:13.745912+00	0	2026-01-05 00:00:00+00	\N	\N
0	-5184938128565148521	2027-01-02 16:54:13.747797+00	1	2026-01-04 00:00:00+00	5722	\N
\.
CREATE INDEX plain_rollup_parts_key_1_key_2_idx ON public.plain_rollup_parts USING btree (key_1, key_2);
CREATE INDEX plain_rollup_parts_level_hash_idx ON public.plain_rollup_parts USING btree (level, hash);
CREATE INDEX plain_rollup_sealed_key_1_key_2_idx ON public.plain_rollup_sealed USING btree (key_1, key_2);
CREATE INDEX plain_rollup_sealed_level_hash_idx ON public.plain_rollup_sealed USING btree (level, hash);
CREATE INDEX sketched_rollup_parts_key_1_key_2_idx ON public.sketched_rollup_parts USING btree (key_1, key_2);
CREATE INDEX sketched_rollup_parts_level_hash_idx ON public.sketched_rollup_parts USING btree (level, hash);
CREATE INDEX sketched_rollup_sealed_key_1_key_2_idx ON public.sketched_rollup_sealed USING btree (key_1, key_2);
CREATE INDEX sketched_rollup_sealed_level_hash_idx ON public.sketched_rollup_sealed USING btree (level, hash);
CREATE INDEX sliding_rollup_parts_key_1_idx ON public.sliding_rollup_parts USING btree (key_1);
CREATE INDEX sliding_rollup_parts_level_hash_idx ON public.sliding_rollup_parts USING btree (level, hash);
CREATE INDEX sliding_rollup_sealed_key_1_idx ON public.sliding_rollup_sealed USING btree (key_1);
CREATE INDEX sliding_rollup_sealed_level_hash_idx ON public.sliding_rollup_sealed USING btree (level, hash);
CREATE INDEX widened_rollup_parts_key_1_idx ON public.widened_rollup_parts USING btree (key_1);
CREATE INDEX widened_rollup_parts_level_hash_idx ON public.widened_rollup_parts USING btree (level, hash);
CREATE INDEX widened_rollup_sealed_key_1_idx ON public.widened_rollup_sealed USING btree (key_1);
CREATE INDEX widened_rollup_sealed_level_hash_idx ON public.widened_rollup_sealed USING btree (level, hash);
CREATE TRIGGER _rollup_plain_flush AFTER INSERT OR DELETE OR UPDATE ON public.later FOR EACH STATEMENT WHEN (('public.plain_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_plain_flush;
CREATE TRIGGER _rollup_plain_flush AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH STATEMENT WHEN (('public.plain_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_plain_flush;
CREATE TRIGGER _rollup_plain_rows AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH ROW WHEN (('public.plain_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_plain_rows;
CREATE TRIGGER _rollup_plain_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT WHEN (('public.plain_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_plain_truncate;
CREATE TRIGGER _rollup_plain_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT WHEN (('public.plain_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_plain_truncate;
CREATE TRIGGER _rollup_sketched_flush AFTER INSERT OR DELETE OR UPDATE ON public.later FOR EACH STATEMENT WHEN (('public.sketched_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_sketched_flush;
CREATE TRIGGER _rollup_sketched_flush AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH STATEMENT WHEN (('public.sketched_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_sketched_flush;
CREATE TRIGGER _rollup_sketched_rows AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH ROW WHEN (('public.sketched_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_sketched_rows;
CREATE TRIGGER _rollup_sketched_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT WHEN (('public.sketched_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_sketched_truncate;
CREATE TRIGGER _rollup_sketched_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT WHEN (('public.sketched_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_sketched_truncate;
CREATE TRIGGER _rollup_sliding_flush AFTER INSERT OR DELETE OR UPDATE ON public.later FOR EACH STATEMENT WHEN (('public.sliding_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_sliding_flush;
CREATE TRIGGER _rollup_sliding_flush AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH STATEMENT WHEN (('public.sliding_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_sliding_flush;
CREATE TRIGGER _rollup_sliding_rows AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH ROW WHEN (('public.sliding_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_sliding_rows;
CREATE TRIGGER _rollup_sliding_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT WHEN (('public.sliding_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_sliding_truncate;
CREATE TRIGGER _rollup_sliding_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT WHEN (('public.sliding_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_sliding_truncate;
CREATE TRIGGER _rollup_widened_flush AFTER INSERT OR DELETE OR UPDATE ON public.later FOR EACH STATEMENT WHEN (('public.widened_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_widened_flush;
CREATE TRIGGER _rollup_widened_flush AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH STATEMENT WHEN (('public.widened_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_widened_flush;
CREATE TRIGGER _rollup_widened_rows AFTER INSERT OR DELETE OR UPDATE ON public.readings FOR EACH ROW WHEN (('public.widened_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_widened_rows;
CREATE TRIGGER _rollup_widened_truncate BEFORE TRUNCATE ON public.later FOR EACH STATEMENT WHEN (('public.widened_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.later ENABLE ALWAYS TRIGGER _rollup_widened_truncate;
CREATE TRIGGER _rollup_widened_truncate BEFORE TRUNCATE ON public.readings FOR EACH STATEMENT WHEN (('public.widened_rollup_parts'::regclass IS NOT NULL)) EXECUTE FUNCTION public.sketches_rollup_track();
ALTER TABLE public.readings ENABLE ALWAYS TRIGGER _rollup_widened_truncate;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON public.plain_rollup_sealed FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.plain_rollup_sealed ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON public.sketched_rollup_sealed FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.sketched_rollup_sealed ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON public.sliding_rollup_sealed FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.sliding_rollup_sealed ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER arrival BEFORE INSERT OR DELETE OR UPDATE ON public.widened_rollup_sealed FOR EACH ROW EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.widened_rollup_sealed ENABLE ALWAYS TRIGGER arrival;
CREATE TRIGGER change AFTER DELETE OR UPDATE OR TRUNCATE ON public.plain_rollup_sealed FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.plain_rollup_sealed ENABLE ALWAYS TRIGGER change;
CREATE TRIGGER change AFTER DELETE OR UPDATE OR TRUNCATE ON public.sketched_rollup_sealed FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.sketched_rollup_sealed ENABLE ALWAYS TRIGGER change;
CREATE TRIGGER change AFTER DELETE OR UPDATE OR TRUNCATE ON public.sliding_rollup_sealed FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.sliding_rollup_sealed ENABLE ALWAYS TRIGGER change;
CREATE TRIGGER change AFTER DELETE OR UPDATE OR TRUNCATE ON public.widened_rollup_sealed FOR EACH STATEMENT EXECUTE FUNCTION public.sketches_rollup_guard();
ALTER TABLE public.widened_rollup_sealed ENABLE ALWAYS TRIGGER change;
REFRESH MATERIALIZED VIEW public.plain_rollup_parts;
REFRESH MATERIALIZED VIEW public.sketched_rollup_parts;
REFRESH MATERIALIZED VIEW public.sliding_rollup_parts;
REFRESH MATERIALIZED VIEW public.widened_rollup_parts;
