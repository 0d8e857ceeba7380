package dev.pnorm.eval;

/** Supplies a {@link Program} with weights: those of documents to get scores, or their extremes to get bounds. */
@FunctionalInterface
public interface Inputs {
    /**
     * Gives the tile one of its forms. Called once for each leaf, from left to right.
     *
     * @param negated whether the leaf is under an odd number of NOTs, where an upper bound needs the least weight
     */
    void load(int slot, boolean negated, Tile tile);
}
