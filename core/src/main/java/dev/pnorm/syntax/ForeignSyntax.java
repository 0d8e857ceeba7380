package dev.pnorm.syntax;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Recognises what other search systems read as syntax. Taken as a word it would run, and quietly mean something else,
 * so it is refused with its translation. Quotes turn any of it into a word.
 */
final class ForeignSyntax {
    /** What is wrong with a word, and where in it. */
    record Fault(int offset, String message) {}

    private record Rule(Pattern pattern, String message) {
        Rule(String regex, String message) {
            this(Pattern.compile(regex), message);
        }
    }

    static final String FIELD_ADVICE = "name a field before its term, as in title:word";

    /** Each pattern does bounded work at each position of a word. */
    private static final List<Rule> RULES = List.of(
            new Rule("\\p{Cc}", "this is a control character; remove it"),
            new Rule("\\\\", "a backslash works only inside quotes"),
            new Rule("&&|^&|&$", "& is not an operator; write AND"),
            new Rule("\\|", "| is not an operator; write OR"),
            new Rule("^!", "! is not an operator; write NOT"),
            new Rule("[\\[\\]]", "tags and ranges in square brackets are not supported; " + FIELD_ADVICE),
            new Rule("[{}（）]", "only round brackets ( ) group, and double quotes make a phrase"),
            new Rule("^['‘’`]", "single quotes make no phrase; use double quotes"),
            new Rule("~", "~ is not supported; write a NEAR/3 b for nearby words, or list spellings with OR"),
            new Rule("^#\\d{1,3}$", "a query cannot refer to a numbered line; put that line here in brackets"),
            new Rule("\\?|(?<=\\p{L})#(?=\\p{L})", "the only wildcard is * at a word's end; list spellings with OR"),
            new Rule("(?<=\\p{L})(\\$|!$)", "truncation is written with *, as in nation*"),
            new Rule(
                    "(?i)\\.((ti|ab|tw|mp|kw|kf)(,[a-z]{2}){0,20}\\.?|(sh|pt|af|fs|hw|ot|nm|rn)(,[a-z]{2}){0,20}\\.)$",
                    "field suffixes are not supported; " + FIELD_ADVICE),
            new Rule("(?<=^[A-Z]{2})=|=$", "= names no field; " + FIELD_ADVICE),
            new Rule("(?i)^(and|or)/\\d", "a query cannot refer to numbered lines; put those lines here in brackets"),
            new Rule("(?i)(?<=\\p{L})/(exp|de|mj)?$", "subject headings are not supported; search for their words"),
            new Rule("^[<>]", "comparisons are not supported; list the values with OR"),
            new Rule("^[\\p{Pd}−]", "this dash is not a minus sign; write -word to exclude a word"),
            new Rule("^\\p{Punct}++$", "this is punctuation, not a word; remove it"));

    /** Proximity in Ovid, Cochrane, Scopus, Embase, Westlaw and others. Those that are English need capitals. */
    private static final Pattern PROXIMITY = Pattern.compile(
            "(?i:(adj|near)\\d*|(adj|next|pre|onear|w|n|p)?/(\\d+|s|p))|NEXT|SAME|WITHIN|AROUND|[NW]\\d{1,2}");

    private ForeignSyntax() {}

    /** Returns the fault in an unquoted word, if it has one. */
    static @Nullable Fault faultIn(String word) {
        if (isLettersAndDigits(word)) {
            return null;
        }
        for (Rule rule : RULES) {
            Matcher matcher = rule.pattern().matcher(word);
            if (matcher.find()) {
                return new Fault(matcher.start(), rule.message() + ", or quote the word to search for it as it is");
            }
        }
        return null;
    }

    /** Returns why a word is likely meant as an operator when it stands between two operands, if it is. */
    static @Nullable String faultBetweenOperands(String word) {
        if (PROXIMITY.matcher(word).matches()) {
            return "proximity is written NEAR/n, as in a NEAR/3 b; quote " + word + " to search for it";
        }
        return word.equals("XOR") ? "XOR is not an operator; write (a NOT b) OR (b NOT a), or quote it" : null;
    }

    private static boolean isLettersAndDigits(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (!Character.isLetterOrDigit(word.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
