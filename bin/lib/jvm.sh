# Chooses the JVM's options and starts it. Sourced by bin/iskra.

if [[ -n ${JAVA_HOME:-} ]]; then
  java=$JAVA_HOME/bin/java
  [[ -x $java ]] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java. Set it to a JDK 17 or later."
else
  hash java 2> /dev/null || fail "There is no java on the PATH. Install a JDK 17 or later, or set JAVA_HOME."
  java=$(hash -t java)
fi

# In an ASCII locale the JVM would garble other text in arguments, file names and output. One that is not installed is ASCII.
two_bytes=$'\xc3\xa9'
case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in
  '') export LC_CTYPE=C.UTF-8 ;;
  C | POSIX | *.[Uu][Tt][Ff]*8) ((${#two_bytes} == 1)) || export LC_ALL=C.UTF-8 ;;
esac

# Sets sharing to the option that maps CLASS_PATH's class archive. Fails if there is none for this JVM and build.
share_classes() {
  local key entries entry
  key=$({ ls -lLi "$java"; printf '%s' "$1"; } | cksum)
  archive=${ISKRA_DATA:-~/.iskra}/cache/submit-${key%% *}.jsa
  sharing=-Xshare:auto
  IFS=: read -r -a entries <<< "$1"
  for entry in "${entries[@]}"; do
    [[ $archive -nt $entry ]] || return 1
  done
  sharing=-XX:SharedArchiveFile=$archive
}

# Makes the archive that share_classes missed, for later commands.
archive_in_background() {
  nice -n 19 "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "$1" dev.iskra.cli.archive.SubmitArchive "$archive" \
    < /dev/null > /dev/null 2>&1 &
}

# Adds to options what suits a JVM that moves data. Takes the user's own options, since a JVM refuses two collectors.
favour_throughput() {
  [[ $OSTYPE != linux* ]] || options+=(-XX:+UseTransparentHugePages)
  local collector='-XX:\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC'
  [[ "$1 ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-}" =~ $collector ]] || options+=(-XX:+UseParallelGC)
}

# Takes the class path, the main class and its arguments. The array options has more for the JVM, which outrank these.
launch() {
  [[ ! -t 1 ]] || options+=(-Ddev.iskra.terminal=true)
  # Standard output is the job's alone, and Java 25 would warn of what Kryo and Hadoop do.
  exec "$java" "$sharing" -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr \
    --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow \
    "-Ddev.iskra.root=$root" "${options[@]}" -cp "$@"
}
