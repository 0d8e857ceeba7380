package dev.pnorm.bench.service;

import dev.pnorm.Document;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** An index that one thread searches while another updates it. */
interface Engine extends Closeable {
    /** Finds the best hits of the numbered query in the latest state, and returns how many there are. */
    int search(int query) throws IOException;

    /** Replaces documents, and returns when searches see that. */
    void replace(List<Document> documents) throws IOException;

    /** Throws unless the documents are still all there, once each. */
    void check() throws IOException;
}
