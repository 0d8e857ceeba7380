package dev.pnorm.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Query;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final List<String> PIECES = List.of(
            "a", "b", "a", "b", " ", " ", " ", "AND", "or", "Not", "NEAR/2", "near", "adj3", "TI", "(", ")", "^", "2",
            "inf", ":", "*", "\"", "“", "\\", "\\u0020", "+", "-", "?", "/", "$", ".ti", "\t", "\n", "\u00a0", "\u001b",
            "é", "🎷", "\ud800");

    private final Random random = new Random(1983);

    @Test
    void everyQueryParsesBack() {
        for (int i = 0; i < 10_000; i++) {
            Query query = filtered(tree(3));
            String text = query.toString();
            assertEquals(query, Query.parse(text));
            assertTrue(text.chars().noneMatch(Character::isISOControl), text);
        }
    }

    @Test
    void anyTextIsRefusedOrParsesBack() {
        long parsed = Stream.generate(() -> text(8))
                .limit(30_000)
                .filter(ParserFuzzer::check)
                .count();
        assertTrue(parsed > 1000, "only " + parsed + " texts parsed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(a OR b) AND^3 c",
                "a^0.25 OR^inf NOT b OR^inf (NOT c)^2",
                "title:(a NEAR/3 \"b* c\") AND \"d e*\"",
                "+a^2 AND covid-19 -(NOT tenant:acme) -\"or\""
            })
    void printsAsAPersonWouldWrite(String text) {
        assertEquals(text, Query.parse(text).toString());
    }

    private Query filtered(Query query) {
        List<Query> own = query instanceof Query.And and ? and.operands() : List.of(query);
        Query result = query;
        while (random.nextInt(3) == 0) {
            Query filter = random.nextBoolean() ? pick(own) : tree(2);
            result = random.nextBoolean() ? result.requiring(filter) : result.excluding(filter);
        }
        return result;
    }

    private Query tree(int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(7)) {
            case 1 -> Query.and(p(), several(() -> tree(depth - 1)));
            case 2 -> Query.or(p(), several(() -> tree(depth - 1)));
            case 3 -> Query.not(tree(depth - 1));
            case 4 -> Query.field(text(2), tree(depth - 1));
            case 5 -> tree(depth - 1).weight(pick(List.of(1.0, 0.1, 3.0, 1e-9, 1e12)));
            case 6 -> Query.near(phrase(), Query.or(p(), several(this::phrase)), 1 + random.nextInt(Integer.MAX_VALUE));
            default -> phrase();
        };
    }

    private Query phrase() {
        return Query.phrase(several(() -> random.nextInt(3) == 0 ? Query.prefix(text(3)) : Query.term(text(3))));
    }

    private Query[] several(Supplier<Query> each) {
        return Stream.generate(each).limit(1 + random.nextInt(3)).toArray(Query[]::new);
    }

    private double p() {
        return pick(List.of(1.0, 2.0, 1 + random.nextDouble(), Double.POSITIVE_INFINITY));
    }

    private String text(int most) {
        return Stream.generate(() -> pick(PIECES))
                .limit(1 + random.nextInt(most))
                .collect(Collectors.joining());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
