package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.ReferenceResolver;
import com.esotericsoftware.kryo.util.Util;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tracks the objects of one graph. Most graphs are tiny, and a scan spares their objects an identity hash. */
final class GraphReferences implements ReferenceResolver {
    private static final int MAX_SCANNED = 16;

    private final List<@Nullable Object> objects = new ArrayList<>();
    private @Nullable IdentityHashMap<Object, Integer> beyondScan;

    @Override
    public void setKryo(Kryo kryo) {}

    @Override
    @SuppressWarnings("ReferenceEquality")
    public int getWrittenId(Object object) {
        for (int id = 0; id < objects.size(); id++) {
            if (objects.get(id) == object) {
                return id;
            }
        }
        return beyondScan == null ? -1 : beyondScan.getOrDefault(object, -1);
    }

    @Override
    public int addWrittenObject(Object object) {
        if (objects.size() < MAX_SCANNED) {
            objects.add(object);
            return objects.size() - 1;
        }
        if (beyondScan == null) {
            beyondScan = new IdentityHashMap<>();
        }
        int id = MAX_SCANNED + beyondScan.size();
        beyondScan.put(object, id);
        return id;
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int nextReadId(Class type) {
        objects.add(null);
        return objects.size() - 1;
    }

    @Override
    public void setReadObject(int id, Object object) {
        objects.set(id, object);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public @Nullable Object getReadObject(Class type, int id) {
        Object object = objects.get(id);
        if (object == null && ScalaTypes.isOfTheLibrary(type)) {
            throw new KryoException(
                    "A " + type.getName()
                            + " is reached from one of its own elements, and so cannot be built again. Make that field transient.");
        }
        return object;
    }

    @Override
    public void reset() {
        objects.clear();
        beyondScan = null;
    }

    @Override
    @SuppressWarnings("rawtypes")
    public boolean useReferences(Class type) {
        return type != String.class && !Util.isWrapperClass(type) && !Util.isEnum(type);
    }
}
