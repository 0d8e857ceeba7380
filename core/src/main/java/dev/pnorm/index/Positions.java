package dev.pnorm.index;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A segment's text as one sequence of word numbers, and for each word the offsets at which it stands. A phrase is found
 * by going to the offsets of its rarest word and reading the neighbours, so its common words cost nothing.
 *
 * <p>A <i>passage</i> is one field of one document, and ends with a {@link #BOUNDARY}. Passages are ordered by field,
 * then by document, so a field is a range of offsets. Only the sequence is saved: the rest is derived from it.
 */
public final class Positions {
    /** Follows each passage, and is no word. */
    public static final int BOUNDARY = -1;

    private static final int GROUP_SHIFT = 5;

    /** Word numbers plus one. */
    final PackedInts sequence;
    /** Each field's first passage, and then the number of passages. */
    final int[] firstPassages;

    final int[] documentOfPassage;
    final float[] norms;

    private final int[] passageStarts;
    /** For each 32 offsets: above, the number of boundaries before them; below, a bit for each boundary among them. */
    private final long[] boundaries;

    private final int[] firstOccurrences;
    private final Occurrences occurrences;

    /** Takes {@code counts}: how often each value stands in the sequence. */
    Positions(PackedInts sequence, int[] counts, int[] firstPassages, int[] documentOfPassage, float[] norms) {
        this.sequence = sequence;
        this.firstPassages = firstPassages;
        this.documentOfPassage = documentOfPassage;
        this.norms = norms;
        firstOccurrences = new int[counts.length];
        for (int word = 1; word < counts.length; word++) {
            firstOccurrences[word] = firstOccurrences[word - 1] + counts[word];
        }
        occurrences = new Occurrences(sequence.size() - documentOfPassage.length, counts.length - 1);
        passageStarts = new int[documentOfPassage.length + 1];
        boundaries = new long[(sequence.size() >>> GROUP_SHIFT) + 1];
        invert();
    }

    private void invert() {
        int[] next = firstOccurrences.clone();
        int before = BOUNDARY;
        int word = wordAt(0);
        for (int offset = 0, passages = 0; offset < size(); offset++) {
            int after = wordAt(offset + 1); // Past the end it reads a boundary.
            if (word == BOUNDARY) {
                boundaries[offset >>> GROUP_SHIFT] |= Integer.toUnsignedLong(1 << offset);
                passageStarts[++passages] = offset + 1;
            } else {
                occurrences.set(next[word]++, offset, before, after);
            }
            before = word;
            word = after;
        }
        for (int group = 0, passages = 0; group < boundaries.length; group++) {
            boundaries[group] |= (long) passages << Integer.SIZE;
            passages += Integer.bitCount((int) boundaries[group]);
        }
    }

    /** Returns the length of the sequence. */
    public int size() {
        return sequence.size();
    }

    /** Returns the word at an offset, or {@link #BOUNDARY}. */
    public int wordAt(int offset) {
        return sequence.get(offset) - 1;
    }

    public int passageAt(int offset) {
        long group = boundaries[offset >>> GROUP_SHIFT];
        return (int) (group >>> Integer.SIZE) + Integer.bitCount((int) group & ((1 << offset) - 1));
    }

    public int documentOf(int passage) {
        return documentOfPassage[passage];
    }

    /** Returns the {@link TermWeights#norm} of a document. */
    public float norm(int document) {
        return norms[document];
    }

    /** Returns the offset at which a field starts, and the one before it ends. The segment need not have the field. */
    public int startOf(int field) {
        return passageStarts[firstPassage(field)];
    }

    /** Returns the first of a word's occurrences. They are numbered by word, then by offset. */
    public int firstOccurrence(int word) {
        return firstOccurrences[word];
    }

    /** Returns the first of a word's occurrences that is at or after an offset, or else the next word's first. */
    public int firstOccurrence(int word, int offset) {
        if (offset == 0 || offset == size()) {
            return firstOccurrences[offset == 0 ? word : word + 1];
        }
        return occurrences.firstAtOrAfter(offset, firstOccurrences[word], firstOccurrences[word + 1]);
    }

    public Occurrences occurrences() {
        return occurrences;
    }

    int fields() {
        return firstPassages.length - 1;
    }

    int firstPassage(int field) {
        return firstPassages[Math.min(field, fields())];
    }

    /** Returns the passage that is one field of a document, or a negative number. */
    int passageOf(int document, int field) {
        return Arrays.binarySearch(documentOfPassage, firstPassage(field), firstPassage(field + 1), document);
    }

    void forEachWord(int passage, IntConsumer sink) {
        for (int offset = passageStarts[passage]; offset < passageStarts[passage + 1] - 1; offset++) {
            sink.accept(wordAt(offset));
        }
    }
}
