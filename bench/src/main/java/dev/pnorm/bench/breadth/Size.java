package dev.pnorm.bench.breadth;

import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.peer.Corpus;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;

/** A share of the corpus. A case is named {@code feature/size}. */
enum Size {
    SMALL(100),
    USUAL(10),
    LARGE(1);

    /** A keyword field whose value "0" is in every second document. */
    static final String HALF = "half";

    /** A keyword field whose value "0" is in one document of a thousand. */
    static final String TENANT = "tenant";

    private final int stride;

    Size(int stride) {
        this.stride = stride;
    }

    static Size of(String caseName) {
        return valueOf(caseName.substring(caseName.indexOf('/') + 1).toUpperCase(Locale.ROOT));
    }

    static String feature(String caseName) {
        return caseName.substring(0, caseName.indexOf('/'));
    }

    String caseName(String feature) {
        return feature + "/" + name().toLowerCase(Locale.ROOT);
    }

    /** Returns documents spread evenly over the corpus, with keywords to filter by. */
    Corpus corpus(Inputs inputs) throws IOException {
        Corpus whole = Corpus.of(inputs.corpus());
        return new Corpus(whole.key() + "-every-" + stride, false, action -> {
            AtomicInteger seen = new AtomicInteger();
            whole.documents().forEach(document -> {
                int place = seen.getAndIncrement();
                if (place % stride == 0) {
                    int number = place / stride;
                    action.accept(
                            document.withKeywords(HALF, "" + number % 2).withKeywords(TENANT, "" + number % 1000));
                }
            });
        });
    }
}
