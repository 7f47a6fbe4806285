# Chooses the options of a driver's JVM from spark-submit's arguments. Sourced by bin/iskra.

# Whether a file of settings may say something about the driver's JVM.
speaks_of_driver() {
  local text='' line=$'(^|[\r\n])[^#\r\n]*(driver|deployMode)'
  [[ -f $1 && -r $1 ]] || return 1
  IFS= read -r -d '' text < "$1" || true
  [[ $text =~ $line ]]
}

# Sets memory from the options before the jar. Fails if only Iskra's own reading of the settings can tell.
read_plain_memory() {
  local size=${SPARK_DRIVER_MEMORY:-} mode=${DEPLOY_MODE:-} plain=true option value
  while [[ ${1:-} == -* ]]; do
    option=${1%%=*} value=${1#*=}
    case $1 in
      *=* | --supervise | --load-spark-defaults | --verbose | -v | --version | --help | -h) ;;
      *) value=${2:-}; shift ;;
    esac
    shift || break
    case $option in
      --driver-memory) size=$value ;;
      --deploy-mode) mode=$value ;;
      --driver-java-options | --driver-library-path) plain=false ;;
      --properties-file | --extra-properties-file) ! speaks_of_driver "$value" || plain=false ;;
      --conf | -c)
        case ${value%%=*} in
          spark.driver.memory) size=${value#*=} ;;
          spark.driver.*JavaOptions | spark.driver.extraLibraryPath | spark.submit.deployMode) plain=false ;;
        esac
        ;;
    esac
  done
  [[ $mode == cluster ]] || memory=$size
  $plain && [[ -z ${SPARK_SUBMIT_OPTS:-} ]] && ! speaks_of_driver "${SPARK_CONF_DIR:-$root/conf}/spark-defaults.conf"
}

# Sets memory, library_path and java_options from what a short-lived JVM prints.
ask_iskra() {
  local fields=() field
  while IFS= read -r -d '' field; do
    fields+=("$field")
  done < <(
    options=(-XX:TieredStopAtLevel=1)
    JDK_JAVA_OPTIONS='' launch "$class_path" dev.iskra.cli.submit.DriverJvm "$@" < /dev/null 2> /dev/null
  )
  # The first field is whatever the JVM itself printed.
  memory=${fields[1]:-} library_path=${fields[2]:-}
  ((${#fields[@]} < 4)) || java_options=("${fields[@]:3}")
}

# Sets options. A size that no JVM could start with is left for Iskra to explain.
choose_driver_options() {
  local memory='' library_path='' java_options=()
  read_plain_memory "$@" || ask_iskra "$@"
  # A heap that starts large spares a job its first collections, and pages that it never touches cost nothing.
  local size='^([1-9][0-9]{0,8}[gGtT]|[1-9][0-9]{1,8}[mM]?|[1-9][0-9]{4,8}[kK])[bB]?$'
  if [[ $memory =~ $size ]]; then
    memory=${BASH_REMATCH[1]}
    [[ $memory != *[0-9] ]] || memory+=m
    options=("-Xms$memory" "-Xmx$memory")
  else
    options=(-XX:InitialRAMPercentage=15 -XX:MaxRAMPercentage=50 -XX:+UseCompressedOops)
  fi
  favour_throughput "${java_options[*]:-}"
  ((${#java_options[@]} == 0)) || options+=("${java_options[@]}")
  if [[ -n $library_path ]]; then
    local variable=LD_LIBRARY_PATH
    [[ $OSTYPE != darwin* ]] || variable=DYLD_LIBRARY_PATH
    export "$variable=$library_path${!variable:+:${!variable}}"
  fi
}
