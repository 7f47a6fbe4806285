package dev.iskra.catalogservice;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How much history is kept. What still runs is never dropped.
 *
 * @param applications how many of the applications that ended last
 * @param jobs how many of each application's newest jobs
 */
@ConfigurationProperties("iskra.catalog.retained")
record Retention(
        @DefaultValue("10000") int applications,
        @DefaultValue("1000") int jobs) {
    Retention {
        if (applications < 1 || jobs < 1) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "iskra.catalog.retained.applications is " + applications + " and .jobs is " + jobs + ".",
                    "Set each to a whole number above zero.");
        }
    }
}
