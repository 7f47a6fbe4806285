package dev.iskra.gateway.batches;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * What the operator lets batches do.
 *
 * @param sources the prefixes of the addresses from which executors may fetch
 * @param maxUpload the size of one request's uploads
 */
@ConfigurationProperties("iskra.batches")
record BatchSettings(
        @DefaultValue List<String> sources,
        @DefaultValue("10000") int maxQueued,
        @DefaultValue("2GB") DataSize maxUpload) {}
