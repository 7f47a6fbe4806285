package dev.iskra.protocol.wire;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Derives a type's form from its declaration. */
final class Forms {
    private static final ClassValue<Form> BY_CLASS = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
            if (type.isRecord()) {
                return new RecordForm(type);
            }
            if (type.isEnum()) {
                return new EnumForm(type);
            }
            return type.isSealed() ? new SealedForm(type) : PlainForm.of(type);
        }
    };

    private Forms() {}

    static Form of(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType() == List.class) {
                return new ListForm(of(arguments[0]));
            }
            if (generic.getRawType() == Map.class) {
                return new MapForm(of(arguments[0]), of(arguments[1]));
            }
        }
        return BY_CLASS.get((Class<?>) type);
    }

    private record ListForm(Form element) implements Form {
        @Override
        public void write(WireOutput output, Object value) {
            List<?> list = (List<?>) value;
            output.writeNumber(list.size());
            for (Object item : list) {
                element.write(output, item);
            }
        }

        @Override
        public Object read(WireInput input) {
            int size = input.readCount();
            List<Object> list = new ArrayList<>(size);
            for (int i = 0; i < size; i++) {
                list.add(element.read(input));
            }
            return list;
        }
    }

    private record MapForm(Form key, Form mapped) implements Form {
        @Override
        public void write(WireOutput output, Object value) {
            Map<?, ?> map = (Map<?, ?>) value;
            output.writeNumber(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                key.write(output, entry.getKey());
                mapped.write(output, entry.getValue());
            }
        }

        @Override
        public Object read(WireInput input) {
            Map<Object, Object> map = new LinkedHashMap<>();
            for (int left = input.readCount(); left > 0; left--) {
                map.put(key.read(input), mapped.read(input));
            }
            return map;
        }
    }
}
