package dev.pnorm.lucene;

import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Node;
import dev.pnorm.eval.StrictReading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.MatchesUtils;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** A query bound to a searcher: its prefixes expanded, its statistics fetched and its tree compiled. */
final class PnormWeight extends Weight {
    private final PnormQuery query;
    private final IndexSearcher searcher;
    private final ScoreMode scoreMode;
    private final Scoring scoring;
    private final List<List<Source>> sources = new ArrayList<>();

    PnormWeight(PnormQuery query, IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        super(query);
        this.query = query;
        this.searcher = searcher;
        this.scoreMode = scoreMode;
        this.scoring = new Scoring(query.root(), boost);
        SourceFinder finder = new SourceFinder(searcher);
        for (Leaf leaf : query.leaves()) {
            sources.add(finder.find(leaf));
        }
    }

    @Override
    public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext context) throws IOException {
        Segment segment = new Segment(context, sources, scoreMode == ScoreMode.TOP_SCORES);
        Leads leads = Leads.of(query, segment);
        long cost = StrictReading.matchesEmpty(query.root())
                ? segment.maxDoc()
                : Math.min(leads.postings(), segment.maxDoc());
        if (cost == 0) {
            return null;
        }
        return new ScorerSupplier() {
            @Override
            public Scorer get(long leadCost) {
                return new PnormScorer(new BatchScorer(query, scoring, segment, leads), cost);
            }

            @Override
            public BulkScorer bulkScorer() {
                return new PnormBulkScorer(new BatchScorer(query, scoring, segment, leads), cost);
            }

            @Override
            public long cost() {
                return cost;
            }
        };
    }

    /** Whether a score is above 0 can depend on statistics, which change while a segment does not. */
    @Override
    public boolean isCacheable(LeafReaderContext context) {
        return query.strict();
    }

    @Override
    public Explanation explain(LeafReaderContext context, int doc) throws IOException {
        BatchScorer alone = scoreAlone(context, doc);
        if (alone.size() == 0) {
            return Explanation.noMatch("not a hit of " + query);
        }
        Explanation tree = explain(query.root(), alone.weights());
        return scoring.boost() == 1
                ? tree
                : Explanation.match(alone.score(0), "product of:", tree, Explanation.match(scoring.boost(), "boost"));
    }

    private static Explanation explain(Node node, Inputs weights) {
        float[] value = new float[1];
        new Scoring(node, 1).evaluate(weights, 1, value);
        return switch (node) {
            case Node.Leaf leaf -> Explanation.match(value[0], "weight of " + leaf.source());
            case Node.Not not ->
                Explanation.match(value[0], "NOT, computed as 1 - x from:", explain(not.operand(), weights));
            case Node.Operator operator -> {
                List<Explanation> operands = new ArrayList<>();
                for (Node.Operand operand : operator.operands()) {
                    Explanation part = explain(operand.node(), weights);
                    operands.add(
                            operand.weight() == 1
                                    ? part
                                    : Explanation.match(
                                            part.getValue(), "with query weight " + operand.weight() + ":", part));
                }
                yield Explanation.match(
                        value[0],
                        (operator.and() ? "AND" : "OR") + ", computed as a p-norm at p = " + operator.p() + " from:",
                        operands);
            }
        };
    }

    @Override
    public @Nullable Matches matches(LeafReaderContext context, int doc) throws IOException {
        if (scoreAlone(context, doc).size() == 0) {
            return null;
        }
        List<Matches> found = new ArrayList<>();
        for (int slot = 0; slot < sources.size(); slot++) {
            for (Source source : query.bound().wants(slot) ? sources.get(slot) : List.<Source>of()) {
                Weight locator = source.locator().createWeight(searcher, ScoreMode.COMPLETE_NO_SCORES, 1);
                Matches matches = locator.matches(context, doc);
                if (matches != null) {
                    found.add(matches);
                }
            }
        }
        return found.isEmpty() ? MatchesUtils.MATCH_WITH_NO_TERMS : MatchesUtils.fromSubMatches(found);
    }

    private BatchScorer scoreAlone(LeafReaderContext context, int doc) throws IOException {
        Segment segment = new Segment(context, sources, false);
        BatchScorer batch = new BatchScorer(query, scoring, segment, Leads.of(query, segment));
        batch.advance(doc, doc + 1, null);
        return batch;
    }
}
