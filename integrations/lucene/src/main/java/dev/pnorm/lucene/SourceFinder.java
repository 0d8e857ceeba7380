package dev.pnorm.lucene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermStates;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;

/**
 * Looks a query's leaves up in an index. Every statistic is asked of the searcher, never of its reader, because that is
 * where a distributed search learns which statistics to gather and where it puts the global ones.
 */
final class SourceFinder {
    private final IndexSearcher searcher;
    private final TermBudget budget = new TermBudget();
    private final Map<Term, TermStates> states = new HashMap<>();
    private final Map<String, Weigher.TextField> textFields = new HashMap<>();

    SourceFinder(IndexSearcher searcher) {
        this.searcher = searcher;
    }

    /** Returns the sources of a leaf, without those that no document of the index has. */
    List<Source> find(Leaf leaf) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Leaf.InField inField : leaf.fields()) {
            Pattern pattern = expand(inField.pattern());
            long documentFrequency = documentFrequency(pattern);
            if (documentFrequency == 0) {
                continue;
            }
            Weigher weigher = switch (inField.kind()) {
                case TEXT -> new Weigher.Text(textField(inField.field()), documentFrequency);
                case FEATURES -> Weigher.FEATURES;
                case KEYWORD -> Weigher.KEYWORD;
            };
            for (Pattern alternative : pattern.alternatives()) {
                sources.add(
                        alternative instanceof Pattern.Word word
                                ? new Source.Postings(word.term(), states(word.term()), weigher)
                                : new Source.Occurrences(inField.field(), alternative.intervals(), weigher));
            }
        }
        return sources;
    }

    /** Replaces prefixes by the terms of this index that begin with them. */
    private Pattern expand(Pattern pattern) throws IOException {
        List<Pattern> parts = new ArrayList<>();
        for (Pattern part : pattern.parts()) {
            parts.add(expand(part));
        }
        return switch (pattern) {
            case Pattern.Word word -> {
                budget.spend(1, word.term().text());
                yield word;
            }
            case Pattern.Gap gap -> gap;
            case Pattern.Prefix prefix -> new Pattern.AnyOf(wordsBeginningWith(prefix.start()));
            case Pattern.AnyOf any ->
                new Pattern.AnyOf(parts.stream()
                        .flatMap(part -> part.alternatives().stream())
                        .distinct()
                        .toList());
            case Pattern.Sequence sequence -> new Pattern.Sequence(parts);
            case Pattern.Near near -> new Pattern.Near(parts, near.distance());
        };
    }

    private List<Pattern> wordsBeginningWith(Term start) throws IOException {
        Terms terms = MultiTerms.getTerms(searcher.getIndexReader(), start.field());
        TermsEnum dictionary = terms == null ? TermsEnum.EMPTY : terms.iterator();
        BytesRef word = dictionary.seekCeil(start.bytes()) == TermsEnum.SeekStatus.END ? null : dictionary.term();
        String written = start.text() + "*";
        List<Pattern> words = new ArrayList<>();
        for (; word != null && StringHelper.startsWith(word, start.bytes()); word = dictionary.next()) {
            budget.spend(1, written);
            words.add(new Pattern.Word(new Term(start.field(), word)));
        }
        return words;
    }

    /** Alternatives are as common as the commonest, and a phrase or NEAR is as rare as its rarest part. */
    private long documentFrequency(Pattern pattern) throws IOException {
        if (pattern instanceof Pattern.Word word) {
            TermStates local = states(word.term());
            TermStatistics statistics = local.docFreq() == 0
                    ? null
                    : searcher.termStatistics(word.term(), local.docFreq(), local.totalTermFreq());
            return statistics == null ? 0 : statistics.docFreq();
        }
        long commonest = 0;
        long rarest = Long.MAX_VALUE;
        for (Pattern part : pattern.parts()) {
            long frequency = documentFrequency(part);
            commonest = Math.max(commonest, frequency);
            rarest = Math.min(rarest, frequency);
        }
        return pattern instanceof Pattern.AnyOf ? commonest : rarest;
    }

    private TermStates states(Term term) throws IOException {
        TermStates known = states.get(term);
        if (known == null) {
            known = TermStates.build(searcher, term, true);
            states.put(term, known);
        }
        return known;
    }

    private Weigher.TextField textField(String field) throws IOException {
        Weigher.TextField known = textFields.get(field);
        if (known == null) {
            CollectionStatistics statistics = searcher.collectionStatistics(field);
            known = new Weigher.TextField(statistics);
            textFields.put(field, known);
        }
        return known;
    }
}
