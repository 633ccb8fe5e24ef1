# The library under ASan and UBSan, for scripts/check-sanitized. Read it after the Makefile.

SANITIZED_BUILD = $(CORE_TEST_BUILD)/$(notdir $(PG_BUILD))
VISIBLE_CHUNKS = test/sanitized/visible_chunks.cpp
SANITIZED_OBJS = $(patsubst %.cpp,$(SANITIZED_BUILD)/%.o,$(PG_SOURCES) $(VISIBLE_CHUNKS))
WRAPPED = $(sort $(shell grep -oP '__wrap_\K\w+(?=\x28)' $(VISIBLE_CHUNKS)))

# scripts/lib/sandbox.sh puts a header that conda-forge's servers need in build/conda.
$(SANITIZED_OBJS): $(SANITIZED_BUILD)/%.o: %.cpp
	@mkdir -p $(@D)
	$(CORE_TEST_COMPILE) -fno-strict-aliasing -D_GNU_SOURCE -isystem $(includedir_server) \
		-isystem build/conda -MMD -MP -c -o $@ $<

# Always linked, since the server or the list of sources may have changed.
$(CORE_TEST_BUILD)/$(EXTENSION).so: $(SANITIZED_OBJS) $(CORE_SOURCES:%.cpp=$(CORE_TEST_BUILD)/%.o) FORCE
	$(CORE_TEST_CXX) $(CORE_TEST_FLAGS) -shared -o $@ $(filter %.o,$^) $(SHLIB_LINK) \
		$(WRAPPED:%=-Wl,--wrap=%)

-include $(SANITIZED_OBJS:.o=.d)
