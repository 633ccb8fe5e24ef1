# shellcheck shell=bash

# Usage: tap_modules PG_CONFIG. Prints the directory of PostgreSQL's Perl test framework. A server
# built without it, as conda-forge's are, borrows that of a Debian installation.
tap_modules() {
  local dir
  for dir in "$("$1" --pkglibdir)" /usr/lib/postgresql/*/lib; do
    dir+=/pgxs/src/test/perl
    if [[ -f $dir/PostgreSQL/Test/Cluster.pm ]]; then
      echo "$dir"
      return
    fi
  done
  echo "sketches: missing PostgreSQL's TAP modules (Debian: postgresql-client)" >&2
  return 1
}
