import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.text.TextAnalysis;
import java.util.Map;
import org.apache.lucene.util.Version;

/** Prints Lucene's version, a hit that needs folding, stemming and a stop list, and a term from Lucene's analyzer. */
public final class BesideLucene {
    public static void main(String[] arguments) {
        TextAnalysis analysis = TextAnalysis.english().withStopWords();
        Index index = Index.builder(analysis)
                .add(Document.text("tea", Map.of("text", "The tea rooms")))
                .add(Document.text("coffee", Map.of("text", "Running Caf\u00e9s")))
                .build();
        String hit = index.search(Query.parse("the cafe AND runs"), 10).get(0).id();
        String term = analysis.toAnalyzer().normalize("text", "CAF\u00c9").utf8ToString();
        System.out.println(Version.LATEST + " " + hit + " " + term);
    }
}
