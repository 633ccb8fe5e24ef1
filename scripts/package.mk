# The source archives and the Debian package, of the committed tree, written to build/.

DIST = $(EXTENSION)-$(EXTVERSION)

.PHONY: dist deb
dist:
	@grep -q '^  "version": "$(EXTVERSION)"' META.json && \
		grep -q '"file": "sql/$(EXTENSION)--$(EXTVERSION).sql"' META.json && \
		grep -q '^$(EXTENSION) ($(EXTVERSION)-' debian/changelog || \
		{ echo 'META.json and debian/changelog must have version $(EXTVERSION)' >&2; exit 1; }
	@mkdir -p build
	git archive --prefix=$(DIST)/ --output=build/$(DIST).zip HEAD
	git archive --prefix=$(DIST)/ --output=build/$(DIST).tar.gz HEAD

deb:
	@scripts/setup deb
	+@$(MAKE) --no-print-directory dist
	rm -rf build/$(DIST)
	tar -xf build/$(DIST).tar.gz -C build
	cd build/$(DIST) && pg_buildext updatecontrol && \
		env -u PG_CONFIG -u MAKEFLAGS -u MAKELEVEL dpkg-buildpackage --build=binary --no-sign
	rm -rf build/$(DIST)
