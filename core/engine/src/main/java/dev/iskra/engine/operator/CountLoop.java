package dev.iskra.engine.operator;

/** A template of {@link CallSites}. */
final class CountLoop implements Drain {
    private final Cursor input;

    CountLoop(Cursor input) {
        this.input = input;
    }

    @Override
    public long run() throws Exception {
        long records = 0;
        while (input.next() != Cursor.END) {
            records++;
        }
        return records;
    }
}
