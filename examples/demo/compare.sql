-- Times a question twice, on the sketches and on the rows, and keeps both answers for printing.

CREATE EXTENSION sketches;
SET work_mem = '64MB';
SET jit = off;

CREATE TABLE answers (
    question text, sketch text, bounds text, exact text,
    "sketch ms" numeric(9, 1), "exact ms" numeric(9, 1), "sketch bytes" bigint
);

-- sketch_query returns the answer and, where there are any, its bounds. The bytes are those of
-- the rollup's column, summed over its rows.
CREATE PROCEDURE compare(question text, rollup regclass, sketch_column name,
                         sketch_query text, exact_query text)
LANGUAGE plpgsql SET sketches.enable_rollups = off AS $$
DECLARE
    result answers := ROW(question, NULL, NULL, NULL, NULL, NULL, NULL);
    started timestamptz := clock_timestamp();
BEGIN
    EXECUTE sketch_query INTO result.sketch, result.bounds;
    result."sketch ms" := 1000 * extract(epoch FROM clock_timestamp() - started);
    started := clock_timestamp();
    EXECUTE exact_query INTO result.exact;
    result."exact ms" := 1000 * extract(epoch FROM clock_timestamp() - started);
    EXECUTE format('SELECT sum(pg_column_size(%I)) FROM %s', sketch_column, rollup)
        INTO result."sketch bytes";
    INSERT INTO answers VALUES (result.*);
END $$;
