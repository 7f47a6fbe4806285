package dev.iskra.gateway.datasets;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.iskra.engine.datasets.Author;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.datasets.Manifest;
import dev.iskra.support.DurableStore;
import java.io.IOException;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The datasets as the API shows them. */
@Component
final class DatasetViews {
    private static final int CACHED_MANIFESTS = 100_000;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private final DatasetStore store;

    /** None goes stale, since a version never changes and its number is never used again. */
    private final Map<DatasetAddress, Manifest> manifests = new ConcurrentHashMap<>();

    record Listing(int total, List<Dataset> datasets) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Dataset(
            String name,
            int versionCount,
            long bytes,
            Version latest,
            @Nullable List<Version> versions) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Version(
            String name,
            int version,
            String uri,
            long bytes,
            int files,
            String published,
            String application,
            String applicationName,
            int job,
            String callSite,
            @Nullable List<DatasetStore.Content> contents) {}

    record Page(int offset, int limit) {
        <T> List<T> of(List<T> all) {
            return all.stream().skip(offset).limit(limit).toList();
        }
    }

    private record Known(DatasetAddress address, Manifest manifest) {}

    DatasetViews(DurableStore store) {
        this.store = store.datasets();
    }

    Listing list(String search, Page page) throws IOException {
        List<String> names = new ArrayList<>();
        for (String name : store.names()) {
            if (name.toLowerCase(Locale.ROOT).contains(search.toLowerCase(Locale.ROOT))
                    && !store.versions(name).isEmpty()) {
                names.add(name);
            }
        }
        List<Dataset> datasets = new ArrayList<>();
        for (String name : page.of(names)) {
            List<Known> versions = newestFirst(new DatasetAddress(name, DatasetAddress.LATEST, ""));
            if (!versions.isEmpty()) {
                datasets.add(datasetOf(versions, null));
            }
        }
        return new Listing(names.size(), datasets);
    }

    Dataset dataset(DatasetAddress address, Page page) throws IOException {
        List<Known> versions = newestFirst(address);
        if (versions.isEmpty()) {
            throw store.unknown(address);
        }
        return datasetOf(
                versions,
                page.of(versions).stream().map(known -> versionOf(known, null)).toList());
    }

    Version version(DatasetAddress address) throws IOException {
        DatasetAddress pinned = store.pin(address);
        Manifest manifest = manifestOf(pinned);
        if (manifest == null) {
            throw store.unknown(pinned);
        }
        return versionOf(new Known(pinned, manifest), store.contents(pinned));
    }

    private List<Known> newestFirst(DatasetAddress dataset) throws IOException {
        List<Known> versions = new ArrayList<>();
        for (int number : store.versions(dataset.name())) {
            DatasetAddress pinned = dataset.at(number);
            Manifest manifest = manifestOf(pinned);
            if (manifest != null) {
                versions.add(new Known(pinned, manifest));
            }
        }
        Collections.reverse(versions);
        return versions;
    }

    private @Nullable Manifest manifestOf(DatasetAddress pinned) throws IOException {
        Manifest manifest = manifests.get(pinned);
        if (manifest == null) {
            manifest = store.manifest(pinned);
            if (manifests.size() >= CACHED_MANIFESTS) {
                manifests.clear();
            }
            if (manifest != null) {
                manifests.put(pinned, manifest);
            }
        }
        return manifest;
    }

    private static Dataset datasetOf(List<Known> versions, @Nullable List<Version> shown) {
        Known latest = versions.get(0);
        return new Dataset(
                latest.address().name(),
                versions.size(),
                versions.stream().mapToLong(known -> known.manifest().bytes()).sum(),
                versionOf(latest, null),
                shown);
    }

    private static Version versionOf(Known known, @Nullable List<DatasetStore.Content> contents) {
        DatasetAddress address = known.address();
        Manifest manifest = known.manifest();
        Author author = manifest.author();
        return new Version(
                address.name(),
                address.version(),
                address.toString(),
                manifest.bytes(),
                manifest.files(),
                TIME.format(manifest.published()),
                author.application(),
                author.applicationName(),
                author.job(),
                author.callSite(),
                contents);
    }
}
