package dev.pnorm.bench.service;

import dev.pnorm.Index;
import dev.pnorm.PreparedSearch;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.LuceneQueries;
import dev.pnorm.bench.peer.Rivals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.QueryRescorer;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TotalHits;

/**
 * Scores 1,000 given documents on an OR of 8 terms, and picks the best 10. They are either BM25's best hits, in its
 * order, or drawn at random. Both sides start from a query object.
 */
public final class RescoreContest implements Contest {
    private static final int CANDIDATES = 1000;
    private static final int TERMS = 8;

    private final Inputs inputs;
    private final Rivals rivals;

    private record Job(Query query, org.apache.lucene.search.Query translated, int[] documents, TopDocs firstPass) {}

    /** Opens nothing yet. */
    public RescoreContest(Inputs inputs) throws IOException {
        this.inputs = inputs;
        rivals = new Rivals(Corpus.of(inputs.corpus()));
    }

    @Override
    public void check(String caseName) throws IOException {
        Index index = rivals.pnorm();
        float[] all = new float[index.size()];
        for (Job job : jobs(caseName)) {
            PreparedSearch search = index.prepare(Search.of(job.query));
            search.score(all);
            float[] scores = new float[job.documents.length];
            search.score(job.documents, scores);
            for (int i = 0; i < scores.length; i++) {
                Contest.require(scores[i] == all[job.documents[i]], "a candidate scores otherwise for %s", job.query);
            }
            for (ScoreDoc hit : rescore(rivals.lucene().searcher(), job, scores.length)) {
                Contest.require(hit.score > 0 == all[hit.doc] > 0, "Lucene matches otherwise for %s", job.query);
            }
        }
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        if (contender.equals(OURS)) {
            Index index = rivals.pnorm();
            return Task.each(jobs(caseName), job -> rescore(index, job));
        }
        IndexSearcher searcher = rivals.lucene().searcher();
        return Task.each(jobs(caseName), job -> rescore(searcher, job, Traffic.K));
    }

    /** Returns the best, ascending, each as its score's bits above its document. */
    private static long[] rescore(Index index, Job job) {
        float[] scores = new float[job.documents.length];
        index.prepare(Search.of(job.query)).score(job.documents, scores);
        long[] best = new long[Traffic.K];
        for (int i = 0; i < scores.length; i++) {
            long key = (long) Float.floatToRawIntBits(scores[i]) << Integer.SIZE | job.documents[i];
            if (key > best[0]) {
                best[0] = key;
                Arrays.sort(best);
            }
        }
        return best;
    }

    private static ScoreDoc[] rescore(IndexSearcher searcher, Job job, int k) throws IOException {
        QueryRescorer rescorer = new QueryRescorer(job.translated) {
            @Override
            protected float combine(float first, boolean matches, float second) {
                return matches ? second : 0;
            }
        };
        return rescorer.rescore(searcher, job.firstPass, k).scoreDocs;
    }

    private List<Job> jobs(String caseName) throws IOException {
        List<Query> terms = new Traffic(inputs)
                .queries().stream()
                        .filter(Query.Or.class::isInstance)
                        .flatMap(query -> ((Query.Or) query).operands().stream())
                        .filter(Query.Term.class::isInstance)
                        .distinct()
                        .toList();
        int size = rivals.lucene().searcher().getIndexReader().maxDoc();
        Random random = new Random(1);
        List<Job> jobs = new ArrayList<>();
        for (int from = 0; from + TERMS <= terms.size(); from += TERMS) {
            Query query = Query.or(terms.subList(from, from + TERMS).toArray(Query[]::new));
            org.apache.lucene.search.Query translated = LuceneQueries.TEXT.should(query);
            ScoreDoc[] candidates = caseName.endsWith("hits")
                    ? rivals.lucene().top(translated, CANDIDATES)
                    : random.ints(0, size)
                            .distinct()
                            .limit(Math.min(size, CANDIDATES))
                            .mapToObj(document -> new ScoreDoc(document, 1))
                            .toArray(ScoreDoc[]::new);
            int[] documents = Arrays.stream(candidates).mapToInt(hit -> hit.doc).toArray();
            TotalHits total = new TotalHits(documents.length, TotalHits.Relation.EQUAL_TO);
            jobs.add(new Job(query, translated, documents, new TopDocs(total, candidates)));
        }
        Contest.require(!jobs.isEmpty(), "the OR queries have fewer than %d terms", TERMS);
        return jobs;
    }

    @Override
    public void close() throws IOException {
        rivals.close();
    }
}
