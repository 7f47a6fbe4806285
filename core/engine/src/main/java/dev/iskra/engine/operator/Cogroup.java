package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.spill.Buckets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;

/** Gives each key a tuple of lists: its values in each of two to four inputs. Keys leave in input order. */
public final class Cogroup implements Operator {
    private static final long serialVersionUID = 1;

    private final int width;

    public Cogroup(int width) {
        this.width = width;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Groups[] sides = new Groups[width];
        for (int i = 0; i < width; i++) {
            sides[i] = new Groups(inputs.pairs(i), task);
            if (!sides[i].isWhole()) {
                return spill(Arrays.copyOf(sides, i + 1), inputs, task);
            }
        }
        return new Cursor() {
            /** By side, the keys that have left with an earlier side's. */
            private final BitSet[] emitted =
                    Stream.generate(BitSet::new).limit(width).toArray(BitSet[]::new);

            private int side;
            private int next;

            @Override
            public Object next() throws Exception {
                task.checkAlive();
                for (; side < width; side++, next = 0) {
                    next = emitted[side].nextClearBit(next);
                    if (next < sides[side].keys.size()) {
                        return row(next++);
                    }
                }
                for (Groups groups : sides) {
                    groups.release();
                }
                return END;
            }

            private Object row(int number) throws Exception {
                Object key = sides[side].keys.key(number);
                Object[] lists = new Object[width];
                for (int other = 0; other < width; other++) {
                    int found = other < side ? KeyTable.ABSENT : other == side ? number : sides[other].find(key);
                    if (found != KeyTable.ABSENT) {
                        emitted[other].set(found);
                    }
                    lists[other] =
                            found == KeyTable.ABSENT ? new ArrayList<>() : sides[other].values(found, other == side);
                }
                return new Tuple2<@Nullable Object, Object>(key, tupleOf(lists));
            }
        };
    }

    private Cursor spill(Groups[] begun, Inputs inputs, Task task) throws Exception {
        Buckets buckets = new Buckets(task);
        for (int side = 0; side < width; side++) {
            if (side < begun.length) {
                begun[side].moveTo(buckets, side);
            } else {
                buckets.addRest(side, inputs.pairs(side));
            }
        }
        return new SpilledGroups(buckets, width, task);
    }

    public static Object tupleOf(Object[] lists) {
        return switch (lists.length) {
            case 2 -> new Tuple2<>(lists[0], lists[1]);
            case 3 -> new Tuple3<>(lists[0], lists[1], lists[2]);
            default -> new Tuple4<>(lists[0], lists[1], lists[2], lists[3]);
        };
    }
}
