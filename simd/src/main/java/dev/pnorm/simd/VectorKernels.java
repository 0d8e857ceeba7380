package dev.pnorm.simd;

import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;

/**
 * The kernels on the Vector API, operation for operation as in the scalar ones, and with only what NEON has.
 *
 * <p>A vector that crosses a call which the compiler has not inlined becomes an object, and its loop a hundred times
 * slower. That happens when a loop is inlined into a large caller and the compiler's budget runs out half way, which
 * differs from one start of the JVM to the next. The compiler cannot see through a method handle that is not a constant,
 * so every loop is called through one, and is always compiled alone. For the same reason no method in this package takes
 * or returns a vector, at the price of some repetition.
 */
final class VectorKernels implements Kernels {
    private final MethodHandle add = loop(PowerLoops.class, "add");
    private final MethodHandle addSquares = loop(PowerLoops.class, "addSquares");
    private final MethodHandle addFourSquares = loop(PowerLoops.class, "addFourSquares");
    private final MethodHandle addCubes = loop(PowerLoops.class, "addCubes");
    private final MethodHandle addWholePowers = loop(PowerLoops.class, "addWholePowers");
    private final MethodHandle addThreeHalves = loop(PowerLoops.class, "addThreeHalves");
    private final MethodHandle normalize = loop(PowerLoops.class, "normalize");
    private final MethodHandle normalizeRoots = loop(PowerLoops.class, "normalizeRoots");
    private final MethodHandle log2 = loop(LogLoops.class, "log2");
    private final MethodHandle addExp2 = loop(LogLoops.class, "addExp2");
    private final MethodHandle rescale = loop(LogLoops.class, "rescale");
    private final MethodHandle max = loop(CompareLoops.class, "max");
    private final MethodHandle order = loop(CompareLoops.class, "order");
    private final MethodHandle select = loop(CompareLoops.class, "select");
    private final MethodHandle unpack = loop(UnpackLoop.class, "unpack");
    private final MethodHandle findInvalid = loop(CompareLoops.class, "findInvalid");

    @Override
    public int bits() {
        return Species.FLOATS.vectorBitSize();
    }

    @Override
    public void add(Operand x, float[] in, float[] out, int n) {
        try {
            add.invokeExact(x, in, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void addSquares(Operand x, float[] in, float[] out, int n) {
        try {
            addSquares.invokeExact(x, in, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void addFourSquares(Operand[] x, float[] in, float[] out, int n) {
        try {
            addFourSquares.invokeExact(x, in, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void addWholePowers(Operand x, int p, float least, float[] in, float[] out, int n) {
        try {
            if (p == 3) {
                addCubes.invokeExact(x, least, in, out, n);
            } else {
                addWholePowers.invokeExact(x, p, least, in, out, n);
            }
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void addThreeHalves(Operand x, float least, float[] in, float[] out, int n) {
        try {
            addThreeHalves.invokeExact(x, least, in, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void normalize(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        try {
            normalize.invokeExact(in, scale, complement, out, outOffset, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void normalizeRoots(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        try {
            normalizeRoots.invokeExact(in, scale, complement, out, outOffset, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void log2(Operand x, float[] exponents, int shift, float scale, float[] out, int n) {
        try {
            log2.invokeExact(x, exponents, shift, scale, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void addExp2(float[] logs, int shift, float least, float[] in, float[] out, int n) {
        try {
            addExp2.invokeExact(logs, shift, least, in, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void rescale(float[] logs, float[] exponents, float[] sums, int n) {
        try {
            rescale.invokeExact(logs, exponents, sums, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void max(Operand x, float[] in, float[] out, int n) {
        try {
            max.invokeExact(x, in, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void order(float[] high, float[] low, int n) {
        try {
            order.invokeExact(high, low, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public int select(float[] values, int from, int to, float least, int[] indexes) {
        try {
            return (int) select.invokeExact(values, from, to, least, indexes);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public void unpack(int[] codes, int offset, float step, float max, float[] out, int n) {
        try {
            unpack.invokeExact(codes, offset, step, max, out, n);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    @Override
    public int findInvalid(float[] values, int from, int to) {
        try {
            return (int) findInvalid.invokeExact(values, from, to);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    private static MethodHandle loop(Class<?> owner, String name) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                try {
                    return MethodHandles.lookup().unreflect(method);
                } catch (IllegalAccessException e) {
                    throw new LinkageError(name, e);
                }
            }
        }
        throw new NoSuchMethodError(name);
    }

    /** Loops throw nothing checked, though a method handle says that they may. */
    private static RuntimeException rethrow(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) thrown;
    }
}
