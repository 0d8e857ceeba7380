package dev.pnorm.bench.service;

import dev.pnorm.Backend;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Searches an index of which a share was replaced, beside a fresh one. A case is {@code replaced-PERCENT/SET}. */
public final class ReplacedContest implements Contest {
    private final Inputs inputs;
    private final Traffic traffic;
    private final Map<Path, Index> opened = new HashMap<>();

    /** Opens nothing yet. */
    public ReplacedContest(Inputs inputs) {
        this.inputs = inputs;
        traffic = new Traffic(inputs);
    }

    @Override
    public void check(String caseName) throws IOException {
        Traffic.checkSameScores(open(traffic.fresh()), open(replaced(caseName)), queries(caseName));
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        Index index = open(contender.equals(OURS) ? replaced(caseName) : traffic.fresh());
        Backend.AUTO.warmUp();
        return Task.each(queries(caseName), query -> index.search(query, Traffic.K));
    }

    private Path replaced(String caseName) throws IOException {
        return traffic.replaced(Integer.parseInt(caseName, caseName.indexOf('-') + 1, caseName.indexOf('/'), 10));
    }

    private List<Query> queries(String caseName) throws IOException {
        return inputs.queries(caseName.substring(caseName.indexOf('/') + 1));
    }

    private Index open(Path file) throws IOException {
        if (!opened.containsKey(file)) {
            opened.put(file, Index.open(file));
        }
        return opened.get(file);
    }
}
