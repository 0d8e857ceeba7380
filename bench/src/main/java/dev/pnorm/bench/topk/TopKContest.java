package dev.pnorm.bench.topk;

import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.Lazy;
import dev.pnorm.bench.peer.Rivals;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.util.IOUtils;

/** A case is a set of queries and a k, such as {@code nested/10}. */
public final class TopKContest implements Contest {
    /** Our own search at p = 2.7, so that its ratio is what a fractional p costs. */
    static final String FRACTIONAL_P = "p=2.7";

    /** The review strategies on the records they were written for, whatever the corpus. */
    static final String PUBMED = "reviews-pubmed";

    static final String STRATEGIES = "reviews/queries.tsv";

    private final Inputs inputs;
    private final Rivals corpus;
    private final Lazy<Rivals> pubmed;

    /** Opens nothing yet. */
    public TopKContest(Inputs inputs) throws IOException {
        this.inputs = inputs;
        corpus = new Rivals(Corpus.of(inputs.corpus()));
        pubmed = new Lazy<>(
                () -> new Rivals(Corpus.of(inputs.data().orElseThrow().resolve("reviews/docs.jsonl"))));
    }

    @Override
    public void check(String caseName) throws IOException {
        rivals(caseName).check(queries(caseName, Query.DEFAULT_P), k(caseName));
        for (Query query : queries(caseName, 2.7)) {
            rivals(caseName).checkPruning(Search.of(query).top(k(caseName)), query);
        }
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        return contender.equals(FRACTIONAL_P)
                ? rivals(caseName).top(OURS, queries(caseName, 2.7), k(caseName))
                : rivals(caseName).top(contender, queries(caseName, Query.DEFAULT_P), k(caseName));
    }

    private Rivals rivals(String caseName) throws IOException {
        return caseName.startsWith(PUBMED) ? pubmed.get() : corpus;
    }

    private static int k(String caseName) {
        return Integer.parseInt(caseName.substring(caseName.indexOf('/') + 1));
    }

    private List<Query> queries(String caseName, double p) throws IOException {
        String set = caseName.substring(0, caseName.indexOf('/'));
        if (set.startsWith("reviews")) {
            return Inputs.queries(inputs.data().orElseThrow().resolve(STRATEGIES), p);
        }
        if (set.equals("prefix") && !inputs.hasQueries(set)) {
            return truncated(inputs.queries("or", p), p);
        }
        return inputs.queries(set, p);
    }

    /** Cuts each word of six letters or more to its first five and a star, and keeps the queries that had one. */
    public static List<Query> truncated(List<Query> queries, double p) {
        return queries.stream()
                .map(query -> query.toString().replaceAll("(\\p{L}{5})\\p{L}+(?=[ )]|$)", "$1*"))
                .filter(text -> text.contains("*"))
                .map(text -> Query.parse(text, p))
                .toList();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(corpus, pubmed);
    }
}
