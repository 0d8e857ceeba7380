package dev.pnorm.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pnorm.Hit;
import java.io.PrintWriter;
import java.util.HexFormat;

/** The lines that trec_eval reads: {@code query Q0 document rank score pnorm}. */
public final class TrecReport implements Report {
    private static final HexFormat PERCENT = HexFormat.of().withPrefix("%").withUpperCase();

    private final PrintWriter out;

    /** Writes to that writer. */
    public TrecReport(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void add(Ranking ranking) {
        String query = column(ranking.queryId());
        int rank = 0;
        for (Hit hit : ranking.hits()) {
            rank++;
            out.write(query + " Q0 " + column(hit.id()) + " " + rank + " " + hit.score() + " pnorm\n");
        }
    }

    /** The format has no quoting, so a blank in an id is written as in a URL. */
    private static String column(String id) {
        StringBuilder column = new StringBuilder(id.length());
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (Character.isSpaceChar(c) || SafeText.isControl(c)) {
                PERCENT.formatHex(column, String.valueOf(c).getBytes(UTF_8));
            } else {
                column.append(c);
            }
        }
        return column.toString();
    }
}
