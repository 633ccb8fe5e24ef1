# The decoders under libFuzzer, ASan and UBSan.
#
#   make fuzz [FUZZ_SECONDS=300] [FUZZ_TYPES='hll cms']   that long for each type
#   make check-fuzz                                       a short run from a fixed seed

FUZZ_SECONDS ?= 300
FUZZ_TYPES ?= hll cms bloom topk quantile theta theta_import classic_hll classic_hll_import \
	set topk_distinct sliding_sum sliding_minmax sliding_hll sliding_cms

FUZZ_FLAGS = -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	-D_GLIBCXX_ASSERTIONS
FUZZ_OBJS = $(patsubst %.cpp,build/fuzz/%.o,test/fuzz/decoder.cpp test/core/host.cpp $(CORE_SOURCES))

$(FUZZ_OBJS): build/fuzz/%.o: %.cpp
	@mkdir -p $(@D)
	clang++ $(SKETCHES_CXXFLAGS) $(FUZZ_FLAGS) -DSKETCHES_CORE -MMD -MP -c -o $@ $<

build/fuzz/decoder: $(FUZZ_OBJS)
	clang++ $(FUZZ_FLAGS) -o $@ $^

.PHONY: fuzzer fuzz check-fuzz
fuzzer:
	@scripts/setup fuzz
	+@$(PARALLEL_MAKE) --silent build/fuzz/decoder

# Fast inputs get more turns, or the largest sketches would take nearly all of the time.
fuzz: fuzzer
	@for type in $(FUZZ_TYPES); do \
		test/fuzz/run $$type build/fuzz/corpus/$$type -max_total_time=$(FUZZ_SECONDS) \
			-entropic_scale_per_exec_time=1 || exit; done

check-fuzz: fuzzer
	@rm -rf build/fuzz/check
	@for type in $(FUZZ_TYPES); do \
		test/fuzz/run $$type build/fuzz/check/$$type -seed=1 -runs=5000 || exit; done

-include $(FUZZ_OBJS:.o=.d)
