package dev.pnorm.opensearch;

import dev.pnorm.QueryException;
import dev.pnorm.lucene.PnormQueryFactory;
import dev.pnorm.lucene.SearchField;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.analysis.Analyzer;
import org.jspecify.annotations.Nullable;
import org.opensearch.index.mapper.MappedFieldType;
import org.opensearch.index.query.QueryShardContext;

/** Describes an index's mapping to the Lucene query. */
final class MappedFields {
    private MappedFields() {}

    /** Returns a factory that searches the given fields, and lets a query name any other that it could search. */
    static PnormQueryFactory factory(QueryShardContext context, List<String> names) {
        Map<String, SearchField> usable = new TreeMap<>();
        for (String name : context.simpleMatchToIndexNames("*")) {
            MappedFieldType type = context.getFieldType(name);
            SearchField field = type == null ? null : describe(type, context);
            if (field != null) {
                usable.put(name, field);
            }
        }
        for (String name : names) {
            if (!usable.containsKey(name)) {
                throw new QueryException("'" + name + "' is no indexed text, keyword or rank_features field; those are "
                        + (usable.isEmpty() ? "none" : String.join(", ", usable.keySet())));
            }
        }
        return PnormQueryFactory.searching(names.stream().map(usable::get).toArray(SearchField[]::new))
                .withNamedFields(usable.values().toArray(SearchField[]::new));
    }

    private static @Nullable SearchField describe(MappedFieldType type, QueryShardContext context) {
        String name = type.name();
        return switch (type.typeName()) {
            // Features are postings, though their mapping says that they are not indexed.
            case "rank_features" -> new SearchField.Features(name);
            case "text" -> type.isSearchable() ? new SearchField.Text(name, context.getSearchAnalyzer(type)) : null;
            case "keyword" -> {
                Analyzer normalizer = context.getSearchAnalyzer(type);
                yield type.isSearchable()
                        ? new SearchField.Keyword(name, value -> normalizer.normalize(name, value))
                        : null;
            }
            default -> null;
        };
    }
}
