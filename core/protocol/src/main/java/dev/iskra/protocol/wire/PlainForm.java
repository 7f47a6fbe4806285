package dev.iskra.protocol.wire;

import java.nio.charset.StandardCharsets;

/** Numbers, text and arrays. Switches, since a lambda per type would cost every driver's start. */
enum PlainForm implements Form {
    BOOLEAN(boolean.class),
    INT(int.class),
    BOXED_INT(Integer.class),
    LONG(long.class),
    BOXED_LONG(Long.class),
    STRING(String.class),
    BYTES(byte[].class),
    INTS(int[].class),
    LONGS(long[].class);

    private final Class<?> type;

    PlainForm(Class<?> type) {
        this.type = type;
    }

    static Form of(Class<?> type) {
        for (PlainForm form : values()) {
            if (form.type == type) {
                return form;
            }
        }
        throw new IllegalArgumentException(type + " has no wire form");
    }

    @Override
    public void write(WireOutput output, Object value) {
        switch (this) {
            case BOOLEAN -> output.writeNumber((Boolean) value ? 1 : 0);
            case INT, BOXED_INT, LONG, BOXED_LONG -> output.writeNumber(((Number) value).longValue());
            case STRING -> output.writeSized(((String) value).getBytes(StandardCharsets.UTF_8));
            case BYTES -> output.writeSized((byte[]) value);
            case INTS -> {
                output.writeNumber(((int[]) value).length);
                for (int number : (int[]) value) {
                    output.writeNumber(number);
                }
            }
            case LONGS -> {
                output.writeNumber(((long[]) value).length);
                for (long number : (long[]) value) {
                    output.writeNumber(number);
                }
            }
        }
    }

    @Override
    public Object read(WireInput input) {
        return switch (this) {
            case BOOLEAN -> Boolean.valueOf(input.readNumber() != 0);
            case INT, BOXED_INT -> Integer.valueOf((int) input.readNumber());
            case LONG, BOXED_LONG -> Long.valueOf(input.readNumber());
            case STRING -> new String(input.readSized(), StandardCharsets.UTF_8);
            case BYTES -> input.readSized();
            case INTS -> {
                int[] numbers = new int[input.readCount()];
                for (int i = 0; i < numbers.length; i++) {
                    numbers[i] = (int) input.readNumber();
                }
                yield numbers;
            }
            case LONGS -> {
                long[] numbers = new long[input.readCount()];
                for (int i = 0; i < numbers.length; i++) {
                    numbers[i] = input.readNumber();
                }
                yield numbers;
            }
        };
    }
}
