# The linters. FILES narrows them: make lint FILES='src/core/hll.cpp scripts/setup'

LINTED_DIRS = src test bench examples scripts .ci
FILES ?= $(shell find $(LINTED_DIRS) -type f -not -path '*/corpus/*' 2>/dev/null | sort)
SHELL_FILES = $(shell grep -lE '^\#(!.*\b(ba)?sh$$| shellcheck shell)' $(FILES))
TIDY_FILES := $(filter %.cpp,$(FILES))
BINDING_FILES := $(filter src/pg/%.cpp,$(FILES))

# Usage: $(call on_files,COMMAND,FILES)
on_files = $(if $(2),@echo $(1); $(1) $(2))

.PHONY: lint lint-style lint-tidy $(TIDY_FILES:%=tidy/%)
.PHONY: lint-destructors $(BINDING_FILES:%=destructors/%)
lint:
	@scripts/setup lint
	+@$(PARALLEL_MAKE) --keep-going lint-style lint-destructors lint-tidy

lint-style:
	@! grep -rn PG_VERSION_NUM src --exclude=versions.hpp --exclude=postgres.hpp || \
		{ echo 'what differs between versions belongs in src/pg/server/versions.hpp'; false; }
	@! grep -rnE '#include "pg/rollup/(write|compact)/' src/pg/rollup/read || \
		{ echo 'reading must include nothing from writing or compacting'; false; }
	scripts/check-links.py *.md docs/*.md $(filter %.md,$(FILES))
	$(call on_files,clang-format --dry-run --Werror,$(filter %.cpp %.hpp,$(FILES)))
	$(call on_files,shellcheck --external-sources,$(SHELL_FILES))
	$(call on_files,/usr/bin/python3 -m mypy --config-file scripts/mypy.ini,$(filter %.py,$(FILES)))

# The check is tested whenever it is linted itself.
lint-destructors: $(BINDING_FILES:%=destructors/%)
	$(if $(findstring destructors,$(filter %.py,$(FILES))),\
		/usr/bin/python3 test/lint/destructors_test.py $(includedir_server))

$(BINDING_FILES:%=destructors/%): destructors/%:
	@scripts/check-destructors.py $(includedir_server) $* $(SKETCHES_CXXFLAGS) -D_GNU_SOURCE

lint-tidy: $(TIDY_FILES:%=tidy/%)

# Sign comparison is left to g++, which spares PostgreSQL's macros.
# Without carets, clang does not count the warnings that it hides in system headers.
# Checking the library's templates that nothing uses would take a third of the time.
$(TIDY_FILES:%=tidy/%): tidy/%:
	@echo clang-tidy $*
	@clang-tidy --quiet $* -- $(SKETCHES_CXXFLAGS) -Wno-sign-compare -fno-caret-diagnostics \
		-fdelayed-template-parsing \
		$(if $(filter src/pg/%,$*),-D_GNU_SOURCE -isystem $(includedir_server),-DSKETCHES_CORE)
