package dev.pnorm.text.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pnorm.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real exports and test collections, read with no options. */
class PublicDataTest {
    @ParameterizedTest
    @CsvSource({
        "exports/excel.csv, 10",
        "exports/lens.tsv, 100",
        "exports/pubmed.csv, 10",
        "exports/rayyan.csv, 10",
        "exports/scopus.csv, 10",
        "cisi/CISI.ALL, 1460",
        "cacm/cacm.all, 3204",
        "reviews/docs.jsonl, 14296"
    })
    void readsEveryRecord(String name, int records) {
        List<Document> documents = new ArrayList<>();
        DocumentReader.standard().read(data(name), documents::add);
        assertEquals(records, documents.stream().map(Document::id).distinct().count());
        assertFalse(documents.get(0).fields().get("title").isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"cisi/CISI.BLN, 35", "cisi/CISI.QRY, 112", "cacm/query.text, 64", "reviews/queries.tsv, 10"})
    void readsEveryQuery(String name, int queries) {
        assertEquals(queries, QueryFile.read(data(name)).size());
    }

    private static Path data(String name) {
        String folder = System.getenv("PNORM_DATA");
        if (folder == null) {
            System.err.println("Left out " + name + ": PNORM_DATA is not set.");
        }
        assumeTrue(folder != null);
        return Path.of(folder, name);
    }
}
