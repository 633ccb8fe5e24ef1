-- The table that the programs in this folder use. Each prints what its .out file has.
CREATE TABLE pages (
  url text PRIMARY KEY,
  users sketch_hll(12, bigint) DEFAULT hll_new(),
  latency sketch_quantile,
  hits sketch_sliding_sum);
INSERT INTO pages (url) VALUES ('/');
