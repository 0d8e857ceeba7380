package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pnorm.testing.RandomIndexes;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DocumentWeightsTest {
    @ParameterizedTest
    @EnumSource
    void weightsAreTheScoresOfSingleTerms(RandomIndexes.Kind kind) {
        RandomIndexes source = new RandomIndexes(kind, 1);
        Index index = source.build(source.documents(200));
        long postings = 0;
        for (int document = 0; document < index.size(); document++) {
            for (Map.Entry<String, Float> weight : index.weights(document).entrySet()) {
                Search term = Search.of(Query.term(weight.getKey()));
                assertEquals(index.explain(term, index.id(document)).value(), weight.getValue(), weight.getKey());
                postings++;
            }
        }
        assertEquals(index.postings(), postings);
    }
}
