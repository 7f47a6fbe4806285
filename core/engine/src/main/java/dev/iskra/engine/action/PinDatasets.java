package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Returns each of some lists of paths with a version's number in every dataset's address: one for each dataset's latest. */
public final class PinDatasets extends Errand {
    private static final long serialVersionUID = 1;

    private final String[] lists;

    public PinDatasets(List<String> lists) {
        this.lists = lists.toArray(new String[0]);
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        DatasetStore store = files.datasets();
        Map<String, Integer> latest = new HashMap<>();
        for (String list : lists) {
            List<String> paths = new ArrayList<>();
            for (String path : InputFiles.splitAtCommas(list)) {
                paths.add(
                        DatasetAddress.isOne(path)
                                ? pin(DatasetAddress.parse(path), store, latest).toString()
                                : path);
            }
            result.write(String.join(",", paths));
        }
    }

    private static DatasetAddress pin(DatasetAddress address, DatasetStore store, Map<String, Integer> latest)
            throws IOException {
        if (address.version() != DatasetAddress.LATEST) {
            return store.pinToRead(address);
        }
        DatasetAddress pinned = store.pinToRead(address.at(latest.getOrDefault(address.name(), DatasetAddress.LATEST)));
        latest.put(address.name(), pinned.version());
        return pinned;
    }
}
