package dev.pnorm;

import dev.pnorm.search.Ranking;
import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * The hits of a search, by descending score and then in the order in which the documents were added. The list makes
 * each {@link Hit} when asked; {@link #document}, {@link #score} and {@link #isStrict} allocate nothing. It refers to
 * the index that was searched, so copy it to keep it for long.
 */
public final class Hits extends AbstractList<Hit> implements RandomAccess {
    final Ranking ranking = new Ranking();

    /** Makes an empty list for {@link PreparedSearch#run(Hits)} to fill, again and again. */
    public Hits() {}

    @Override
    public Hit get(int rank) {
        return ranking.hit(rank);
    }

    @Override
    public int size() {
        return ranking.size();
    }

    /** Returns the number of the document at a rank, counted from 0. */
    public int document(int rank) {
        return ranking.number(rank);
    }

    /** Returns the score at a rank, counted from 0. */
    public float score(int rank) {
        return ranking.score(rank);
    }

    /** Returns whether the document at a rank, counted from 0, satisfies the strict reading of the query. */
    public boolean isStrict(int rank) {
        return ranking.isStrict(rank);
    }

    /** Returns how many documents the search scored to find these. */
    public long documentsScored() {
        return ranking.scored();
    }
}
