package dev.pnorm.match;

import dev.pnorm.Query;
import dev.pnorm.spi.Analysis;
import java.util.ArrayList;
import java.util.List;

/** Analyses the text of one leaf into {@link Part}s, and notes the stop words in it. */
public final class PartReader {
    /** No analysis gives an empty term. */
    private static final Part UNMATCHABLE = new Part("", null);

    private final Analysis analysis;
    private final List<String> stopWords = new ArrayList<>();

    public PartReader(Analysis analysis) {
        this.analysis = analysis;
    }

    /** Returns the stop words that were read. */
    public List<String> stopWords() {
        return stopWords;
    }

    /** Returns the parts of a term, prefix or phrase, without gaps at its ends. Stop words alone leave none. */
    public List<Part> phrase(Query leaf) {
        List<Part> parts = new ArrayList<>(2);
        add(leaf, parts);
        if (parts.isEmpty()) {
            return List.of(UNMATCHABLE);
        }
        int from = 0;
        int to = parts.size();
        while (from < to && parts.get(from).isGap()) {
            from++;
        }
        while (from < to && parts.get(to - 1).isGap()) {
            to--;
        }
        return to - from == parts.size() ? parts : parts.subList(from, to);
    }

    /** Returns the phrases that one side of a NEAR chooses from. */
    public List<List<Part>> side(Query side) {
        if (side instanceof Query.Or or) {
            return or.operands().stream()
                    .flatMap(operand -> side(operand).stream())
                    .distinct()
                    .toList();
        }
        List<Part> parts = phrase(side);
        return parts.isEmpty() ? List.of() : List.of(parts);
    }

    private void add(Query leaf, List<Part> parts) {
        if (leaf instanceof Query.Phrase phrase) {
            phrase.parts().forEach(part -> add(part, parts));
        } else if (leaf instanceof Query.Prefix prefix) {
            add(prefix.text(), true, parts);
        } else {
            add(((Query.Term) leaf).text(), false, parts);
        }
    }

    private void add(String text, boolean starred, List<Part> parts) {
        analysis.split(text, (buffer, length, start, end) -> {
            String word = new String(buffer, 0, length);
            // The star of "c++*" or "covid-*" follows a word that has already ended.
            Part part = new Part(analysis.term(word), starred && end == text.length() ? word : null);
            if (part.isGap()) {
                stopWords.add(word);
            }
            parts.add(part);
        });
    }
}
