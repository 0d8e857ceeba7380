package dev.pnorm.bench.breadth;

import dev.pnorm.Query;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.peer.Rivals;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.IOUtils;

/** A contest on both engines' indexes of each size. */
abstract class SizedContest implements Contest {
    static final int K = 10;

    private static final int QUERIES = 30;

    final Inputs inputs;
    private final Map<Size, Rivals> indexes = new EnumMap<>(Size.class);

    SizedContest(Inputs inputs) {
        this.inputs = inputs;
    }

    Rivals rivals(String caseName) throws IOException {
        Size size = Size.of(caseName);
        Rivals rivals = indexes.get(size);
        if (rivals == null) {
            rivals = new Rivals(size.corpus(inputs));
            indexes.put(size, rivals);
        }
        return rivals;
    }

    List<Query> queries(String set) throws IOException {
        return queries(set, Query.DEFAULT_P);
    }

    List<Query> queries(String set, double p) throws IOException {
        return inputs.queries(set, p).stream().limit(QUERIES).toList();
    }

    /** Returns the terms of a query, in order. */
    static List<Query> terms(Query query) {
        List<Query> operands = query instanceof Query.Or or
                ? or.operands()
                : query instanceof Query.And and ? and.operands() : List.of();
        return operands.isEmpty()
                ? List.of(query)
                : operands.stream().flatMap(operand -> terms(operand).stream()).toList();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(indexes.values());
    }
}
