# shellcheck shell=bash
# What the launch scripts share. Source it, with `root` set to the project's folder. It must run on bash 3.2.
#
#   build_if_stale MODULE PRODUCT [MAVEN_ARGUMENT...]
#       Builds MODULE, such as examples/harness, unless its PRODUCT (a path within target/quick) was built from the
#       present sources. Sets `product` to the path to use. It reads no input and writes only to standard error.
#   find_java
#       Sets `java` to the command to run, honouring JAVA_HOME.
#   use_utf8
#       Exports a UTF-8 locale, since the JVM reads arguments and file names in the locale's encoding.

: "${root:?set root before sourcing build.sh}"

fail() {
  printf '%s\n' "$1" >&2
  exit 1
}

find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java. Point it at a JDK, 17 or later."
  else
    java=$(command -v java) || fail "Java was not found. Install a JDK, 17 or later, or set JAVA_HOME."
  fi
}

use_utf8() {
  [ "$(locale charmap 2>&1)" != UTF-8 ] || return 0
  local name
  for name in C.UTF-8 en_US.UTF-8 $(locale -a 2>/dev/null | grep -iE 'utf-?8$'); do
    if [ "$(env LC_ALL="$name" locale charmap 2>&1)" = UTF-8 ]; then
      export LC_ALL=$name
      return 0
    fi
  done
}

# Goes by content, not by time, so that a checkout, a deleted file or a wrong clock cannot mislead it.
checksum_of_sources() (
  cd "$root" || exit
  find pom.xml .mvn examples/build.sh engine ./*-rules examples/pig examples/mods examples/tabletop examples/harness "$1" \
    \( -name target -o -path '*/src/test' \) -prune -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
)

# All modules build into shared folders, so builds take turns. The lock is a file that names its owner's process.
take_build_lock() {
  local lock=$1 owner told='' ownerless=0
  until (set -C && echo "$$" >"$lock") 2>/dev/null; do
    owner=$(cat "$lock" 2>/dev/null) || owner=
    if [ -n "$owner" ] && kill -0 "$owner" 2>/dev/null; then
      [ -n "$told" ] || echo "Waiting for another build to finish ($lock)..." >&2
      told=yes ownerless=0
      sleep 1
    else
      ownerless=$((ownerless + 1))
      [ "$ownerless" -le 3 ] || fail "Cannot build: the lock $lock can be neither made nor cleared."
      # A lock that was made this instant has no name in it yet.
      [ -n "$owner" ] || sleep 1
      [ "$(cat "$lock" 2>/dev/null)" != "$owner" ] || rm -f "$lock" || true
    fi
  done
}

build_if_stale() {
  local module=$1 built=$root/$1/target/quick/$2 folder=$root/$1/target/quick/run
  local stamp=$folder/sources.cksum lock=$root/target/build.lock log=$folder/build.log sources
  # A jar runs from a copy, as a later build would otherwise rewrite it under a game in progress.
  case $2 in
    *.jar) product=$folder/${2##*/} ;;
    *) product=$built ;;
  esac
  shift 2
  sources=$(checksum_of_sources "$module")
  is_fresh() { [ -e "$product" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$sources" ]; }
  if is_fresh; then return 0; fi

  command -v mvn >/dev/null || fail "Maven was not found. Install Maven, 3.8 or later, so that $module can be built."
  mkdir -p "$folder" "$root/target" 2>/dev/null && [ -w "$root/target" ] || fail "Cannot build: $root is not writable."
  (
    take_build_lock "$lock"
    trap 'rm -f "$lock"' EXIT
    if is_fresh; then exit 0; fi
    echo "Building $module..." >&2
    rm -f "$stamp"
    cd "$root" || exit
    if ! mvn -B -ntp -q -Dstyle.color=never -Dquick -Dmaven.test.skip -pl "$module" -am "$@" package >"$log" 2>&1; then
      cat "$log" >&2
      fail "The build failed. Its log is above, and in $log."
    fi
    if [ "$product" != "$built" ]; then
      cp "$built" "$product.new" && mv -f "$product.new" "$product" || exit
    fi
    printf '%s\n' "$sources" >"$stamp"
  ) </dev/null >&2 || exit
}
