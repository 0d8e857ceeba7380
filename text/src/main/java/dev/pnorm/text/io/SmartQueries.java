package dev.pnorm.text.io;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rewrites SMART's {@code #q1 = #and('a', #or('b', 'c'));} as {@code ("a" AND ("b" OR "c"))}. */
final class SmartQueries {
    private static final Pattern START = Pattern.compile("(?i)\\s*#\\w+\\s*=");
    private static final Pattern TOKEN = Pattern.compile(
            "(?i)\\s*+(?:#q(?<id>\\w+)\\s*=|#(?<operator>and|or|not)\\s*\\(|'(?<term>[^'\"\\\\]+)'|(?<mark>[,);])"
                    + "|(?<setting>#(?:default_ct\\s*=\\s*\\d+|endcoll)\\s*;))");

    private final TextFile file;
    private final Consumer<QueryFile.Entry> sink;
    private final Deque<String> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable String id;
    private long firstLine;
    private boolean afterOperand;

    SmartQueries(TextFile file, Consumer<QueryFile.Entry> sink) {
        this.file = file;
        this.sink = sink;
    }

    static boolean areIn(String head) {
        return START.matcher(head).lookingAt();
    }

    void read() throws IOException {
        for (String raw = file.readLine(); raw != null; raw = file.readLine()) {
            String line = raw.strip();
            Matcher token = TOKEN.matcher(line);
            for (int at = 0; at < line.length(); at = token.end()) {
                if (!token.region(at, line.length()).lookingAt() || !accept(token)) {
                    String rest = line.substring(at, Math.min(line.length(), at + 30));
                    throw new InputException(
                            file.place(file.lineNumber()),
                            "expected the form #q1 = #and('a', #or('b', 'c')); but found: " + rest.strip());
                }
            }
        }
        if (id != null) {
            throw new InputException(file.place(firstLine), "query " + id + " has no closing semicolon");
        }
    }

    /** Adds the token to the query, unless it cannot stand here. */
    private boolean accept(Matcher token) {
        if (id == null) {
            id = token.group("id");
            firstLine = file.lineNumber();
            return id != null || token.group("setting") != null;
        }
        if (afterOperand) {
            return token.group("mark") != null && acceptMark(token.group("mark"), id);
        }
        if (token.group("operator") != null) {
            open.push(token.group("operator").toUpperCase(Locale.ROOT));
            text.append(open.element().equals("NOT") ? "NOT (" : "(");
            return true;
        }
        text.append('"').append(token.group("term")).append('"');
        afterOperand = true;
        return token.group("term") != null;
    }

    private boolean acceptMark(String mark, String queryId) {
        if (mark.equals(";") != open.isEmpty() || (mark.equals(",") && "NOT".equals(open.peek()))) {
            return false;
        }
        afterOperand = mark.equals(")");
        switch (mark) {
            case "," -> text.append(' ').append(open.element()).append(' ');
            case ")" -> {
                open.pop();
                text.append(')');
            }
            default -> {
                sink.accept(new QueryFile.Entry(queryId, text.toString(), false, file.place(firstLine)));
                text.setLength(0);
                id = null;
            }
        }
        return true;
    }
}
