# Prints the install script. In the source files, a line
#
#   @include path | NAME=value | NAME=value ...
#
# stands for that file, relative to the first, with each ${NAME} replaced. The line can go on over
# further lines that start with "|". An included file inherits the names of the one that includes it.

function fail(message) {
  print "assemble-sql: " message > "/dev/stderr"
  exit 1
}

function trim(text) {
  gsub(/^[ \t]+|[ \t]+$/, "", text)
  return text
}

function substitute(line, names, path,    name, done) {
  done = ""
  while (match(line, /\$\{[A-Z_]+\}/)) {
    name = substr(line, RSTART + 2, RLENGTH - 3)
    if (!(name in names)) fail(path " needs " name)
    done = done substr(line, 1, RSTART - 1) names[name]
    line = substr(line, RSTART + RLENGTH)
  }
  return done line
}

function include(directive, outer,    fields, count, names, name, i, equals) {
  for (name in outer) names[name] = outer[name]
  count = split(substr(directive, length("@include") + 1), fields, "|")
  for (i = 2; i <= count; i++) {
    equals = index(fields[i], "=")
    names[trim(substr(fields[i], 1, equals - 1))] = trim(substr(fields[i], equals + 1))
  }
  expand(root trim(fields[1]), names)
}

function expand(path, names,    lines, count, line, status, i) {
  while ((status = (getline line < path)) > 0) {
    if (line ~ /^--#/) continue  # a comment for maintainers only
    line = substitute(line, names, path)
    if (line ~ /^ *\| / && lines[count] ~ /^@include /) lines[count] = lines[count] line
    else lines[++count] = line
  }
  if (status < 0) fail("cannot read " path)
  close(path)
  for (i = 1; i <= count; i++) {
    if (lines[i] ~ /^@include /) include(lines[i], names)
    else print lines[i]
  }
}

BEGIN {
  root = ARGV[1]
  sub(/[^\/]*$/, "", root)
  split("", no_names)
  expand(ARGV[1], no_names)
}
