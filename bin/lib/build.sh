# Builds a checkout's modules when they are missing or older than their sources. Sourced by bin/iskra.

# Sets class_path to MODULE's jar and dependencies, or fails if they are not all there.
class_path_of() {
  local jar candidate dependencies='' entries
  for candidate in "$root/$1"/target/iskra-*.jar; do
    [[ -z ${jar:-} || $candidate -nt $jar ]] && jar=$candidate
  done
  [[ -f $root/$1/target/classpath ]] || return 1
  IFS= read -r dependencies < "$root/$1/target/classpath" || true
  class_path=$jar:$dependencies
  IFS=: read -r -a entries <<< "$class_path"
  for candidate in "${entries[@]}"; do
    [[ -f $candidate ]] || return 1
  done
}

# Takes MODULE and the folders of the modules that it is made from. Every build of MODULE rewrites its class path file.
is_fresh() {
  local module=$1 folder sources=("$root/pom.xml")
  shift
  class_path_of "$module" || return 1
  # A checkout that was moved or copied still names the jars at its old place.
  [[ $class_path == *":$root/core/"* ]] || return 1
  for folder in "$root/$module" "$@"; do
    [[ -f $folder/pom.xml ]] && sources+=("$folder/pom.xml")
    [[ -d $folder/src/main ]] && sources+=("$folder/src/main")
    [[ $module == cli/platform && -d $folder/src/main && ! -d $folder/target ]] && return 1
  done
  [[ -z $(find "${sources[@]}" -newer "$root/$module/target/classpath" -print -quit) ]]
}

build_if_stale() {
  is_fresh "$@" && return
  command -v mvn > /dev/null || fail "Iskra must be built first, which takes Maven. Install it, so that mvn is on the PATH."
  mkdir -p "$root/target" && [[ -w $root/target ]] || fail "Iskra must be built first, but $root is not writable."
  local lock=$root/target/build.lock started=$root/target/build.started holder
  # Making a link is atomic everywhere, and this one says who holds the lock.
  until ln -s "$$" "$lock" 2> /dev/null; do
    if holder=$(readlink "$lock") && ! kill -0 "$holder" 2> /dev/null && [[ $(readlink "$lock") == "$holder" ]]; then
      rm -f "$lock"
    fi
    sleep 0.2
  done
  trap 'rm -f "$root/target/build.lock"' EXIT
  if ! is_fresh "$@"; then
    echo "Building Iskra with Maven; the first time takes a few minutes." >&2
    touch "$started"
    (cd "$root" && mvn -q -B -pl "$1" -am package -Dmaven.test.skip < /dev/null >&2) || fail "The build failed; Maven's output is above."
    # A file that was saved during the build is newer than it.
    touch -r "$started" "$root/$1/target/classpath"
  fi
  rm -f "$lock"
  trap - EXIT
}
