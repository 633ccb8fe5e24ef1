# make, make install, make installcheck   the usual PGXS targets; they install no packages
# make test, make demo                    set the machine up and run on a throwaway server
# make check-core [FILTER='Hll*']         the core's unit and property tests, with no server

PG_CONFIG ?= pg_config

EXTENSION = sketches
EXTVERSION := $(shell sed -n "s/^default_version = '\(.*\)'/\1/p" sketches.control)
INSTALL_SQL = $(EXTENSION)--$(EXTVERSION).sql

find_files = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
CORE_SOURCES := $(call find_files,src/core,*.cpp)
PG_SOURCES := $(call find_files,src/pg,*.cpp)

# What every build of the sources needs. A fused multiply-add would make results depend on the CPU.
SKETCHES_CXXFLAGS = -Isrc -std=c++20 -ffp-contract=off -Wall -Wextra $(if $(WERROR),-Werror)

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

$(INSTALL_SQL): scripts/assemble-sql.awk $(call find_files,sql/install,*)
	awk -f scripts/assemble-sql.awk sql/install/sketches.sql >$@

include scripts/check-core.mk
-include test/fuzz/fuzz.mk
-include bench/bench.mk
