# The shared library and its installation, through PGXS.

# The bindings' objects are kept apart for each build of the server. The core's serve them all.
PG_BUILD := build/pg-$(firstword $(shell $(PG_CONFIG) --version --includedir-server | cksum))
CORE_OBJS = $(CORE_SOURCES:src/%.cpp=build/%.o)
PG_OBJS = $(PG_SOURCES:src/pg/%.cpp=$(PG_BUILD)/%.o)

MODULE_big = $(EXTENSION)
OBJS = $(CORE_OBJS) $(PG_OBJS)
DATA = $(wildcard sql/$(EXTENSION)--*.sql)
EXTRA_CLEAN = build

PG_CXXFLAGS = $(SKETCHES_CXXFLAGS) -O3 -fvisibility=hidden
# The server exports names such as bloom_create; -Bsymbolic keeps our calls inside our library.
SHLIB_LINK = -lstdc++ -lm -Wl,-Bsymbolic

REGRESS = $(sort $(basename $(notdir $(filter-out $(DATA),$(wildcard sql/*.sql)))))
REGRESS_OPTS = --load-extension=$(EXTENSION) --encoding=UTF8 --no-locale
ISOLATION = $(sort $(basename $(notdir $(wildcard specs/*.spec))))
ISOLATION_OPTS = $(REGRESS_OPTS)

# No bitcode: JIT inlining gains nothing for C++ that throws.
override with_llvm = no

include $(PGXS)

PG_INCLUDES = -I. -I$(srcdir) -I$(includedir_server) -I$(includedir_internal)

# The fence: the core is compiled with no path to PostgreSQL's headers.
$(CORE_OBJS): build/%.o: src/%.cpp | build-deps
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(filter-out $(PG_INCLUDES),$(CPPFLAGS)) -DSKETCHES_CORE -MMD -MP -c -o $@ $<

$(PG_OBJS): $(PG_BUILD)/%.o: src/pg/%.cpp | build-deps
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(CPPFLAGS) -isystem $(includedir_server) -MMD -MP -c -o $@ $<

# Rewritten only when the list changes, so that another server or a deleted source relinks.
build/objects: FORCE
	@mkdir -p $(@D)
	@echo '$(OBJS)' | cmp -s - $@ || echo '$(OBJS)' >$@
$(shlib): build/objects

.PHONY: build-deps FORCE
build-deps:
	@scripts/check-build-deps '$(PG_CONFIG)' $(CXX) $(CPPFLAGS)

-include $(OBJS:.o=.d)
