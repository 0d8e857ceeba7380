package dev.pnorm.text.internal;

import dev.pnorm.spi.Analysis;
import dev.pnorm.text.TextAnalysis;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the {@link TextAnalysis} that a saved index names. */
public final class TextAnalysisProvider implements Analysis.Provider {
    @Override
    public Optional<Analysis> named(String name) {
        return Stream.of(TextAnalysis.english(), TextAnalysis.english().withoutStemming())
                .<Analysis>flatMap(analysis -> Stream.of(analysis, analysis.withStopWords()))
                .filter(analysis -> analysis.name().equals(name))
                .findFirst();
    }
}
