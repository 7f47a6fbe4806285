# Finds the modules of an unpacked archive. Sourced by bin/iskra, in place of build.sh.

# Sets class_path to MODULE's jar and dependencies.
class_path_of() {
  local name=${1##*/} jars=("$root/lib/iskra-${1##*/}"-[0-9]*.jar) entries entry
  ((${#jars[@]} == 1)) || fail "$root/lib holds two versions of Iskra. Unpack the archive into an empty folder."
  IFS=: read -r -a entries < "$root/lib/classpaths/$name" || true
  class_path=${jars[0]}
  for entry in "${entries[@]}"; do
    class_path+=:$root/$entry
  done
}

build_if_stale() {
  :
}
