package dev.iskra.protocol;

/** Text that can be read only so many times over, which stops a regular expression that backtracks without end. */
final class RationedText implements CharSequence {
    private static final int READS_PER_CHAR = 1_000;

    private final String text;
    private long readsLeft;

    static final class UsedUp extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UsedUp() {
            super(null, null, false, false);
        }
    }

    RationedText(String text) {
        this.text = text;
        readsLeft = (long) READS_PER_CHAR * text.length();
    }

    @Override
    public char charAt(int index) {
        if (readsLeft-- == 0) {
            throw new UsedUp();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
