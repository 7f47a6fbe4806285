package dev.iskra.engine.keys;

import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A record's generated hash takes in those of its enum constants, which differ between JVMs. Where a key's hash proves
 * to be that one, it is computed again with the constants' names.
 */
final class RecordHashes {
    /** Empty for a record that can hold no enum constant. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            boolean mayHoldEnum = false;
            for (RecordComponent component : type.getRecordComponents()) {
                Class<?> held = component.getType();
                mayHoldEnum |= held.isEnum() || held.isRecord() || held.isInterface() || held == Object.class;
                try {
                    fields.add(type.getDeclaredField(component.getName()));
                } catch (NoSuchFieldException e) {
                    throw new IllegalStateException(e);
                }
            }
            return mayHoldEnum && fields.stream().allMatch(Field::trySetAccessible) ? fields : List.of();
        }
    };

    private RecordHashes() {}

    static int of(Record key) {
        List<Field> fields = FIELDS.get(key.getClass());
        int generated = 0;
        int stable = 0;
        try {
            for (Field field : fields) {
                Object part = field.get(key);
                int own = Objects.hashCode(part);
                generated = 31 * generated + own;
                stable = 31 * stable + (part instanceof Enum || part instanceof Record ? Keys.hash(part) : own);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        int actual = key.hashCode();
        return actual == generated ? stable : actual;
    }
}
