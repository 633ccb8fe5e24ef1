-- Input checks a top-k sketch's counts, but not its values against their kind. Returning one does.
\i sql/support/helpers.sql

-- The bytes of a top-k sketch of one value. A small Count-Min sketch shows the hash for its checksum.
CREATE FUNCTION pg_temp.forged(kind bytea, value bytea) RETURNS bytea LANGUAGE sql AS $$
  SELECT bytes || substr(cms_add(NULL, bytes)::bytea, 21, 4)
  FROM length(value) AS n,
       LATERAL (SELECT '\x040101' || kind || '\x64000100010100' || CASE
         WHEN n < 128 THEN set_byte('\x00', 0, n)
         ELSE set_byte(set_byte('\x0000', 0, n % 128 + 128), 1, n / 128) END || value) AS t (bytes)
$$;
CREATE FUNCTION pg_temp.returned(kind bytea, value bytea) RETURNS text LANGUAGE sql AS $$
  SELECT pg_temp.outcome(format('value FROM topk_items(%L::sketch_topk)', pg_temp.forged(kind, value)))
$$;
SELECT pg_temp.forged('\x02', 'abc') = topk_add(NULL, 'abc')::bytea AS same_as_built, pg_temp.returned('\x02', 'abc');

-- The server's own messages differ between versions, so for those only the class of error shows.
SELECT damage, regexp_replace(pg_temp.returned(kind::bytea, value::bytea), '^(\d\d)... (?!damaged|the parts).*', '\1...') AS outcome
FROM (VALUES
  ('unknown kind', '\x11', 'a'),
  ('no kind', '\x00', 'a'),
  ('kind nested too deeply', '\x' || repeat('0f', 17) || '01', '\x00'),
  ('kind too long', '\x100807' || repeat('01', 1800), 'a'),
  ('number of no digits', '\x01', '12345678x'),
  ('number with a huge exponent', '\x01', '\xffffff0f0000000031'),
  ('string not in UTF-8', '\x02', '\xc328'),
  ('string with a zero', '\x02', '\x610062'),
  ('empty boolean', '\x03', ''),
  ('short uuid', '\x04', 'fifteen bytes..'),
  ('long uuid', '\x04', 'seventeen bytes..'),
  ('date past 32 bits', '\x06', '\x0000000001000000'),
  ('date out of range', '\x06', '\xfeffff7f00000000'),
  ('negative time', '\x07', '\xffffffffffffffff'),
  ('zone out of range', '\x08', '\x000000000000000000000080'),
  ('timestamp out of range', '\x09', '\xfeffffffffffff7f'),
  ('interval out of range', '\x0b', '\xffffffffffffff7f0000000000000000'),
  ('netmask too long', '\x0c', '\x21c0000201'),
  ('address of 3 bytes', '\x0c', '\x08c00002'),
  ('short macaddr', '\x0d', '\x0800'),
  ('not JSON', '\x0e', '{"a":'),
  ('JSON number that prints long', '\x0e', '["\\"",1e131071]'),
  ('array of 7 dimensions', '\x0f01', '\x07'),
  ('array of negative length', '\x0f01', '\x01ffffffff01000000'),
  ('array longer than its bytes', '\x0f01', '\x010000000101000000'),
  ('array past the last subscript', '\x0f01', '\x0102000000ffffff7fffffffffffffffff'),
  ('element longer than its bytes', '\x0f02', '\x010100000001000000feffffff'),
  ('element of no kind', '\x0f00', '\x01010000000100000000000000'),
  ('bytes after an array', '\x0f01', '\x0000'),
  ('bytes after a row', '\x10010001', '\xffffffff00'),
  ('row too wide', '\x10a406' || repeat('01', 1700), '\x' || repeat('ffffffff', 1700)),
  ('numbers that print long', '\x0f01', '\x016400000001000000' || repeat('09000000ffff01000000000031', 100))
) AS t (damage, kind, value);

-- Quotes double at each level of nesting.
SELECT pg_temp.outcome(format('value FROM topk_items(topk_add(NULL, %s%L::text%s))',
                              repeat('ROW(', 16), repeat('"', 30000), repeat(')', 16))) AS deep_quotes;
SELECT pg_temp.returned('\x0e', '["1e5","\\"1e5",true]') AS no_exponent;

-- Every golden value under every kind, and under its own with each byte changed or cut off there.
-- Some changes give another sound value. None may crash, or raise an internal error.
\i test/golden/recipes.sql
CREATE FUNCTION pg_temp.sketch_of_each(list text) RETURNS SETOF bytea LANGUAGE plpgsql AS $$
BEGIN
  RETURN QUERY EXECUTE format('SELECT topk_add(NULL, v)::bytea FROM (VALUES %s) AS t (v)', list);
END $$;
CREATE TEMP TABLE sound AS
SELECT substr(s, 4, at - 4) AS kind, substr(s, at + 8, get_byte(s, at + 6)) AS value
FROM (SELECT DISTINCT list FROM recipes WHERE list IS NOT NULL) AS lists, pg_temp.sketch_of_each(list) AS s, position('\x6400' IN s) AS at
WHERE length(s) < 128;
SELECT count(*) AS sound_values, count(*) FILTER (WHERE pg_temp.returned(kind, value) ~ '^\d\d... [a-z]{3}') AS refused FROM sound;

SELECT count(*) > 2000 AS many, count(*) FILTER (WHERE outcome ~ '^22... ') > 1000 AS many_refused,
       string_agg(DISTINCT outcome, ', ') FILTER (WHERE outcome ~ '^(XX|53|08)... ') AS internal
FROM (SELECT DISTINCT a.kind, b.value FROM sound AS a, sound AS b
      UNION ALL
      SELECT kind, mangled FROM sound, generate_series(0, length(value) - 1) AS i,
        unnest(ARRAY[substr(value, 1, i), set_byte(value, i, 0), set_byte(value, i, 127), set_byte(value, i, 128),
                     set_byte(value, i, 255)]) AS mangled) AS t,
     pg_temp.returned(kind, value) AS outcome;
