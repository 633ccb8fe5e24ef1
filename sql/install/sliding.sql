--# The four sliding-window types. LEAD is the arguments before `at` or the span, and VOLATILITY
--# that of a function whose `at` or span adds no dependence on settings.
@include sliding_sum.sql | F=sliding_sum | SSPACE=1700 | LEAD=sketch sketch_sliding_sum
  | PARAMETERS=epsilon float8 | DEFAULTS=epsilon float8 DEFAULT 0.01
@include sliding_minmax.sql | F=sliding_minmax | SSPACE=3300 | LEAD=sketch sketch_sliding_minmax
  | PARAMETERS=epsilon float8 | DEFAULTS=epsilon float8 DEFAULT 0.01
@include sliding_hll.sql | F=sliding_hll | SSPACE=1200 | LEAD=sketch sketch_sliding_hll
  | PARAMETERS="precision" integer | DEFAULTS="precision" integer DEFAULT 12
@include sliding_cms.sql | F=sliding_cms | SSPACE=11000 | LEAD=sketch sketch_sliding_cms
  | PARAMETERS=width integer, depth integer, epsilon float8
  | DEFAULTS=width integer DEFAULT 512, depth integer DEFAULT 3, epsilon float8 DEFAULT 0.2
