package dev.iskra.engine.operator;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.spill.RecordSorter;
import dev.iskra.engine.spill.SortedRecords;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Sorts a reducer's pairs. Equal keys stay in the order of their arrival. */
public final class SortByKey implements Operator {
    private static final long serialVersionUID = 1;

    private final KeyOrder order;

    public SortByKey(KeyOrder order) {
        this.order = order;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        RecordSorter sorter = new RecordSorter(2, order, task);
        PageSource pages = inputs.pages(0);
        for (byte[] page = pages.next(); page != null; page = pages.next()) {
            task.meter().shuffleReadRecords += sorter.add(page);
        }
        SortedRecords pairs = sorter.finish();
        return () -> {
            Decoder pair = pairs.next();
            return pair == null ? Cursor.END : new Tuple2<@Nullable Object, @Nullable Object>(pair.read(), pair.read());
        };
    }
}
