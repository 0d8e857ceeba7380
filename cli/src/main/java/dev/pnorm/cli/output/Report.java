package dev.pnorm.cli.output;

import java.io.IOException;

/** Writes rankings in one format. */
public interface Report {
    /** Writes the hits of one query. */
    void add(Ranking ranking) throws IOException;

    /** Writes whatever follows the last ranking. */
    default void finish() throws IOException {}
}
