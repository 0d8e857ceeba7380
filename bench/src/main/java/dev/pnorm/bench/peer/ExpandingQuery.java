package dev.pnorm.bench.peer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MultiPhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.jspecify.annotations.Nullable;

/**
 * A prefix, or a phrase with prefixes, that ranks. Lucene's own PrefixQuery gives every match one score. The terms are
 * looked up at each search, as pnorm looks them up.
 */
final class ExpandingQuery extends Query {
    private final List<TextLeaves.Word> words;

    ExpandingQuery(List<TextLeaves.Word> words) {
        this.words = words;
    }

    @Override
    public Query rewrite(IndexSearcher searcher) throws IOException {
        Terms dictionary = MultiTerms.getTerms(searcher.getIndexReader(), LuceneIndexes.BODY);
        if (words.size() == 1) {
            // It counts as one term, as ours does, and is a little faster than a clause for each term.
            SynonymQuery.Builder any = new SynonymQuery.Builder(LuceneIndexes.BODY);
            expand(words.get(0), dictionary).forEach(any::addTerm);
            return any.build();
        }
        MultiPhraseQuery.Builder phrase = new MultiPhraseQuery.Builder();
        for (TextLeaves.Word word : words) {
            phrase.add(expand(word, dictionary).toArray(Term[]::new));
        }
        return phrase.build();
    }

    /** Returns the word's own term, whose stem may be shorter than the prefix, and the terms that begin with it. */
    private static List<Term> expand(TextLeaves.Word word, Terms dictionary) throws IOException {
        List<Term> terms = new ArrayList<>(List.of(word.term()));
        if (word.prefix()) {
            BytesRef prefix = new BytesRef(word.written());
            TermsEnum cursor = dictionary.iterator();
            BytesRef term = cursor.seekCeil(prefix) == TermsEnum.SeekStatus.END ? null : cursor.term();
            for (; term != null && StringHelper.startsWith(term, prefix); term = cursor.next()) {
                if (!term.equals(word.term().bytes())) {
                    terms.add(new Term(LuceneIndexes.BODY, term));
                }
            }
        }
        return terms;
    }

    @Override
    public void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this);
    }

    @Override
    public String toString(String field) {
        return words.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ExpandingQuery that && words.equals(that.words);
    }

    @Override
    public int hashCode() {
        return words.hashCode();
    }
}
