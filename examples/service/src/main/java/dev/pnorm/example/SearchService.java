package dev.pnorm.example;

import com.sun.net.httpserver.HttpServer;
import dev.pnorm.Backend;
import dev.pnorm.Index;
import dev.pnorm.LiveIndex;
import dev.pnorm.text.TextAnalysis;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves one index on the loopback interface: {@code SearchService INDEX [PORT]}. It saves when asked, and on exit. */
public final class SearchService implements Closeable {
    private static final Duration BUDGET = Duration.ofMillis(250);

    private final Path file;
    private final LiveIndex live;
    private final HttpServer server;
    private final ExecutorService workers = Executors.newFixedThreadPool(8);

    SearchService(Path file, int port, Duration budget) throws IOException {
        this.file = file;
        live = new LiveIndex(Files.exists(file) ? Index.open(file) : emptyIndex());
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", new Requests(live, budget, this::save));
        server.setExecutor(workers);
        server.start();
    }

    /** Runs until the process is told to end. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 1 || arguments.length > 2) {
            System.err.println("usage: SearchService INDEX [PORT]");
            System.exit(2);
        }
        // Or the JDK's server holds each small reply back for 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.err.println("back end: " + Backend.AUTO.warmUp());
        int port = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 8080;
        SearchService service = new SearchService(Path.of(arguments[0]), port, BUDGET);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                service.close();
            } catch (IOException e) {
                System.err.println("the index was not saved: " + e);
            }
        }));
        System.out.println("listening on port " + service.address().getPort());
    }

    InetSocketAddress address() {
        return server.getAddress();
    }

    /** Synchronized so that an older snapshot cannot be saved over a newer one. Searches and updates go on. */
    private synchronized void save() throws IOException {
        live.snapshot().save(file);
    }

    /** Stops answering first, so that every update that was acknowledged is saved. */
    @Override
    public void close() throws IOException {
        server.stop(0);
        workers.shutdown();
        save();
    }

    private static Index emptyIndex() {
        return Index.builder(TextAnalysis.english())
                .textFields("title", "text")
                .store("title"::equals)
                .build();
    }
}
