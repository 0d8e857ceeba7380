package dev.pnorm.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.pnorm.spi.Analysis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.ServiceLoader;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TextAnalysisTest {
    private static final TextAnalysis ENGLISH = TextAnalysis.english();

    record Token(String term, int position, int start, int end) {}

    static List<TextAnalysis> variants() {
        TextAnalysis whole = ENGLISH.withoutStemming();
        return List.of(ENGLISH, ENGLISH.withStopWords(), whole, whole.withStopWords());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Running DOGS, quickly.   | run dog quick
            Hepatitis A              | hepat a
            add added erring         | add add err
            covid-19 3.14 U.S.A.     | covid 19 3.14 u.s.a
            Crohn's Crohn’s Crohnʼs  | crohn crohn crohn
            O’Connor don’t           | o'connor don't
            Café Cafe\u0301 CAFÉ     | cafe cafe cafe
            Straße Łódź Øl İzmir     | strass lodz ol izmir
            ﬁsh ＦＩＳＨ fi\u00ADsh  | fish fish fish
            Botox® gel™              | botox gel
            ΟΔΟΣ οδός                | οδοσ οδοσ
            Ёлка ЕЛКА                | елка елка
            שָׁלוֹם كَتَبَ                | שלום كتب
            東京 한국어              | 東 京 한국어
            """)
    void findsTerms(String text, String expected) {
        assertEquals(List.of(expected.split(" ")), terms(ENGLISH, text));
    }

    @Test
    void keepsMarksThatMakeAnotherWord() {
        assertNotEquals(terms(ENGLISH, "कल"), terms(ENGLISH, "कुल"));
        assertNotEquals(terms(ENGLISH, "ガス"), terms(ENGLISH, "カス"));
    }

    @Test
    void stopsAndStemsOnlyWhenAsked() {
        String text = "The King's horses";
        assertEquals(List.of("king", "hors"), terms(ENGLISH.withStopWords(), text));
        assertEquals(List.of("the", "king", "horses"), terms(ENGLISH.withoutStemming(), text));
    }

    @Test
    void cutsAnOverlongWordAndLosesNothing() {
        String gene = "acgt".repeat(200);
        List<String> pieces = terms(ENGLISH.withoutStemming(), gene);
        assertEquals(TextAnalysis.MAX_WORD_LENGTH, pieces.get(0).length());
        assertEquals(gene, String.join("", pieces));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void isFoundByItsName(TextAnalysis analysis) {
        Analysis.Provider provider =
                ServiceLoader.load(Analysis.Provider.class).findFirst().orElseThrow();
        assertEquals(Optional.of(analysis), provider.named(analysis.name()));
        assertEquals(Optional.empty(), provider.named("klingon"));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void agreesWithLucenesTokenizerOnAwkwardText(TextAnalysis analysis) throws IOException {
        List<String> pieces = new ArrayList<>(List.of(
                "the| | | |Dogs|s|42|é|\u0301|’|ʼ|ß|א|ก|東|カ|\u200D|\uFE0F\u20E3|😀|®|\u00A0|ﷺ|_|.|'".split("\\|")));
        pieces.add("x".repeat(127));
        Random random = new Random(1983);
        try (Analyzer analyzer = analysis.toAnalyzer()) {
            for (int round = 0; round < 5000; round++) {
                StringBuilder text = new StringBuilder();
                for (int left = random.nextInt(16); left > 0; left--) {
                    boolean anyAscii = random.nextInt(3) == 0;
                    text.append(anyAscii ? (char) random.nextInt(128) : pieces.get(random.nextInt(pieces.size())));
                }
                assertEquals(tokens(analyzer, text.toString()), tokens(analysis, text.toString()), text::toString);
            }
        }
    }

    private static List<String> terms(Analysis analysis, String text) {
        return tokens(analysis, text).stream().map(Token::term).toList();
    }

    private static List<Token> tokens(Analysis analysis, String text) {
        List<Token> tokens = new ArrayList<>();
        analysis.split(
                text,
                (buffer, length, start, end) ->
                        tokens.add(new Token(analysis.term(new String(buffer, 0, length)), tokens.size(), start, end)));
        tokens.removeIf(token -> token.term() == null);
        return tokens;
    }

    private static List<Token> tokens(Analyzer analyzer, String text) throws IOException {
        List<Token> tokens = new ArrayList<>();
        try (TokenStream stream = analyzer.tokenStream("body", text)) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
            PositionIncrementAttribute step = stream.addAttribute(PositionIncrementAttribute.class);
            stream.reset();
            int position = -1;
            while (stream.incrementToken()) {
                position += step.getPositionIncrement();
                tokens.add(new Token(term.toString(), position, offsets.startOffset(), offsets.endOffset()));
            }
            stream.end();
        }
        return tokens;
    }
}
