package dev.iskra.engine.sampling;

import java.nio.ByteBuffer;
import java.util.Random;
import scala.util.hashing.MurmurHash3$;

/** Marsaglia's 21-35-4 xorshift generator, started from a hash of the seed. It draws the numbers that Spark draws. */
public final class XorShift extends Random {
    private long state;

    public XorShift(long seed) {
        super(0);
        byte[] bytes = ByteBuffer.allocate(Long.BYTES).putLong(seed).array();
        int low = MurmurHash3$.MODULE$.bytesHash(bytes);
        state = ((long) MurmurHash3$.MODULE$.bytesHash(bytes, low) << 32) | Integer.toUnsignedLong(low);
    }

    @Override
    protected int next(int bits) {
        state ^= state << 21;
        state ^= state >>> 35;
        state ^= state << 4;
        return (int) (state & ((1L << bits) - 1));
    }
}
