package dev.pnorm.text.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.pnorm.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentReaderTest {
    private static final String CLEAN = "id,title,text\n1,Café,\"red, hot\"\n2,Tea,green\n";
    private static final List<Document> TWO = List.of(
            Document.text("1", Map.of("title", "Café", "text", "red, hot")),
            Document.text("2", Map.of("title", "Tea", "text", "green")));

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();
    private final DocumentReader reader = DocumentReader.standard().onNote(notes::add);

    static Stream<Arguments> sameDocuments() {
        String first = "{\"id\": 1, \"Title\": \"Café\", \"text\": \"red, hot\"}";
        String second = "{\"text\": \"green\", \"id\": \"2\", \"title\": \"Tea\"}";
        return Stream.of(
                arguments("a.csv", CLEAN),
                arguments("unnamed", CLEAN),
                arguments("A.CSV", "\uFEFF" + CLEAN.replace("\n", "\r\n")),
                arguments("a.csv", CLEAN.replace("\n", "\r")),
                arguments("a.csv", "sep=;\nID ; Title;TEXT;\n1;Café;red, hot;\n;;;\n  \n2;Tea;green;"),
                arguments("a.csv", "id, title, text\n1, Café, \"red, hot\"\n2, Tea, green\n"),
                arguments("a.csv", "My export,,\nTitle,Drinks,\n\n" + CLEAN),
                arguments("a.csv", CLEAN.replace("id,", ",")),
                arguments("a.csv", "id\ttitle\ttext\n1\tCafé\tred, hot\n2\tTea\tgreen\n"),
                arguments("a.tsv", "text\ttitle\t_id\n\"red, hot\"\tCafé\t1\ngreen\tTea\t2\n"),
                arguments("a.csv", "title,text\nCafé,\"red, hot\"\n\nTea,green\n"),
                arguments("a.jsonl", first + "\r\n\r\n" + second),
                arguments("unnamed", "\uFEFF[\n" + first + ",\n" + second + "]"),
                arguments(
                        "a.all",
                        ".I 001\r\n.T \r\nCafé\r\n.A\r\nAnon\r\n.W\r\n red,\r\nhot\r\n.X\r\n1 5 1\r\n.I 2\n.T Tea\n.W\ngreen"));
    }

    @ParameterizedTest
    @MethodSource
    void sameDocuments(String name, String content) throws IOException {
        assertEquals(TWO, read(name, content));
        assertEquals(TWO, read(name + ".gz", gzip(content)));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("a.csv", "id,text\n1,one\n2,two,three\n", "3: the header has 2 cells but this row has 3"),
                arguments("a.tsv", "id\ttext\n1\tone\nmore\n", "3: the header has 2 cells but this row has 1"),
                arguments("a.csv", "id,text\n1,\"o\nne\"\n2,\"two\n3,three\n", "4: a quoted cell does not end"),
                arguments("a.csv", "id,text\n1,\"one\" more\n", "2: a quoted cell does not end"),
                arguments("a.csv", "id,text\n1,one\n,two\n", "3: this record has no value for its id"),
                arguments("a.csv", "1,one,uno\n2,two,dos\n", "1: this looks like data"),
                arguments("a.csv", "id,a,b\nx,0.5,1\ny,n/a,0\n", "3: the weight of 'a' must be a number"),
                arguments("a.csv", "id,a,b\nx,0.5,7\n", "2: document 'x' gives the term 'b' the weight 7.0"),
                arguments("a.csv", "id,a,a\nx,0.5,1\n", "1: two columns are named 'a'"),
                arguments("a.jsonl", "{\"id\":\"x\",\"weights\":{\"a\":NaN}}", "1: document 'x' gives the term 'a'"),
                arguments("a.jsonl", "{\"id\":1,\"weights\":{\"a\":\"1\"}}", "1: the weight of 'a' must be a number"),
                arguments("a.jsonl", "{\"id\":1,\"weights\":{\"a\":1,\"a\":0}}", "1: malformed JSON: Duplicate"),
                arguments("a.jsonl", "{\"id\":1}\n{\"id\":2,}\n", "2: malformed JSON"),
                arguments("a.jsonl", "{\"id\":1}\n{\"id\":2,\"text\":\"cut", "2: the file ends before"),
                arguments("a.jsonl", "{\"id\":1}\n{\"text\":\"a\"}", "2: this record has no value for its id"),
                arguments("a.jsonl", "{\"text\":\"a\"}\n{\"id\":1}", "2: this record has an id, but"),
                arguments("a.json", "[\"a\"]", "1: a record must be a JSON object"),
                arguments("a.json", "{\"docs\":[{\"id\":1}]}", " the records seem to be inside 'docs'"),
                arguments("a.json", "{\"a\":" + "[".repeat(100_000), "1: malformed JSON: Document nesting depth"),
                arguments("a.all", ".I 1\nstray\n", "2: expected a tag"));
    }

    @ParameterizedTest
    @MethodSource
    void faults(String name, String content, String expected) {
        assertFault(name, content.getBytes(UTF_8), expected);
    }

    @Test
    void namesAWrongEncodingAndReadsANamedOrMarkedOne() throws IOException {
        assertEquals(TWO, read("a.csv", CLEAN.getBytes(UTF_16)));
        assertFault("a.csv", CLEAN.getBytes(UTF_16LE), "1: this is not UTF-8");
        assertFault("a.csv", CLEAN.getBytes(ISO_8859_1), "2: this is not UTF-8");
        String late = "text,title\r\n" + "plain,words\r\n".repeat(20_000) + "é,é";
        assertFault("a.csv", late.getBytes(ISO_8859_1), "20002: this is not UTF-8");
        reader.encoding(ISO_8859_1);
        assertEquals(TWO, read("a.csv", CLEAN.getBytes(ISO_8859_1)));
    }

    @Test
    void refusesATruncatedGzip() throws IOException {
        byte[] whole = gzip(CLEAN);
        assertFault("a.csv.gz", Arrays.copyOf(whole, whole.length - 12), " cannot be read to its end");
    }

    @Test
    void refusesARecordPastTheLimit() {
        String huge = "x".repeat(TextFile.MAX_RECORD_LENGTH + 100_000);
        assertFault("a.tsv", ("id\ttext\n1\t" + huge).getBytes(UTF_8), "2: a record is longer than the limit");
        assertFault("a.csv", ("id,text\n1," + huge).getBytes(UTF_8), "2: a record is longer than the limit");
    }

    @Test
    void tellsQuotesThatAreTextFromQuoting() throws IOException {
        assertEquals(
                List.of("a\tb", "say \"hi\"\nagain", "c"),
                texts(read("a.tsv", "id\ttext\n1\t\"a\tb\"\n2\t\"say \"\"hi\"\"\nagain\"\n3\tc\n")));
        assertEquals(
                List.of("\"Blues\" is a song", "\"whole\""),
                texts(read("a.tsv", "id\ttext\n1\t\"Blues\" is a song\n2\t\"whole\"\n")));
        assertEquals(
                List.of("\"opens", "closes\"", "c"), texts(read("a.tsv", "id\ttext\n1\t\"opens\n2\tcloses\"\n3\tc\n")));
    }

    @Test
    void takesTwoColumnsWithoutAHeaderForIdAndText() throws IOException {
        assertEquals(List.of("one", "two"), texts(read("a.tsv", "d1\tone\nd2\ttwo\n")));
        assertEquals(1, notes.size());
    }

    @Test
    void readsWeights() throws IOException {
        List<Document> expected = List.of(
                Document.weighted("x", Map.of("Jazz", 0.5f, "genre:live", 1f)),
                Document.weighted("y", Map.of("Jazz", 0.25f)));
        assertEquals(expected, read("a.csv", "id,Jazz,genre:live\nx,0.5,1\ny,2.5e-1,\n"));
        assertEquals(expected, read("a.csv", "id;Jazz;genre:live\nx;0,5;1\ny;0,25;\n"));
        assertEquals(expected, read("a.jsonl", """
                {"id": "x", "weights": {"Jazz": 0.5, "genre:live": 1}}
                {"id": "y", "weights": {"Jazz": 0.25}}"""));
        assertFault("a.csv", "id,a,b,notes\nx,0.5,0.1,fine\n".getBytes(UTF_8), "2: the weight of 'notes'");
        reader.weights();
        assertEquals(
                List.of(new Document("x", Map.of("a", 0.5f), Map.of("title", "One"), Map.of())),
                read("a.csv", "id,title,a\nx,One,0.5\n"));
    }

    @Test
    void takesTheChosenColumns() throws IOException {
        reader.id("pmid").text(List.of("Source title")).keywords(List.of("tags"));
        Document expected = Document.text("7", Map.of("source_title", "Cell"));
        assertEquals(
                List.of(expected.withKeywords("tags", "A b")),
                read("a.csv", "PMID,Source Title,Tags,Notes\n7,Cell,A b,no\n"));
        assertEquals(
                List.of(expected.withKeywords("tags", "a", "b")),
                read("a.json", "{\"pmid\": 7, \"source\": {\"title\": \"Cell\"}, \"tags\": [\"a\", \"b\"]}"));
        assertFault(
                "a.csv",
                "pmid,tags\n7,a\n".getBytes(UTF_8),
                "1: no column is named source_title; there are pmid, tags");
        assertFault("a.json", "{\"pmid\": 7, \"tags\": 1}".getBytes(UTF_8), " no column is named source_title");
    }

    @Test
    void givesThePlaceOfADocumentThatTheSinkRefuses() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), CLEAN);
        InputException fault = assertThrows(
                InputException.class,
                () -> reader.read(file, document -> {
                    throw new IllegalArgumentException("unwanted");
                }));
        assertEquals(file + ":2: unwanted", fault.getMessage());
    }

    @Test
    void readsAFolderInOrderAndSaysWhatItSkipped() throws IOException {
        Files.createDirectories(folder.resolve("a"));
        Files.createDirectories(folder.resolve(".git"));
        Files.writeString(folder.resolve("b.txt"), "second\r\nline\r\n");
        Files.write(folder.resolve("a/c.md.gz"), gzip("first"));
        Files.writeString(folder.resolve(".git/HEAD"), "hidden");
        Files.writeString(folder.resolve("photo.png"), "skipped");
        List<Document> documents = new ArrayList<>();
        reader.read(folder, documents::add);
        assertEquals(
                List.of(
                        Document.text("a/c.md.gz", Map.of("text", "first")),
                        Document.text("b.txt", Map.of("text", "second\nline"))),
                documents);
        assertTrue(notes.get(0).endsWith("1, such as photo.png"), notes::toString);
    }

    private void assertFault(String name, byte[] content, String expected) {
        String message =
                assertThrows(InputException.class, () -> read(name, content)).getMessage();
        assertTrue(message.startsWith(folder.resolve(name) + ":" + expected), message);
    }

    private List<Document> read(String name, String content) throws IOException {
        return read(name, content.getBytes(UTF_8));
    }

    private List<Document> read(String name, byte[] content) throws IOException {
        List<Document> documents = new ArrayList<>();
        reader.read(Files.write(folder.resolve(name), content), documents::add);
        return documents;
    }

    private static List<String> texts(List<Document> documents) {
        return documents.stream().map(document -> document.fields().get("text")).toList();
    }

    private static byte[] gzip(String content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
