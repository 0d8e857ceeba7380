package dev.pnorm.match;

/** Checks a deadline every so much work, so that long loops can be cancelled and short ones never read the clock. */
public final class Pacer {
    /** A step takes from one to ten nanoseconds, so this many take at most about 100 microseconds. */
    static final int STEPS = 1 << 13;

    private final Runnable check;
    private int steps;

    /** Takes a check that throws when the work is to end. */
    public Pacer(Runnable check) {
        this.check = check;
    }

    /** Checks now. */
    public void check() {
        check.run();
    }

    /** Counts steps of work. */
    public void spend(int more) {
        steps += more;
        if (steps >= STEPS) {
            steps = 0;
            check.run();
        }
    }

    /** Returns where the next stretch of a loop ends, and counts its steps. */
    int stretch(int from, int to) {
        int length = Math.min(to - from, STEPS);
        spend(length);
        return from + length;
    }
}
