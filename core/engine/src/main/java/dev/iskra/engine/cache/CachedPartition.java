package dev.iskra.engine.cache;

import dev.iskra.engine.blocks.PageFiles;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.engine.operator.ArrayCursor;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.source.EncodedRecords;
import dev.iskra.engine.source.PageCursor;
import dev.iskra.engine.spill.KeptGroups;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A partition's records in one of the cache's three forms. A reader can finish although the cache has dropped it. */
interface CachedPartition {
    /** Null if the records have gone meanwhile. */
    @Nullable
    Cursor open(Task task) throws IOException;

    PageSource pages(Encoder encoder, @Nullable KeptGroups kept) throws IOException;

    /** Holds references, as Spark does. */
    record InObjects(@Nullable Object[] records) implements CachedPartition {
        @Override
        public Cursor open(Task task) {
            return new ArrayCursor(records, task);
        }

        @Override
        public PageSource pages(Encoder encoder, @Nullable KeptGroups kept) {
            Iterator<@Nullable Object> all =
                    Arrays.<@Nullable Object>asList(records).iterator();
            return new EncodedRecords(() -> all.hasNext() ? all.next() : Cursor.END, encoder, kept);
        }
    }

    record InPages(List<byte[]> pages) implements CachedPartition {
        @Override
        public PageSource pages(Encoder unused, @Nullable KeptGroups kept) {
            return PageSource.of(pages);
        }

        @Override
        public Cursor open(Task task) {
            return PageCursor.over(PageSource.of(pages), task);
        }
    }

    /** {@code onDamage} takes it out of the cache, so that the task's next attempt computes the records. */
    record OnDisk(Path file, long bytes, Runnable onDamage) implements CachedPartition {
        static OnDisk write(PageSource pages, SpillFolder folder, Runnable onDamage) throws IOException {
            Path file = folder.newFile("cache");
            try {
                PageFiles.write(pages, new FileOutputStream(file.toFile()), "the cache file " + file);
                return new OnDisk(file, Files.size(file), onDamage);
            } catch (Throwable failure) {
                folder.delete(file);
                throw failure;
            }
        }

        @Override
        public @Nullable Cursor open(Task task) {
            PageSource pages;
            try {
                pages = read();
            } catch (FileNotFoundException e) {
                onDamage.run();
                return null;
            }
            task.closeAtEnd(pages);
            PageSource watched = () -> {
                try {
                    return pages.next();
                } catch (IOException e) {
                    onDamage.run();
                    throw e;
                }
            };
            return PageCursor.over(watched, task);
        }

        @Override
        public PageSource pages(Encoder unused, @Nullable KeptGroups kept) throws FileNotFoundException {
            return read();
        }

        private PageSource read() throws FileNotFoundException {
            return PageFiles.read(new FileInputStream(file.toFile()), bytes, "the cache file " + file);
        }
    }
}
