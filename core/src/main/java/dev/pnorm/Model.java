package dev.pnorm;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What AND and OR compute: the p-norm, one of its special cases, or a related soft Boolean model. */
public final class Model {
    /** Each operator uses its own p. This is the default. */
    public static final Model PNORM = new Model(Kind.PNORM, 0, 0);

    /** Infinite p over binary weights: the strict set, unranked. */
    public static final Model BOOLEAN = new Model(Kind.BOOLEAN, 0, 0);

    /** p = 1 throughout: a normalised inner product. */
    public static final Model VECTOR = new Model(Kind.VECTOR, 0, 0);

    /** Infinite p over graded weights: minimum and maximum. */
    public static final Model FUZZY = new Model(Kind.FUZZY, 0, 0);

    /** {@link #mmm Mixed min and max} with c = 0.7 for both operators. */
    public static final Model MMM = mmm(0.7, 0.7);

    /** {@link #paice Paice's model} with r = 1 for AND and 0.7 for OR. */
    public static final Model PAICE = paice(1, 0.7);

    /** A model apart from its coefficients. */
    public enum Kind {
        /** See {@link Model#PNORM}. */
        PNORM,
        /** See {@link Model#BOOLEAN}. */
        BOOLEAN,
        /** See {@link Model#VECTOR}. */
        VECTOR,
        /** See {@link Model#FUZZY}. */
        FUZZY,
        /** See {@link Model#mmm}. */
        MMM,
        /** See {@link Model#paice}. */
        PAICE
    }

    private final Kind kind;
    private final double forAnd;
    private final double forOr;

    private Model(Kind kind, double forAnd, double forOr) {
        if (!(forAnd >= 0 && forAnd <= 1 && forOr >= 0 && forOr <= 1)) {
            throw new IllegalArgumentException(
                    "a model's coefficients must be in [0, 1], not " + forAnd + " and " + forOr);
        }
        this.kind = kind;
        this.forAnd = forAnd;
        this.forOr = forOr;
    }

    /**
     * Mixed min and max: AND is c·min + (1 − c)·max, and OR is c·max + (1 − c)·min.
     *
     * @param cAnd c for AND, in [0, 1]
     * @param cOr c for OR, in [0, 1]
     * @return the model
     */
    public static Model mmm(double cAnd, double cOr) {
        return new Model(Kind.MMM, cAnd, cOr);
    }

    /**
     * Paice's model: the mean of the operands with the weights 1, r, r², …, given to the lowest operand first for AND
     * and to the highest first for OR.
     *
     * @param rAnd r for AND, in [0, 1]
     * @param rOr r for OR, in [0, 1]
     * @return the model
     */
    public static Model paice(double rAnd, double rOr) {
        return new Model(Kind.PAICE, rAnd, rOr);
    }

    /**
     * Reads a model as {@link #toString} prints it, in any letter case.
     *
     * @param text a name such as {@code fuzzy} or {@code mmm}, or one with coefficients for AND and OR: {@code
     *     mmm:0.6,0.8}
     * @return the model
     * @throws IllegalArgumentException if the text names no model
     */
    public static Model parse(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (name.matches("(mmm|paice):\\d*\\.?\\d+(e-\\d+)?, *\\d*\\.?\\d+(e-\\d+)?")) {
            String[] parts = name.split("[:,]", 3);
            return new Model(parse(parts[0]).kind, Double.parseDouble(parts[1]), Double.parseDouble(parts[2]));
        }
        return switch (name) {
            case "pnorm", "p-norm" -> PNORM;
            case "boolean" -> BOOLEAN;
            case "vector" -> VECTOR;
            case "fuzzy" -> FUZZY;
            case "mmm" -> MMM;
            case "paice" -> PAICE;
            default ->
                throw new IllegalArgumentException("unknown model '" + text + "': use pnorm, boolean, vector, fuzzy,"
                        + " mmm or paice; the last two take coefficients for AND and OR, as in mmm:0.6,0.8");
        };
    }

    /** {@return which model this is} */
    public Kind kind() {
        return kind;
    }

    /** {@return AND's c or r, or 0 in a model that has none} */
    public double andCoefficient() {
        return forAnd;
    }

    /** {@return OR's c or r, or 0 in a model that has none} */
    public double orCoefficient() {
        return forOr;
    }

    /** {@return whether every term that a document has counts as weight 1} */
    public boolean binary() {
        return kind == Kind.BOOLEAN;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Model model
                && kind == model.kind
                && Double.compare(forAnd, model.forAnd) == 0
                && Double.compare(forOr, model.forOr) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.name(), forAnd, forOr);
    }

    @Override
    public String toString() {
        String name = kind.name().toLowerCase(Locale.ROOT);
        return kind == Kind.MMM || kind == Kind.PAICE ? name + ":" + forAnd + "," + forOr : name;
    }
}
