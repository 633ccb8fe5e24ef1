# make bench [BENCH_FLAGS='--only merge --rounds 5']   SQL workloads beside the peers, and the plots
# make bench-core [FILTER=Hll]                         micro-benchmarks of the core

# TimescaleDB works only if it is preloaded.
BENCH_PRELOAD = $(if $(wildcard $(shell $(PG_CONFIG) --sharedir)/extension/timescaledb.control),\
	-c shared_preload_libraries=timescaledb -c timescaledb.max_background_workers=0)

.PHONY: bench bench-core
bench:
	@scripts/setup bench
	+@scripts/with-server -c shared_buffers=3GB -c max_wal_size=8GB -c autovacuum=off \
		/usr/bin/python3 -B bench/run.py $(BENCH_FLAGS)
	+@scripts/with-server $(BENCH_PRELOAD) /usr/bin/python3 -B bench/run.py --default-server $(BENCH_FLAGS)

BENCH_OBJS = $(patsubst %.cpp,build/bench/%.o,bench/core_bench.cpp test/core/host.cpp $(CORE_SOURCES))

$(BENCH_OBJS): build/bench/%.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) $(SKETCHES_CXXFLAGS) -O3 -g -DSKETCHES_CORE -MMD -MP -c -o $@ $<

build/bench/core_bench: $(BENCH_OBJS)
	$(CXX) -o $@ $^ -lbenchmark_main -lbenchmark -pthread

bench-core:
	@scripts/setup bench
	+@$(PARALLEL_MAKE) --silent build/bench/core_bench
	build/bench/core_bench --benchmark_filter='$(subst *,.*,$(FILTER))'

-include $(BENCH_OBJS:.o=.d)
