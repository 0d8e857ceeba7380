package dev.pnorm.bench.peer;

import dev.pnorm.Query;
import dev.pnorm.spi.Analysis;
import dev.pnorm.text.TextAnalysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.spans.SpanNearQuery;
import org.apache.lucene.queries.spans.SpanQuery;
import org.apache.lucene.queries.spans.SpanTermQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.TermQuery;

/** Terms, phrases, prefixes and NEAR as Lucene queries that rank. */
final class TextLeaves {
    private static final Analysis ANALYSIS = TextAnalysis.english();

    /** A place in a phrase: its term, and with a prefix also every term that begins with the word. */
    record Word(String written, Term term, boolean prefix) {}

    private TextLeaves() {}

    static org.apache.lucene.search.Query of(Query leaf) {
        if (leaf instanceof Query.Near near) {
            return new SpanNearQuery(
                    new SpanQuery[] {span(near.left()), span(near.right())}, near.distance() - 1, false);
        }
        List<Word> words = words(leaf);
        if (words.stream().anyMatch(Word::prefix)) {
            return new ExpandingQuery(words);
        }
        if (words.size() == 1) {
            return new TermQuery(words.get(0).term());
        }
        PhraseQuery.Builder phrase = new PhraseQuery.Builder();
        words.forEach(word -> phrase.add(word.term()));
        return phrase.build();
    }

    private static SpanQuery span(Query operand) {
        if (of(operand) instanceof TermQuery word) {
            return new SpanTermQuery(word.getTerm());
        }
        throw new IllegalArgumentException("the Lucene baseline takes only single words around NEAR, not " + operand);
    }

    private static List<Word> words(Query leaf) {
        if (leaf instanceof Query.Term term) {
            return words(term.text(), false);
        } else if (leaf instanceof Query.Prefix prefix) {
            return words(prefix.text(), true);
        } else if (leaf instanceof Query.Phrase phrase) {
            return phrase.parts().stream().flatMap(part -> words(part).stream()).toList();
        }
        throw new IllegalArgumentException("the Lucene baseline has no equivalent of " + leaf);
    }

    private static List<Word> words(String text, boolean endsInPrefix) {
        List<String> written = new ArrayList<>();
        ANALYSIS.split(text, (buffer, length, start, end) -> written.add(new String(buffer, 0, length)));
        List<Word> words = new ArrayList<>();
        for (String word : written) {
            Term term = new Term(LuceneIndexes.BODY, Objects.requireNonNull(ANALYSIS.term(word)));
            words.add(new Word(word, term, endsInPrefix && words.size() == written.size() - 1));
        }
        return words;
    }
}
