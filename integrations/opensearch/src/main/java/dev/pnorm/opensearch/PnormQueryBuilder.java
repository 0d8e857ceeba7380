package dev.pnorm.opensearch;

import static org.opensearch.core.xcontent.ConstructingObjectParser.constructorArg;
import static org.opensearch.core.xcontent.ConstructingObjectParser.optionalConstructorArg;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.lucene.PnormQueryFactory;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.opensearch.core.ParseField;
import org.opensearch.core.common.ParsingException;
import org.opensearch.core.common.io.stream.StreamInput;
import org.opensearch.core.common.io.stream.StreamOutput;
import org.opensearch.core.xcontent.ConstructingObjectParser;
import org.opensearch.core.xcontent.ObjectParser.ValueType;
import org.opensearch.core.xcontent.XContentBuilder;
import org.opensearch.core.xcontent.XContentParser;
import org.opensearch.index.query.AbstractQueryBuilder;
import org.opensearch.index.query.QueryShardContext;

/** The request {@code {"pnorm": {"query": "(jazz OR blues) AND^3 live", "fields": ["text"], "p": 2}}}. */
final class PnormQueryBuilder extends AbstractQueryBuilder<PnormQueryBuilder> {
    static final String NAME = "pnorm";

    private static final ParseField QUERY = new ParseField("query");
    private static final ParseField FIELDS = new ParseField("fields");
    private static final ParseField P = new ParseField("p");
    private static final ParseField STRICT = new ParseField("strict");

    /** JSON has no number for it. */
    private static final String INFINITY = "inf";

    private static final ConstructingObjectParser<PnormQueryBuilder, Void> PARSER = new ConstructingObjectParser<>(
            NAME,
            arguments -> new PnormQueryBuilder(
                    (String) arguments[0],
                    ((List<?>) arguments[1]).stream().map(String.class::cast).toList(),
                    Objects.requireNonNullElse((Double) arguments[2], Query.DEFAULT_P),
                    Objects.requireNonNullElse((Boolean) arguments[3], false)));

    static {
        PARSER.declareString(constructorArg(), QUERY);
        PARSER.declareStringArray(constructorArg(), FIELDS);
        PARSER.declareField(
                optionalConstructorArg(),
                (parser, context) -> parser.text().equals(INFINITY) ? Double.POSITIVE_INFINITY : parser.doubleValue(),
                P,
                ValueType.DOUBLE);
        PARSER.declareBoolean(optionalConstructorArg(), STRICT);
        declareStandardFields(PARSER);
    }

    private final String text;
    private final List<String> fields;
    private final double p;
    private final boolean strict;

    PnormQueryBuilder(String text, List<String> fields, double p, boolean strict) {
        this.text = text;
        this.fields = fields;
        this.p = p;
        this.strict = strict;
    }

    PnormQueryBuilder(StreamInput in) throws IOException {
        super(in);
        text = in.readString();
        fields = in.readStringList();
        p = in.readDouble();
        strict = in.readBoolean();
    }

    /** Reads a request, and refuses a bad query once, before it is sent to every shard. */
    static PnormQueryBuilder fromXContent(XContentParser parser) {
        PnormQueryBuilder builder = PARSER.apply(parser, null);
        try {
            Query.parse(builder.text, builder.p);
        } catch (QueryException e) {
            throw new ParsingException(parser.getTokenLocation(), "[{}] {}", NAME, e.getMessage());
        }
        return builder;
    }

    @Override
    protected org.apache.lucene.search.Query doToQuery(QueryShardContext context) {
        PnormQueryFactory factory = MappedFields.factory(context, fields);
        return (strict ? factory.strict() : factory).create(Query.parse(text, p));
    }

    @Override
    protected void doWriteTo(StreamOutput out) throws IOException {
        out.writeString(text);
        out.writeStringCollection(fields);
        out.writeDouble(p);
        out.writeBoolean(strict);
    }

    @Override
    protected void doXContent(XContentBuilder builder, Params params) throws IOException {
        builder.startObject(NAME);
        builder.field(QUERY.getPreferredName(), text);
        builder.field(FIELDS.getPreferredName(), fields);
        builder.field(P.getPreferredName(), Double.isInfinite(p) ? INFINITY : (Object) p);
        builder.field(STRICT.getPreferredName(), strict);
        printBoostAndQueryName(builder);
        builder.endObject();
    }

    @Override
    public String getWriteableName() {
        return NAME;
    }

    @Override
    protected boolean doEquals(PnormQueryBuilder other) {
        return text.equals(other.text) && fields.equals(other.fields) && p == other.p && strict == other.strict;
    }

    @Override
    protected int doHashCode() {
        return Objects.hash(text, fields, p, strict);
    }
}
