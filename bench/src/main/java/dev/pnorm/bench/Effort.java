package dev.pnorm.bench;

/** How long each case is run. A round gives every case of a comparison one JMH iteration. */
enum Effort {
    SMOKE(2, 2, 100, 1, 1, 20_000),
    QUICK(3, 3, 400, 3, 1, 200_000),
    FULL(4, 5, 1000, 6, 2, 1_000_000);

    final int warmUpRounds;
    final int rounds;
    final int iterationMillis;
    /** The least that a fresh JVM gets for compiling, however few its cases. */
    final int warmUpSeconds;

    final int forks;
    final int documents;

    Effort(int warmUpRounds, int rounds, int iterationMillis, int warmUpSeconds, int forks, int documents) {
        this.warmUpRounds = warmUpRounds;
        this.rounds = rounds;
        this.iterationMillis = iterationMillis;
        this.warmUpSeconds = warmUpSeconds;
        this.forks = forks;
        this.documents = documents;
    }

    int warmUpRounds(int cases) {
        return Math.max(warmUpRounds, warmUpSeconds * 1000 / (cases * iterationMillis));
    }
}
