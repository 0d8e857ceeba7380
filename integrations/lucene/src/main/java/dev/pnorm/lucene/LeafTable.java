package dev.pnorm.lucene;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.eval.Lowering;
import dev.pnorm.eval.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Finds the fields and patterns of a query's leaves, and gives equal leaves the same slot. */
final class LeafTable {
    private final List<SearchField> searched;
    private final Map<String, SearchField> named;
    private final TermBudget budget;
    private final Map<Leaf, Integer> slots = new LinkedHashMap<>();

    LeafTable(List<SearchField> searched, Map<String, SearchField> named, TermBudget budget) {
        this.searched = searched;
        this.named = named;
        this.budget = budget;
    }

    /** Returns the tree that scores the query, or null if it has only stop words. */
    @Nullable
    Node lower(Query query) {
        return Lowering.lower(query, this::slotOf);
    }

    /** Returns the leaves met so far, by slot. */
    List<Leaf> leaves() {
        return List.copyOf(slots.keySet());
    }

    private int slotOf(@Nullable String name, Query query) {
        SearchField own = name == null ? null : named.get(name);
        String keyPrefix = name != null && own == null ? name + ":" : "";
        if (!keyPrefix.isEmpty() && !searched.stream().allMatch(SearchField.Features.class::isInstance)) {
            throw new QueryException(
                    "unknown field '" + name + "'; the fields are " + String.join(", ", named.keySet()));
        }
        List<SearchField> fields = own == null ? searched : List.of(own);
        if (query instanceof Query.Near || query instanceof Query.Phrase) {
            fields = fields.stream().filter(SearchField.Text.class::isInstance).toList();
            if (fields.isEmpty()) {
                throw new QueryException(query + " needs the positions of words, which only text fields have");
            }
        }
        List<Leaf.InField> found = new ArrayList<>();
        for (SearchField field : fields) {
            Leaf.InField inField = analyse(field, keyPrefix, query);
            if (!(inField.pattern() instanceof Pattern.Gap)) {
                found.add(inField);
            }
        }
        return found.isEmpty() ? Lowering.STOPPED : slots.computeIfAbsent(new Leaf(found), leaf -> slots.size());
    }

    private Leaf.InField analyse(SearchField field, String keyPrefix, Query query) {
        String name = field.name();
        return switch (field) {
            case SearchField.Text text ->
                new Leaf.InField(name, Leaf.Kind.TEXT, new TextPatterns(text, budget).of(query));
            case SearchField.Features features ->
                new Leaf.InField(name, Leaf.Kind.FEATURES, exact(name, query, key -> new BytesRef(keyPrefix + key)));
            case SearchField.Keyword keyword ->
                new Leaf.InField(name, Leaf.Kind.KEYWORD, exact(name, query, keyword.normalizer()));
        };
    }

    private Pattern exact(String field, Query query, Function<String, BytesRef> indexed) {
        String text = query instanceof Query.Prefix prefix ? prefix.text() : ((Query.Term) query).text();
        budget.spend(1, text);
        Term term = new Term(field, indexed.apply(text));
        return query instanceof Query.Prefix ? new Pattern.Prefix(term) : new Pattern.Word(term);
    }
}
