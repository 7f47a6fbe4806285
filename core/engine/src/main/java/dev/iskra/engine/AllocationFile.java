package dev.iskra.engine;

import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Pool;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads pools from a file in the format of Spark's {@code fairscheduler.xml}. */
public final class AllocationFile {
    /** They travel in one Kafka record. */
    private static final int MAX_BYTES = 200_000;

    private AllocationFile() {}

    /** Opens the file. */
    public interface Content {
        InputStream open() throws IOException;
    }

    public static List<Pool> read(String path, FileStores files, boolean fairByDefault) {
        String qualified = files.qualify(path, System.getProperty("user.dir"));
        return read(() -> files.of(qualified).open(qualified, 0), qualified, fairByDefault);
    }

    /** {@code fairByDefault} is for a pool that states no mode. */
    public static List<Pool> read(Content content, String name, boolean fairByDefault) {
        try (InputStream source = content.open()) {
            byte[] bytes = source.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IOException("it has over " + MAX_BYTES + " bytes");
            }
            return poolsIn(parse(bytes), fairByDefault);
        } catch (IOException | SAXException | ParserConfigurationException | IllegalArgumentException e) {
            String place = e instanceof SAXParseException at ? "line " + at.getLineNumber() + ": " : "";
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "Cannot read the pools in " + name + " (" + place
                            + (e instanceof IOException ? e.toString() : e.getMessage()) + ").",
                    "The file is XML: <allocations> with a <pool name=...> for each, which may hold <schedulingMode>, <weight> and <minShare>.",
                    e);
        }
    }

    private static Element parse(byte[] bytes) throws ParserConfigurationException, IOException, SAXException {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        DocumentBuilder builder = factory.newDocumentBuilder();
        builder.setErrorHandler(new DefaultHandler()); // The default one prints what it throws.
        return builder.parse(new ByteArrayInputStream(bytes)).getDocumentElement();
    }

    private static List<Pool> poolsIn(Element allocations, boolean fairByDefault) {
        Map<String, Pool> pools = new LinkedHashMap<>();
        NodeList all = allocations.getElementsByTagName("pool");
        if (all.getLength() == 0 && allocations.getElementsByTagName("*").getLength() > 0) {
            // Such as YARN's file of the same root, whose queues would silently be lost.
            throw new IllegalArgumentException("it has elements, but no <pool>");
        }
        for (int i = 0; i < all.getLength(); i++) {
            Element pool = (Element) all.item(i);
            String name = pool.getAttribute("name").strip();
            String mode = textOf(pool, "schedulingMode", fairByDefault ? "FAIR" : "FIFO")
                    .toUpperCase(Locale.ROOT);
            if (!mode.equals("FAIR") && !mode.equals("FIFO")) {
                throw new IllegalArgumentException(
                        "the schedulingMode of '" + name + "' is '" + mode + "', not FAIR or FIFO");
            }
            Pool read = new Pool(name, mode.equals("FAIR"), numberOf(pool, "weight", 1), numberOf(pool, "minShare", 0));
            if (name.isEmpty() || pools.put(name, read) != null) {
                throw new IllegalArgumentException(
                        name.isEmpty() ? "a pool has no name" : "two pools are called '" + name + "'");
            }
        }
        return List.copyOf(pools.values());
    }

    private static int numberOf(Element pool, String tag, int least) {
        String text = textOf(pool, tag, Integer.toString(least));
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
            throw new IllegalArgumentException("the " + tag + " of '" + pool.getAttribute("name") + "' is '" + text
                    + "', not a whole number from " + least + " up");
        }
        return Integer.parseInt(text);
    }

    private static String textOf(Element pool, String tag, String fallback) {
        NodeList found = pool.getElementsByTagName(tag);
        String text =
                found.getLength() == 0 ? "" : found.item(0).getTextContent().strip();
        return text.isEmpty() ? fallback : text;
    }
}
