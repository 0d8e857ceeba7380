package dev.pnorm;

/**
 * How text becomes weights. Here tf counts a term in a document, df the live documents that have it, and N all live
 * documents.
 */
public enum Weighting {
    /**
     * tf / (tf + m) × idf(df) / idf(1), where m is the document's words over its distinct terms and idf(n) = ln(1 + (N
     * − n + 0.5) / (n + 0.5)). The default.
     */
    SATURATED,

    /** tf / max tf × idf / max idf, where idf = ln(N / df) and 0 / 0 counts as 1. The model's own formula. */
    CLASSIC,

    /** 1 wherever the term occurs. */
    BINARY
}
