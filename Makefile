# make, make install, make installcheck   the usual PGXS targets; they install no packages
# make test, make demo                    set the machine up and run on a throwaway server
# make check-core [FILTER='Hll*']         the core's unit and property tests, with no server
# make check-sql, make check-cluster      the parts of make test that need a server
# make check-spilling                     the tests of rollups and the batch scan, in little memory
# make check-assertions, make soak        on a server with assertions; random histories for longer
# make sql, make check-generated          write the SQL scripts from sql/install/; check them
# make lint, make fuzz, make bench        linters, fuzzers, benchmarks
# make dist, make deb                     the source archives and the Debian package, in build/

PG_CONFIG ?= pg_config
export PG_CONFIG

EXTENSION = sketches
EXTVERSION := $(shell sed -n "s/^default_version = '\(.*\)'/\1/p" sketches.control)

find_files = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
CORE_SOURCES := $(call find_files,src/core,*.cpp)
PG_SOURCES := $(call find_files,src/pg,*.cpp)

# What every build of the sources needs. A fused multiply-add would make results depend on the CPU.
SKETCHES_CXXFLAGS = -Isrc -std=c++20 -ffp-contract=off -Wall -Wextra $(if $(WERROR),-Werror) \
	$(EXTRA_CXXFLAGS)

.DEFAULT_GOAL := all

PGXS := $(wildcard $(shell $(PG_CONFIG) --pgxs 2>/dev/null))
ifeq ($(PGXS),)
.PHONY: all install installcheck clean
all install installcheck:
	@scripts/check-build-deps '$(PG_CONFIG)'
clean:
	rm -rf build
else
include scripts/extension.mk
endif

# The scripts are committed, so that building and installing need no Python.
.PHONY: sql check-generated
sql:
	@scripts/setup sql
	scripts/sqlgen/generate.py $(EXTVERSION)

check-generated:
	scripts/sqlgen/generate.py --check $(EXTVERSION)
	PYTHONPATH=scripts/sqlgen /usr/bin/python3 test/sqlgen/sqlgen_test.py

# A fresh make sees what scripts/setup has just installed.
PARALLEL_MAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(nproc))

.PHONY: test check-sql check-docs check-cluster check-spilling check-assertions soak demo
test:
	@scripts/setup test
	+@$(PARALLEL_MAKE) --silent check-generated check-core
	+@$(MAKE) --no-print-directory --silent -j1 check-sql check-cluster check-spilling

check-sql:
	+scripts/with-server $(MAKE) installcheck check-docs

check-docs:
	scripts/check-docs.py $(wildcard README.md docs/*.md)

check-cluster:
	scripts/check-cluster

check-spilling:
	scripts/check-spilling

ON_ASSERT_SERVER = PG_CONFIG=$$(scripts/build-assert-server) && export PG_CONFIG &&
ROLLUP_CLUSTER_TESTS = $(basename $(notdir $(wildcard test/cluster/*rollup*.pl)))

check-assertions:
	@scripts/setup test
	+$(ON_ASSERT_SERVER) scripts/with-server $(MAKE) installcheck PG_CONFIG="$$PG_CONFIG"
	$(ON_ASSERT_SERVER) scripts/check-cluster $(ROLLUP_CLUSTER_TESTS) batch_scan
	$(ON_ASSERT_SERVER) scripts/check-spilling

SOAK_SECONDS ?= 1800
soak:
	@scripts/setup test
	$(ON_ASSERT_SERVER) SOAK_SECONDS=$(SOAK_SECONDS) scripts/check-cluster rollup_histories rollup_plain_queries

demo:
	@scripts/setup demo
	@scripts/with-server examples/demo/run

include scripts/check-core.mk
include scripts/lint.mk
include scripts/package.mk
-include test/fuzz/fuzz.mk
-include bench/bench.mk
