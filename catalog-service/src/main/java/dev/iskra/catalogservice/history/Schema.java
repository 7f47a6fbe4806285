package dev.iskra.catalogservice.history;

import dev.iskra.protocol.Format;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationVersion;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.stereotype.Component;

/** Brings an older database up to date, and refuses a newer one, into which Flyway alone would let the catalog write. */
@Component
final class Schema implements FlywayMigrationStrategy {
    @Override
    public void migrate(Flyway flyway) {
        for (MigrationInfo applied : flyway.info().applied()) {
            MigrationVersion version = applied.getVersion();
            if (version != null && version.getMajor().intValue() > Format.DATABASE.version()) {
                throw Format.DATABASE.refusal(
                        "The catalog's database",
                        version.getMajor().intValue(),
                        "Run that Iskra, or restore a backup from before the upgrade.");
            }
        }
        flyway.migrate();
    }
}
