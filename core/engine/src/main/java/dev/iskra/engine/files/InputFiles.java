package dev.iskra.engine.files;

import dev.iskra.engine.datasets.DatasetAddress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.mapred.InvalidInputException;

/** Finds the files that a user's input path means: a file, a folder, a glob, or a list of them with commas. */
public final class InputFiles {
    private static final String RECURSIVE = "mapreduce.input.fileinputformat.input.dir.recursive";

    private InputFiles() {}

    /** As on Spark, an empty file is left out, so that it gets no partition. */
    public static List<FileInfo> list(String paths, String workingFolder, FileStores stores) throws IOException {
        List<FileInfo> filled = new ArrayList<>();
        for (FileInfo file : listAll(paths, workingFolder, stores)) {
            if (!stores.of(file.path()).isEmpty(file)) {
                filled.add(file);
            }
        }
        return filled;
    }

    public static List<FileInfo> listAll(String paths, String workingFolder, FileStores stores) throws IOException {
        List<FileInfo> files = new ArrayList<>();
        for (String part : qualifyEach(paths, workingFolder, stores)) {
            for (FileInfo match : matches(part, stores)) {
                if (match.isFolder()) {
                    addChildren(match, stores, files);
                } else {
                    files.add(match);
                }
            }
        }
        return files;
    }

    /** The same paths for Hadoop's formats, which take each as a pattern. */
    public static List<String> asPatterns(String paths, String workingFolder, FileStores stores) throws IOException {
        List<String> patterns = new ArrayList<>();
        for (String part : qualifyEach(paths, workingFolder, stores)) {
            boolean literal = stores.of(part).stat(part) != null;
            patterns.add(FileStores.withScheme(literal ? part.replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0") : part));
        }
        return patterns;
    }

    /** Call it after a listing, which comes up short if a dataset's version is deleted meanwhile. */
    public static void requireDatasets(String paths, FileStores stores) throws IOException {
        if (DatasetAddress.isAmong(paths)) {
            for (String part : splitAtCommas(paths)) {
                if (DatasetAddress.isOne(part)) {
                    stores.datasets().pin(DatasetAddress.parse(part));
                }
            }
        }
    }

    private static List<String> qualifyEach(String paths, String workingFolder, FileStores stores) throws IOException {
        List<String> parts = splitAtCommas(paths);
        // A name with a comma in it, if it exists, is not a list.
        if (parts.size() > 1 && mayBeOneName(paths)) {
            String whole = stores.qualify(paths, workingFolder);
            if (stores.of(whole).stat(whole) != null) {
                return List.of(whole);
            }
        }
        List<String> qualified = new ArrayList<>();
        for (String part : parts) {
            qualified.add(
                    DatasetAddress.isOne(part)
                            ? stores.datasets().locate(DatasetAddress.parse(part))
                            : stores.qualify(part, workingFolder));
        }
        return qualified;
    }

    /** Read as one name, {@code ../../a,../../b} would come to {@code ../../b}, which exists. */
    private static boolean mayBeOneName(String paths) {
        String afterComma = paths.substring(paths.indexOf(',')) + "/";
        return !DatasetAddress.isOne(paths) && !afterComma.contains(":/") && !afterComma.contains("/../");
    }

    public static boolean isPattern(String path) {
        return path.contains("*") || path.contains("?") || path.contains("[") || path.contains("{");
    }

    /** What one qualified path or pattern names, which is at least one file or folder. */
    public static List<FileInfo> matches(String path, FileStores stores) throws IOException {
        FileInfo literal = stores.of(path).stat(path);
        if (literal != null) {
            return List.of(literal);
        }
        if (!isPattern(path)) {
            throw Missing.input("Input path does not exist: " + path);
        }
        List<FileInfo> matches = visibleByName(stores.hadoopFiles().glob(path));
        if (matches.isEmpty()) {
            throw Missing.input("Input pattern " + path + " matches no file");
        }
        return matches;
    }

    private static void addChildren(FileInfo folder, FileStores stores, List<FileInfo> files) throws IOException {
        for (FileInfo child : visibleByName(stores.of(folder.path()).list(folder.path()))) {
            if (!child.isFolder()) {
                files.add(child);
            } else if (stores.settings().isOn(RECURSIVE, "mapred.input.dir.recursive")) {
                addChildren(child, stores, files);
            } else {
                throw new IOException("Input folder " + folder.path() + " holds the folder " + child.name()
                        + ". Name the inner ones, use a pattern such as */*, or set spark.hadoop." + RECURSIVE
                        + "=true");
            }
        }
    }

    private static List<FileInfo> visibleByName(List<FileInfo> files) {
        List<FileInfo> visible = new ArrayList<>(files);
        visible.removeIf(file -> file.name().startsWith("_") || file.name().startsWith("."));
        visible.sort(Comparator.comparing(FileInfo::path));
        return visible;
    }

    /** A comma between braces belongs to a glob. */
    public static List<String> splitAtCommas(String paths) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < paths.length(); i++) {
            char character = paths.charAt(i);
            depth += character == '{' ? 1 : character == '}' ? -1 : 0;
            if (character == ',' && depth <= 0) {
                parts.add(paths.substring(start, i));
                start = i + 1;
            }
        }
        parts.add(paths.substring(start));
        return parts;
    }

    /** Apart, so that verifying the outer class does not open Hadoop's jar. */
    public static final class Missing {
        private Missing() {}

        public static IOException inNewApi(IOException failure) {
            return failure instanceof InvalidInputException missing
                    ? new org.apache.hadoop.mapreduce.lib.input.InvalidInputException(missing.getProblems())
                    : failure;
        }

        /** The exception that jobs written for Spark catch. */
        static IOException input(String message) {
            return new InvalidInputException(List.of(new IOException(message)));
        }
    }
}
