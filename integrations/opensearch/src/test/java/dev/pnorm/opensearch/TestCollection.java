package dev.pnorm.opensearch;

import dev.pnorm.text.io.DocumentReader;
import dev.pnorm.text.io.QueryFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Documents with a title and a text, queries, and the documents that are relevant to each query, all by id. */
record TestCollection(
        Map<String, Map<String, ?>> documents, Map<String, String> queries, Map<String, Set<String>> relevant) {

    /** Returns CISI if the environment says where it is, and otherwise generated text that has no judgments. */
    static TestCollection load() throws IOException {
        TestCollection collection = new TestCollection(new LinkedHashMap<>(), new LinkedHashMap<>(), new HashMap<>());
        String data = System.getenv("PNORM_DATA");
        if (data == null) {
            collection.generate();
        } else {
            collection.readCisi(Path.of(data, "cisi"));
        }
        return collection;
    }

    /** Returns a word by Zipf's law. */
    static String word(Random random) {
        return "w" + (int) Math.pow(500, random.nextDouble());
    }

    private void readCisi(Path folder) throws IOException {
        DocumentReader.standard()
                .read(folder.resolve("CISI.ALL"), document -> documents.put(document.id(), document.fields()));
        QueryFile.read(folder.resolve("CISI.BLN")).forEach(entry -> queries.put(entry.id(), entry.text()));
        for (String line : Files.readAllLines(folder.resolve("CISI.REL"))) {
            String[] columns = line.strip().split("\\s+");
            relevant.computeIfAbsent(columns[0], query -> new HashSet<>()).add(columns[1]);
        }
    }

    private void generate() {
        Random random = new Random(1983);
        for (int id = 0; id < 1500; id++) {
            documents.put("d" + id, Map.of("title", text(random, 5), "text", text(random, 10 + random.nextInt(100))));
        }
        for (int id = 0; id < 20; id++) {
            queries.put("q" + id, "(%s OR %s) AND (%s OR \"%s %s\") AND NOT %s".formatted((Object[])
                            text(random, 6).split(" ")));
        }
    }

    private static String text(Random random, int words) {
        return Stream.generate(() -> word(random)).limit(words).collect(Collectors.joining(" "));
    }

    double averagePrecision(String query, Iterable<String> ranking) {
        Set<String> wanted = relevant.get(query);
        int rank = 0;
        int found = 0;
        double sum = 0;
        for (String id : ranking) {
            rank++;
            if (wanted.contains(id)) {
                sum += (double) ++found / rank;
            }
        }
        return sum / wanted.size();
    }
}
