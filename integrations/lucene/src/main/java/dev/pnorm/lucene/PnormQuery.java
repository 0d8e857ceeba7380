package dev.pnorm.lucene;

import dev.pnorm.eval.Node;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** An analysed p-norm query without filters. */
final class PnormQuery extends Query {
    private final Node root;
    private final List<Leaf> leaves;
    private final boolean strict;
    private final LinearBound bound;

    PnormQuery(Node root, List<Leaf> leaves, boolean strict) {
        this.root = root;
        this.leaves = leaves;
        this.strict = strict;
        this.bound = new LinearBound(root, leaves.size());
    }

    Node root() {
        return root;
    }

    /** Returns the leaves by slot. */
    List<Leaf> leaves() {
        return leaves;
    }

    /** Says whether only the documents that satisfy the strict reading match. */
    boolean strict() {
        return strict;
    }

    LinearBound bound() {
        return bound;
    }

    /** Returns the quickest query with the same matches. Most filters are one keyword. */
    Query asFilter() {
        List<Leaf.InField> fields = leaves.getFirst().fields();
        return root instanceof Node.Leaf
                        && fields.size() == 1
                        && fields.getFirst().pattern() instanceof Pattern.Word word
                ? new TermQuery(word.term())
                : this;
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        return new PnormWeight(this, searcher, scoreMode, boost);
    }

    /** Shows terms that only lower a score as prohibited, so that highlighters leave them out. */
    @Override
    public void visit(QueryVisitor visitor) {
        QueryVisitor wanted = visitor.getSubVisitor(Occur.SHOULD, this);
        QueryVisitor unwanted = visitor.getSubVisitor(Occur.MUST_NOT, this);
        for (int slot = 0; slot < leaves.size(); slot++) {
            for (Leaf.InField inField : leaves.get(slot).fields()) {
                visit(inField.pattern(), bound.wants(slot) ? wanted : unwanted);
            }
        }
    }

    private static void visit(Pattern pattern, QueryVisitor visitor) {
        switch (pattern) {
            case Pattern.Word word -> new TermQuery(word.term()).visit(visitor);
            case Pattern.Prefix prefix -> new PrefixQuery(prefix.start()).visit(visitor);
            default -> pattern.parts().forEach(part -> visit(part, visitor));
        }
    }

    @Override
    public String toString(@Nullable String field) {
        return (strict ? "strict-pnorm(" : "pnorm(") + root.source() + ")";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PnormQuery query
                && strict == query.strict
                && leaves.equals(query.leaves)
                && root.equals(query.root);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classHash(), root.source(), leaves, strict);
    }
}
