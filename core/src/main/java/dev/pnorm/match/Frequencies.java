package dev.pnorm.match;

import dev.pnorm.index.LiveSegment;
import dev.pnorm.index.Positions;
import dev.pnorm.index.Snapshot;
import dev.pnorm.index.Vocabulary;
import java.util.List;
import java.util.Objects;

/**
 * The document frequencies that give leaves their idf: the least among parts that must all be there, and the greatest
 * among those of which one will do. They count live documents, in all fields and all segments.
 */
public final class Frequencies {
    private final Snapshot snapshot;
    private final Pacer pacer;

    public Frequencies(Snapshot snapshot, Pacer pacer) {
        this.snapshot = snapshot;
        this.pacer = pacer;
    }

    /** Returns the frequency of a term or prefix that stands alone, and so takes no stop word. */
    public int ofWord(Part part) {
        return commonest(part, 0);
    }

    public int ofPhrase(List<Part> parts) {
        int rarest = snapshot.size();
        for (Part part : parts) {
            rarest = part.isGap() ? rarest : Math.min(rarest, commonest(part, snapshot.size()));
        }
        return rarest;
    }

    public int ofNear(List<List<Part>> left, List<List<Part>> right) {
        return Math.min(ofSide(left), ofSide(right));
    }

    private int ofSide(List<List<Part>> choices) {
        return choices.stream().mapToInt(this::ofPhrase).max().orElse(snapshot.size());
    }

    private int commonest(Part part, int ofStopWord) {
        pacer.spend(64);
        int[] greatest = {part.term() == null ? 0 : snapshot.frequency(part.term())};
        if (part.prefix() != null) {
            for (LiveSegment live : snapshot.segments()) {
                new WordSet(part, live.segment()).forEach(word -> {
                    int term = live.segment().wording().vocabulary().termOf(word);
                    int frequency = term == Vocabulary.NONE ? ofStopWord : frequencyIfAbove(greatest[0], live, term);
                    if (frequency > greatest[0] && isLive(word, live)) {
                        greatest[0] = frequency;
                    }
                });
            }
        }
        return greatest[0];
    }

    /** Returns the frequency of one segment's term, or 0 if that plainly does not exceed {@code least}. */
    private int frequencyIfAbove(int least, LiveSegment live, int term) {
        pacer.spend(4);
        int here = live.segment().terms().columns().postings(term);
        if (here + snapshot.size() - live.size() <= least) {
            return 0;
        }
        pacer.spend(32 * snapshot.segments().size());
        return snapshot.frequency(live.segment().terms().keys().get(term));
    }

    private boolean isLive(int word, LiveSegment live) {
        Positions positions = Objects.requireNonNull(live.segment().wording().positions());
        for (int at = positions.firstOccurrence(word); at < positions.firstOccurrence(word + 1); at++) {
            if (!live.deletions()
                    .has(positions.documentOf(
                            positions.passageAt(positions.occurrences().offset(at))))) {
                return true;
            }
            pacer.spend(1);
        }
        return false;
    }
}
