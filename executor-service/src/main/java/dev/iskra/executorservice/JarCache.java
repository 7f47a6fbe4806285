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
import org.springframework.stereotype.Component;

/** The jars that this executor has fetched, by their content's hash, so that applications share the files. */
@Component
final class JarCache {
    private final Path folder;
    private final Http http;
    private final BlockDirectory directory;

    JarCache(WorkFolder work, Http http, BlockDirectory directory) throws IOException {
        folder = work.fresh("jars");
        this.http = http;
        this.directory = directory;
    }

    Path get(String hash) throws IOException {
        Path jar = folder.resolve(hash + ".jar");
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
