# Runs one service in the foreground, in place of this shell, so that signals reach it. Sourced by bin/iskra.

# Takes the service's name and its --KEY=VALUE settings.
run_service() {
  local service=${1:-} module main heap argument given=()
  case $service in
    gateway) module=gateway main=gateway.Gateway heap=70 ;;
    scheduler) module=scheduler-service main=schedulerservice.SchedulerService heap=70 ;;
    catalog) module=catalog-service main=catalogservice.CatalogService heap=70 ;;
    block) module=block-service main=blockservice.BlockService heap=70 ;;
    # The rest is for batches' drivers, and for what tasks start.
    executor) module=executor-service main=executorservice.ExecutorService heap=60 ;;
    *) fail "Write: iskra run gateway|scheduler|executor|block|catalog [--KEY=VALUE]..." 2 ;;
  esac
  shift
  for argument in "$@"; do
    [[ $argument == --?*=* ]] || fail "'${argument%%=*}' is no setting. Write --KEY=VALUE; docs/configuration.md has the keys." 2
  done
  local settings=${ISKRA_CONF_DIR:-$root/conf}/iskra.properties
  [[ -z ${ISKRA_CONF_DIR:-} || -r $settings ]] || fail "ISKRA_CONF_DIR is $ISKRA_CONF_DIR, which has no readable iskra.properties. Correct it or unset it."
  [[ -z ${HADOOP_CONF_DIR:-} || -d $HADOOP_CONF_DIR ]] || fail "HADOOP_CONF_DIR is $HADOOP_CONF_DIR, which is no folder. Correct it or unset it."
  build_if_stale cli/platform "$root"/{core/*,cli/*,gateway,*-service,examples}

  options=("-XX:MaxRAMPercentage=$heap" "-Dspring.config.location=optional:classpath:/")
  [[ ! -e $settings ]] || options[1]+=",file:${settings}[encoding=utf-8]"
  if [[ $service == executor ]]; then
    class_path_of cli/submit
    share_classes "$class_path" || archive_in_background "$class_path"
    export ISKRA_DRIVERS_CLASS_PATH=$class_path ISKRA_DRIVERS_CLASS_ARCHIVE=$archive ISKRA_DRIVERS_HOME=$root
  else
    # An executor lives on, to tell which task has used up its heap.
    options+=(-XX:+ExitOnOutOfMemoryError)
  fi
  if [[ $service == executor || $service == block ]]; then
    favour_throughput "${ISKRA_JAVA_OPTS:-}"
  fi
  read -r -a given <<< "${ISKRA_JAVA_OPTS:-}"
  ((${#given[@]} == 0)) || options+=("${given[@]}")
  sharing=-Xshare:auto
  class_path_of "$module"
  launch "$class_path${HADOOP_CONF_DIR:+:$HADOOP_CONF_DIR}${ISKRA_CLASSPATH:+:$ISKRA_CLASSPATH}" "dev.iskra.$main" "$@"
}
