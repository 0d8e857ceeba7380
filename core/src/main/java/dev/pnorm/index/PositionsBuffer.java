package dev.pnorm.index;

import java.util.ArrayList;
import java.util.List;

/** Holds the passages of each field until they are joined into {@link Positions}. */
final class PositionsBuffer {
    private final List<Field> fields = new ArrayList<>();
    private Field current = new Field();
    private int size;

    private static final class Field {
        /** Word numbers plus one, and 0 after each passage. */
        final VarInts words = new VarInts();

        final VarInts documents = new VarInts();
        int passages;
    }

    /** Starts a passage, of a later document than the field's last. */
    void start(int field, int document) {
        while (fields.size() <= field) {
            fields.add(new Field());
        }
        current = fields.get(field);
        current.documents.add(document);
        current.passages++;
    }

    void add(int word) {
        current.words.add(word + 1);
        size = Math.incrementExact(size);
    }

    void end() {
        add(Positions.BOUNDARY);
    }

    int size() {
        return size;
    }

    /** Returns the positions, in which each word is numbered by its place in {@code sortedWords}. */
    Positions finish(int[] sortedWords, float[] norms) {
        int[] numbers = new int[sortedWords.length];
        for (int number = 0; number < numbers.length; number++) {
            numbers[sortedWords[number]] = number;
        }
        int[] firstPassages = new int[fields.size() + 1];
        for (int field = 0; field < fields.size(); field++) {
            firstPassages[field + 1] = firstPassages[field] + fields.get(field).passages;
        }
        int[] documents = new int[firstPassages[fields.size()]];
        PackedInts sequence = new PackedInts(size, numbers.length);
        int[] counts = new int[numbers.length + 1];
        int passage = 0;
        for (Field field : fields) {
            for (int left = field.passages; left > 0; left--) {
                documents[passage++] = field.documents.remove();
                for (int held; (held = field.words.remove()) != 0; ) {
                    int value = numbers[held - 1] + 1;
                    sequence.add(value);
                    counts[value]++;
                }
                sequence.add(0);
            }
        }
        return new Positions(sequence, counts, firstPassages, documents, norms);
    }
}
