package dev.iskra.cli.platform;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The kinds of process that a supervisor runs. */
enum Role {
    BROKER("cli/broker", "dev.iskra.cli.broker.Broker"),
    SCHEDULER("scheduler-service", "dev.iskra.schedulerservice.SchedulerService"),
    CATALOG("catalog-service", "dev.iskra.catalogservice.CatalogService"),
    BLOCK("block-service", "dev.iskra.blockservice.BlockService"),
    EXECUTOR("executor-service", "dev.iskra.executorservice.ExecutorService"),
    GATEWAY("gateway", "dev.iskra.gateway.Gateway");

    /** Workers tell the scheduler that they leave, and the scheduler needs the broker for its last snapshot. */
    static final List<Set<Role>> STOPPING_ORDER =
            List.of(Set.of(GATEWAY, EXECUTOR, BLOCK), Set.of(SCHEDULER, CATALOG), Set.of(BROKER));

    static final List<Role> SERVICES = List.of(SCHEDULER, CATALOG, BLOCK, EXECUTOR, GATEWAY);

    final String module;
    final String mainClass;

    Role(String module, String mainClass) {
        this.module = module;
        this.mainClass = mainClass;
    }

    /** Names the pid file, the log and the work folder of this role's n-th process, counted from 1. */
    String processName(int n) {
        return name().toLowerCase(Locale.ROOT) + "-" + n;
    }

    boolean owns(String processName) {
        return processName.startsWith(name().toLowerCase(Locale.ROOT) + "-");
    }
}
