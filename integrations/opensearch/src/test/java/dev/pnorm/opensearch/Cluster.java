package dev.pnorm.opensearch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/** Two OpenSearch nodes on the loopback address, run from a copy of a home with the plugin installed. */
final class Cluster implements AutoCloseable {
    static final String LOOPBACK = "127.0.0.1";

    private static final Duration STARTUP = Duration.ofMinutes(4);

    /** OpenSearch refuses to run as root, which CI often is. This is the id of "nobody". */
    private static final String UNPRIVILEGED = "65534";

    private final Path folder;
    private final List<Process> nodes = new CopyOnWriteArrayList<>();
    private final int[] httpPorts = new int[2];
    private final int[] transportPorts = new int[2];

    /** Takes an empty folder to work in. */
    Cluster(Path folder) {
        this.folder = folder;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** Starts a node that manages the cluster and holds data, and one that only holds data. */
    void start(Path original, Path pluginZip) throws IOException, InterruptedException {
        Path home = Files.createDirectory(folder.resolve("home"));
        for (String part : List.of("agent", "bin", "config", "lib", "modules")) {
            run("cp", "-RL", original.resolve(part).toString(), home.toString());
        }
        Files.createDirectory(home.resolve("logs"));
        Files.createDirectory(home.resolve("plugins"));
        Files.writeString(home.resolve("config/opensearch.yml"), "");
        run(
                home.resolve("bin/opensearch-plugin").toString(),
                "install",
                "--batch",
                pluginZip.toUri().toString());
        // Each node would make one, and they share the folder.
        run(home.resolve("bin/opensearch-keystore").toString(), "create");
        if (isRoot()) {
            run("chown", "-R", UNPRIVILEGED + ":" + UNPRIVILEGED, folder.toString());
        }
        choosePorts();
        nodes.add(launch(home, 0, "cluster_manager,data"));
        nodes.add(launch(home, 1, "data"));
        awaitBoth();
    }

    Client client(int node) {
        return new Client(httpPorts[node]);
    }

    String log(int node) throws IOException {
        return Files.readString(folder.resolve("node-" + node + ".log"));
    }

    /** Stops the node that only holds data. */
    void stopDataNode() {
        stop(nodes.get(1));
    }

    @Override
    public void close() {
        nodes.forEach(Cluster::stop);
    }

    private static void stop(Process node) {
        node.descendants().forEach(ProcessHandle::destroyForcibly);
        node.destroyForcibly().onExit().orTimeout(1, TimeUnit.MINUTES).join();
    }

    private void choosePorts() throws IOException {
        InetAddress address = InetAddress.getByName(LOOPBACK);
        List<ServerSocket> held = new ArrayList<>();
        for (int[] ports : List.of(httpPorts, transportPorts)) {
            for (int node = 0; node < ports.length; node++) {
                held.add(new ServerSocket(0, 1, address));
                ports[node] = held.getLast().getLocalPort();
            }
        }
        for (ServerSocket socket : held) {
            socket.close();
        }
    }

    private Process launch(Path home, int node, String roles) throws IOException {
        List<String> command = new ArrayList<>();
        if (isRoot()) {
            command.addAll(List.of("setpriv", "--reuid", UNPRIVILEGED, "--regid", UNPRIVILEGED, "--clear-groups"));
        }
        command.add(home.resolve("bin/opensearch").toString());
        for (String setting : List.of(
                "cluster.name=" + folder.getFileName(),
                "node.name=node-" + node,
                "node.roles=" + roles,
                "network.host=" + LOOPBACK,
                "http.port=" + httpPorts[node],
                "transport.port=" + transportPorts[node],
                "discovery.seed_hosts=" + LOOPBACK + ":" + transportPorts[0],
                "cluster.initial_cluster_manager_nodes=node-0",
                "cluster.routing.allocation.disk.threshold_enabled=false",
                "path.data=" + folder.resolve("data-" + node),
                "path.logs=" + folder.resolve("logs-" + node))) {
            command.add("-E" + setting);
        }
        ProcessBuilder builder = process(command)
                .redirectOutput(folder.resolve("node-" + node + ".log").toFile());
        builder.environment().put("OPENSEARCH_JAVA_OPTS", "-Xms512m -Xmx512m");
        return builder.start();
    }

    /** Goes by the logs, so that no request is sent to a port before its node holds it. */
    private void awaitBoth() throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(STARTUP);
        for (int node = 0; node < nodes.size(); node++) {
            while (!log(node).contains("] started\n")) {
                if (!nodes.get(node).isAlive() || Instant.now().isAfter(deadline)) {
                    throw new IOException("node " + node + " did not start:\n" + log(node));
                }
                Thread.sleep(200);
            }
        }
        client(0).ok("GET", "/_cluster/health?wait_for_nodes=2&timeout=60s", "");
    }

    private void run(String... command) throws IOException, InterruptedException {
        Process process = process(List.of(command)).start();
        String output = new String(process.getInputStream().readAllBytes());
        assertEquals(0, process.waitFor(), () -> String.join(" ", command) + "\n" + output);
    }

    private ProcessBuilder process(List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // The caller's own settings, such as OPENSEARCH_HOME, would point the scripts back at the original.
        builder.environment().keySet().removeIf(name -> name.startsWith("OPENSEARCH_"));
        builder.environment().put("OPENSEARCH_JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("OPENSEARCH_TMPDIR", folder.toString());
        return builder;
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
