package dev.iskra.cli.platform;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iskra.cli.batches.GatewayCalls;
import dev.iskra.cli.batches.Terminal;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** The gateway's routes for datasets. */
record DatasetApi(GatewayCalls gateway) {
    private static final String DATASETS = "/api/v1/datasets";

    /** Takes {@code NAME[@VERSION]}, also as a job writes it. */
    static DatasetAddress addressOf(String text) {
        try {
            DatasetAddress address =
                    DatasetAddress.parse(DatasetAddress.isOne(text) ? text : DatasetAddress.SCHEME + "://" + text);
            if (!address.within().isEmpty()) {
                throw CommandException.misuse("'" + Terminal.line(text) + "' has a slash. Give NAME or NAME@VERSION.");
            }
            return address;
        } catch (IskraException e) {
            throw CommandException.misuse(Terminal.line(String.valueOf(e.getMessage())));
        }
    }

    JsonNode list(String search, int offset, int limit) throws IOException {
        return gateway.json(
                "GET",
                DATASETS + page(offset, limit) + "&search=" + URLEncoder.encode(search, StandardCharsets.UTF_8),
                null);
    }

    JsonNode dataset(DatasetAddress address, int offset, int limit) throws IOException {
        return gateway.json("GET", DATASETS + "/" + address.name() + page(offset, limit), null);
    }

    JsonNode version(DatasetAddress address) throws IOException {
        return gateway.json("GET", routeOf(address), null);
    }

    InputStream archive(DatasetAddress address) throws IOException {
        return gateway.stream("GET", routeOf(address) + "/download");
    }

    void delete(DatasetAddress address) throws IOException {
        gateway.stream("DELETE", routeOf(address)).close();
    }

    void deleteAll(DatasetAddress address) throws IOException {
        gateway.stream("DELETE", DATASETS + "/" + address.name()).close();
    }

    private static String page(int offset, int limit) {
        return "?offset=" + offset + "&limit=" + limit;
    }

    private static String routeOf(DatasetAddress address) {
        return DATASETS + "/" + address.name() + "/versions/"
                + (address.version() == DatasetAddress.LATEST ? "latest" : Integer.toString(address.version()));
    }
}
