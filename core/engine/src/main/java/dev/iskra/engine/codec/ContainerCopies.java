package dev.iskra.engine.codec;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies arrays and the JDK's common containers. Their {@code clone} keeps comparator and order. */
@SuppressWarnings("JdkObsolete") // Users choose the containers.
final class ContainerCopies {
    private static final Map<Class<?>, UnaryOperator<Object>> CLONERS = Map.ofEntries(
            cloner(ArrayList.class, ArrayList::clone),
            cloner(LinkedList.class, LinkedList::clone),
            cloner(ArrayDeque.class, ArrayDeque::clone),
            cloner(HashSet.class, HashSet::clone),
            cloner(LinkedHashSet.class, LinkedHashSet::clone),
            cloner(TreeSet.class, TreeSet::clone),
            cloner(HashMap.class, HashMap::clone),
            cloner(LinkedHashMap.class, LinkedHashMap::clone),
            cloner(TreeMap.class, TreeMap::clone),
            cloner(BitSet.class, BitSet::clone),
            cloner(StringBuilder.class, StringBuilder::new));

    /** Collections that cannot change, though their elements may. */
    private static final List<Class<?>> FROZEN = List.of(
            List.of().getClass(),
            List.of(1).getClass(),
            Set.of().getClass(),
            Set.of(1).getClass(),
            Map.of().getClass(),
            Map.of(1, 1).getClass(),
            Collections.singletonMap(1, 1).getClass(),
            Collections.singleton(1).getClass(),
            Collections.singletonList(1).getClass());

    private ContainerCopies() {}

    /** Null for any other class. */
    static @Nullable CopyPlan of(Class<?> type) {
        if (type.isArray()) {
            return type.getComponentType().isPrimitive()
                    ? (original, copier) -> copier.remember(original, PrimitiveArrays.copy(original))
                    : (original, copier) ->
                            copyElements(copier.remember(original, ((Object[]) original).clone()), copier);
        }
        if (type == Arrays.asList().getClass()) {
            return (original, copier) -> {
                Object[] elements = ((List<?>) original).toArray();
                List<Object> copy = copier.remember(original, Arrays.asList(elements));
                copyElements(elements, copier);
                return copy;
            };
        }
        if (FROZEN.contains(type)) {
            return new FrozenCopy(
                    value -> value instanceof Map<?, ?> map
                            ? Stream.concat(map.keySet().stream(), map.values().stream())
                                    .iterator()
                            : ((Collection<?>) value).iterator(),
                    (original, copier) -> copier.copyBySerializing(original));
        }
        UnaryOperator<Object> cloner = CLONERS.get(type);
        return cloner == null
                ? null
                : (original, copier) -> refill(original, copier.remember(original, cloner.apply(original)), copier);
    }

    private static Object copyElements(@Nullable Object[] array, Copier copier)
            throws IOException, ReflectiveOperationException {
        for (int i = 0; i < array.length; i++) {
            array[i] = copier.copyPart(array[i]);
        }
        return array;
    }

    @SuppressWarnings("unchecked")
    private static Object refill(Object original, Object clone, Copier copier)
            throws IOException, ReflectiveOperationException {
        if (original instanceof Collection<?> elements && !areScalars(elements)) {
            Collection<@Nullable Object> copy = (Collection<@Nullable Object>) clone;
            copy.clear();
            for (Object element : elements) {
                copy.add(copier.copyPart(element));
            }
        } else if (original instanceof Map<?, ?> map && !(areScalars(map.keySet()) && areScalars(map.values()))) {
            Map<@Nullable Object, @Nullable Object> copy = (Map<@Nullable Object, @Nullable Object>) clone;
            copy.clear();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                copy.put(copier.copyPart(entry.getKey()), copier.copyPart(entry.getValue()));
            }
        }
        return clone;
    }

    private static boolean areScalars(Collection<?> elements) {
        for (Object element : elements) {
            if (!Shapes.isScalar(element)) {
                return false;
            }
        }
        return true;
    }

    private static <T> Map.Entry<Class<?>, UnaryOperator<Object>> cloner(Class<T> type, Function<T, Object> clone) {
        return Map.entry(type, original -> clone.apply(type.cast(original)));
    }
}
