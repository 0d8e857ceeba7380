package dev.pnorm.index;

import dev.pnorm.file.Input;
import dev.pnorm.file.Output;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A segment's wording in an index file. Of the positions only the sequence of words is saved: that is a third of their
 * size, and leaves no list of offsets that could disagree with it.
 */
final class WordingFormat {
    /** A multiple of the run in which ints are packed. */
    private static final int CHUNK = 1 << 12;

    /** Inverting this many takes about a millisecond. */
    private static final int DEFERRED_TOKENS = 1 << 18;

    private WordingFormat() {}

    static void write(Wording wording, Output out) throws IOException {
        Vocabulary vocabulary = wording.vocabulary();
        vocabulary.words.write(out);
        int[] terms = new int[vocabulary.size()];
        Arrays.setAll(terms, word -> vocabulary.termOf(word) + 1);
        out.writeInts(terms, 0, terms.length);
        Positions positions = wording.positions();
        if (positions != null) {
            write(positions, out);
        }
    }

    static Wording read(Input in, Schema schema, int documents, int terms) throws IOException {
        StringTable words = StringTable.read(in);
        int[] termOfWord = new int[words.size()];
        in.readInts(termOfWord, 0, termOfWord.length, terms + 1);
        for (int word = 0; word < termOfWord.length; word++) {
            termOfWord[word]--;
            in.require(word == 0 || words.compare(word - 1, word) < 0, "the words are out of order");
        }
        Vocabulary vocabulary = new Vocabulary(words, termOfWord, terms);
        if (schema.positions()) {
            return readPositions(in, schema, documents, vocabulary);
        }
        return schema.analysis() == null ? Wording.NONE : new Wording(vocabulary, null, 0);
    }

    private static void write(Positions positions, Output out) throws IOException {
        out.writeFloats(positions.norms, 0, positions.norms.length);
        out.writeNumber(positions.fields());
        for (int field = 0; field < positions.fields(); field++) {
            out.writeNumber(positions.firstPassage(field + 1) - positions.firstPassage(field));
        }
        for (int field = 0; field < positions.fields(); field++) {
            out.writeAscending(
                    positions.documentOfPassage, positions.firstPassage(field), positions.firstPassage(field + 1));
        }
        out.writeNumber(positions.size());
        int[] chunk = new int[CHUNK];
        for (int at = 0, count; at < positions.size(); at += count) {
            count = Math.min(CHUNK, positions.size() - at);
            for (int i = 0; i < count; i++) {
                chunk[i] = positions.sequence.get(at + i);
            }
            out.writeInts(chunk, 0, count);
        }
    }

    private static Wording readPositions(Input in, Schema schema, int documents, Vocabulary vocabulary)
            throws IOException {
        int words = vocabulary.size();
        float[] norms = new float[documents];
        in.readFloats(norms, 0, documents);
        for (float norm : norms) {
            in.require(norm >= 0 && norm <= Integer.MAX_VALUE, "a norm is out of range");
        }
        int fields = in.readNumber(schema.textFields().size());
        int[] firstPassages = new int[fields + 1];
        for (int field = 0; field < fields; field++) {
            long end = (long) firstPassages[field] + in.readNumber(documents);
            in.requireRoom(end, 1);
            firstPassages[field + 1] = (int) end;
        }
        int[] documentOfPassage = new int[firstPassages[fields]];
        for (int field = 0; field < fields; field++) {
            in.readAscending(documentOfPassage, firstPassages[field], firstPassages[field + 1], documents);
        }
        int size = in.readCount(1);
        in.require(size <= Occurrences.MAX, "a segment has too many words");
        PackedInts sequence = new PackedInts(size, words);
        int[] counts = new int[words + 1];
        int[] chunk = new int[CHUNK];
        for (int at = 0, count; at < size; at += count) {
            count = Math.min(CHUNK, size - at);
            in.readInts(chunk, 0, count, words + 1);
            sequence.addAll(chunk, count);
            for (int i = 0; i < count; i++) {
                counts[chunk[i]]++;
            }
        }
        in.require(
                counts[0] == documentOfPassage.length && (size == 0 || sequence.get(size - 1) == 0),
                "the text does not end where its passages do");
        Supplier<Positions> derive = () -> new Positions(sequence, counts, firstPassages, documentOfPassage, norms);
        return new Wording(
                vocabulary, size < DEFERRED_TOKENS ? Deferred.known(derive.get()) : Deferred.later(derive), size);
    }
}
