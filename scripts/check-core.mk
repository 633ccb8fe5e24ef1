# The core's unit and property tests, under ASan and UBSan.

CORE_TEST_BUILD ?= build/sanitized
CORE_TEST_CXX ?= g++
CORE_TEST_FLAGS ?= -O1 -g1 -fsanitize=address,undefined,float-cast-overflow \
	-fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
FILTER ?= *

CORE_TEST_SOURCES := $(call find_files,test/core,*.cpp)
CORE_TEST_OBJS = $(patsubst %.cpp,$(CORE_TEST_BUILD)/%.o,$(CORE_TEST_SOURCES) $(CORE_SOURCES))

# Fit for a shared library, since scripts/check-sanitized links the same objects into one.
CORE_TEST_COMPILE = $(CORE_TEST_CXX) $(SKETCHES_CXXFLAGS) $(CORE_TEST_FLAGS) -fPIC -fvisibility=hidden

$(CORE_TEST_OBJS): $(CORE_TEST_BUILD)/%.o: %.cpp
	@mkdir -p $(@D)
	$(CORE_TEST_COMPILE) -DSKETCHES_CORE -MMD -MP -c -o $@ $<

$(CORE_TEST_BUILD)/core_test: $(CORE_TEST_OBJS)
	$(CORE_TEST_CXX) $(CORE_TEST_FLAGS) -o $@ $^ -lrapidcheck -lgtest_main -lgtest -pthread

.PHONY: check-core
check-core: $(CORE_TEST_BUILD)/core_test
	$(CORE_TEST_RUNNER) $< --gtest_filter='$(FILTER)'

-include $(CORE_TEST_OBJS:.o=.d)

# Unlike the other tests, these include the server's headers.
tidy/test/sanitized/%: SKETCHES_CXXFLAGS += -D_GNU_SOURCE -isystem $(includedir_server)
