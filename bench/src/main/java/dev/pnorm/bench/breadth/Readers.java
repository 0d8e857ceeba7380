package dev.pnorm.bench.breadth;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.pnorm.bench.Cache;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.text.io.DocumentReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Each file format. Lucene reads none, so the baseline is a floor that parses nothing: reading the file's lines. */
public final class Readers implements Contest {
    static final List<String> FEATURES =
            List.of("read-tsv", "read-csv", "read-jsonl", "read-json", "read-smart", "read-tsv.gz", "read-folder");
    static final String LINES = "bare-lines";

    private final Inputs inputs;

    /** Writes nothing yet. */
    public Readers(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public void check(String caseName) throws IOException {
        List<String> read = new ArrayList<>();
        DocumentReader.standard()
                .read(
                        file(caseName),
                        document -> read.add(
                                String.join(" ", document.fields().values()).strip()));
        Contest.require(
                read.equals(texts(Size.of(caseName).corpus(inputs))), "%s reads other text than was written", caseName);
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        Path file = file(caseName);
        if (!contender.equals(OURS)) {
            return Task.of(() -> charsInLines(file));
        }
        return Task.of(() -> {
            AtomicLong fields = new AtomicLong();
            DocumentReader.standard()
                    .read(
                            file,
                            document -> fields.setPlain(
                                    fields.getPlain() + document.fields().size()));
            return fields;
        });
    }

    private Path file(String caseName) throws IOException {
        return file(Size.of(caseName).corpus(inputs), Size.feature(caseName).substring("read-".length()));
    }

    /** Returns the documents' text in a file of this format. */
    static Path file(Corpus corpus, String format) throws IOException {
        return Cache.entry(corpus.key() + "." + format, path -> {
            List<String> texts = texts(corpus);
            if (format.equals("folder")) {
                Files.createDirectory(path);
                for (int i = 0; i < texts.size(); i++) {
                    Files.writeString(path.resolve(String.format(Locale.ROOT, "%09d.txt", i)), texts.get(i));
                }
                return;
            }
            OutputStream bytes = Files.newOutputStream(path);
            try (Writer out = new OutputStreamWriter(
                    format.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes, StandardCharsets.UTF_8)) {
                write(texts, format, out);
            }
        });
    }

    /** Returns each document's text on one line, after a word that keeps it from reading as a SMART tag. */
    private static List<String> texts(Corpus corpus) throws IOException {
        List<String> texts = new ArrayList<>();
        corpus.documents()
                .forEach(document ->
                        texts.add(("text " + String.join(" ", document.fields().values()))
                                .replaceAll("\\s+", " ")
                                .strip()));
        return texts;
    }

    private static void write(List<String> texts, String format, Writer out) throws IOException {
        if (format.equals("csv")) {
            CsvWriter csv = CsvWriter.builder().build(out).writeRecord("id", "text");
            for (int i = 0; i < texts.size(); i++) {
                csv.writeRecord("d" + i, texts.get(i));
            }
            csv.flush();
        } else if (format.startsWith("json")) {
            writeJson(texts, format.equals("json"), out);
        } else {
            boolean smart = format.equals("smart");
            out.write(smart ? "" : "id\ttext\n");
            for (int i = 0; i < texts.size(); i++) {
                out.write((smart ? ".I " + (i + 1) + "\n.W\n" : "d" + i + "\t") + texts.get(i) + "\n");
            }
        }
    }

    private static void writeJson(List<String> texts, boolean array, Writer out) throws IOException {
        try (JsonGenerator json = new JsonFactory().setRootValueSeparator("\n").createGenerator(out)) {
            if (array) {
                json.writeStartArray();
            }
            for (int i = 0; i < texts.size(); i++) {
                json.writeStartObject();
                json.writeStringField("id", "d" + i);
                json.writeStringField("text", texts.get(i));
                json.writeEndObject();
            }
        }
    }

    private static long charsInLines(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            long chars = 0;
            try (Stream<Path> files = Files.list(path)) {
                for (Path file : files.sorted().toList()) {
                    chars += Files.readString(file).length();
                }
            }
            return chars;
        }
        InputStream bytes = Files.newInputStream(path);
        try (BufferedReader in = new BufferedReader(new InputStreamReader(
                path.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes, StandardCharsets.UTF_8))) {
            return in.lines().mapToLong(String::length).sum();
        }
    }
}
