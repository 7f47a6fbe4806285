package dev.iskra.executorservice;

import dev.iskra.engine.blocks.BlockDirectory;
import dev.iskra.engine.blocks.BlocksUnavailableException;
import dev.iskra.engine.blocks.Http;
import dev.iskra.engine.task.JarHash;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Routes;
import dev.iskra.support.WorkFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The jars that this executor has fetched, by their content's hash, so that applications share the files. */
@Component
final class JarCache {
    private static final int MAX_IDLE_JARS = 100;
    private static final long MAX_IDLE_BYTES = 2L << 30;

    private final Path folder;
    private final Http http;
    private final BlockDirectory directory;
    private final Map<String, Integer> users = new HashMap<>();

    /** The size of each that no application uses, oldest first. */
    private final Map<String, Long> idle = new LinkedHashMap<>();

    JarCache(WorkFolder work, Http http, BlockDirectory directory) throws IOException {
        folder = work.fresh("jars");
        this.http = http;
        this.directory = directory;
    }

    /** The files stay until they are given back. */
    List<Path> borrow(List<String> hashes) throws IOException {
        synchronized (this) {
            for (String hash : hashes) {
                users.merge(hash, 1, Integer::sum);
                idle.remove(hash);
            }
        }
        try {
            List<Path> jars = new ArrayList<>();
            for (String hash : hashes) {
                jars.add(get(hash));
            }
            return jars;
        } catch (IOException | RuntimeException e) {
            giveBack(hashes);
            throw e;
        }
    }

    synchronized void giveBack(List<String> hashes) throws IOException {
        for (String hash : hashes) {
            if (users.computeIfPresent(hash, (unused, count) -> count == 1 ? null : count - 1) == null) {
                idle.put(hash, fileOf(hash).toFile().length());
            }
        }
        while (idle.size() > MAX_IDLE_JARS
                || idle.values().stream().mapToLong(bytes -> bytes).sum() > MAX_IDLE_BYTES) {
            String oldest = idle.keySet().iterator().next();
            idle.remove(oldest);
            Files.deleteIfExists(fileOf(oldest));
        }
    }

    private Path fileOf(String hash) {
        return folder.resolve(hash + ".jar");
    }

    private Path get(String hash) throws IOException {
        Path jar = fileOf(hash);
        if (!Files.exists(jar)) {
            Path partial = Files.createTempFile(folder, "partial-", "");
            try {
                download(hash, partial);
                Files.move(partial, jar, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        }
        return jar;
    }

    private void download(String hash, Path target) throws IOException {
        BlockServer server = directory.find(BlockRef.ANY_SERVER);
        try (OutputStream file = Files.newOutputStream(target);
                InputStream content = http.open("GET", server.url() + Routes.JARS + "/" + hash, null)) {
            if (!JarHash.copy(content, file).equals(hash)) {
                throw new IOException("the jar does not match its hash");
            }
        } catch (IOException e) {
            throw new BlocksUnavailableException(server.id(), "cannot fetch the jar " + hash + ": " + e, e);
        }
    }
}
