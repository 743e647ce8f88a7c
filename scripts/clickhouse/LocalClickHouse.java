import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The part of ClickHouse's HTTP interface that its Java client and curl need, in front of the embedded engine:
 * queries, streamed inserts and settings, without compression. Arguments: the engine's library, the port, the folder.
 */
public final class LocalClickHouse {
    private static final Pattern INSERT = Pattern.compile("(?is)\\s*(INSERT\\s.*)\\sFORMAT\\s+(\\w+)\\s*");
    private static final Pattern CODE = Pattern.compile("Code: (\\d+)");
    private static final Pattern LOOPBACK = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");
    private static final Set<String> NOT_SETTINGS = Set.of(
            "query", "query_id", "database", "default_format", "user", "password", "compress", "wait_end_of_query");
    private static final int CHUNK = 1 << 20;

    /** The engine's C interface. */
    public interface Chdb extends Library {
        void chdb_set_signal_handlers_enabled(int enabled);

        Pointer chdb_connect(int count, String[] arguments);

        void chdb_close_conn(Pointer handle);

        Pointer chdb_query(Pointer connection, String query, String format);

        Pointer chdb_result_buffer(Pointer result);

        long chdb_result_length(Pointer result);

        String chdb_result_error(Pointer result);

        void chdb_destroy_query_result(Pointer result);

        Pointer chdb_stream_insert(Pointer connection, String query, String format);

        String chdb_stream_insert_error(Pointer stream);

        int chdb_stream_append(Pointer stream, byte[] data, long length);

        Pointer chdb_stream_done(Pointer stream);

        void chdb_stream_cancel_insert(Pointer stream);

        void chdb_destroy_insert_stream(Pointer stream);
    }

    private static final class Refusal extends Exception {
        Refusal(String message) {
            super(message);
        }
    }

    private final Chdb engine;
    private final Path folder;
    private final String password = System.getenv().getOrDefault("CLICKHOUSE_PASSWORD", "");

    private LocalClickHouse(Chdb engine, Path folder) {
        this.engine = engine;
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Chdb engine = Native.load(args[0], Chdb.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));
        // The JVM needs its own signal handlers.
        engine.chdb_set_signal_handlers_enabled(0);
        LocalClickHouse front = new LocalClickHouse(engine, Path.of(args[2]).toAbsolutePath());
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(args[1])), 0);
            // The engine runs for as long as one connection is open, so this one is never closed.
            front.connect();
            server.createContext("/", front::serve);
            server.setExecutor(Executors.newFixedThreadPool(16));
            server.start();
            // The engine's exit handlers abort while it is open. What it has acknowledged is already in its files.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> NativeLibrary.getProcess()
                    .getFunction("_exit")
                    .invokeVoid(new Object[] {0})));
            System.out.println("ClickHouse is ready at http://127.0.0.1:" + server.getAddress().getPort());
        } catch (BindException | Refusal failure) {
            System.err.println("Cannot serve on port " + args[1] + ": " + failure.getMessage());
            System.exit(1);
        }
    }

    private Pointer connect() throws Refusal {
        Pointer handle = engine.chdb_connect(2, new String[] {"clickhouse", "--path=" + folder});
        if (handle == null) {
            throw new Refusal("the engine cannot open " + folder + "; is another one using it?");
        }
        return handle;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            try {
                Map<String, String> parameters = parameters(exchange);
                if (exchange.getRequestMethod().equals("GET") && !parameters.containsKey("query")) {
                    reply(exchange, 200, "Ok.");
                } else {
                    admit(exchange, parameters);
                    run(exchange, parameters);
                }
            } catch (Refusal refusal) {
                exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
                Matcher code = CODE.matcher(refusal.getMessage());
                exchange.getResponseHeaders().set("X-ClickHouse-Exception-Code", code.find() ? code.group(1) : "1002");
                reply(exchange, 500, refusal.getMessage());
            }
        }
    }

    /** The engine can read and write this user's files, so a web page must not reach it through a browser. */
    private void admit(HttpExchange exchange, Map<String, String> parameters) throws Refusal {
        if (!exchange.getRequestMethod().equals("POST")
                || !header(exchange, "Origin", "").isEmpty()
                || !LOOPBACK.matcher(header(exchange, "Host", "")).matches()) {
            throw new Refusal("Code: 497. Only POST requests from programs on this machine are served.");
        }
        String given = header(exchange, "X-ClickHouse-Key", parameters.getOrDefault("password", ""));
        String login = header(exchange, "Authorization", "");
        if (login.startsWith("Basic ")) {
            String pair = new String(Base64.getDecoder().decode(login.substring(6)), UTF_8);
            given = pair.substring(pair.indexOf(':') + 1);
        }
        if (!password.isEmpty() && !MessageDigest.isEqual(given.getBytes(UTF_8), password.getBytes(UTF_8))) {
            throw new Refusal("Code: 516. Authentication failed: password is incorrect.");
        }
        if ("1".equals(parameters.get("compress")) || "1".equals(parameters.get("decompress"))) {
            throw new Refusal("Code: 48. Compression is not supported here; turn it off in the client.");
        }
    }

    private void run(HttpExchange exchange, Map<String, String> parameters) throws IOException, Refusal {
        Pointer handle = connect();
        try {
            Pointer connection = handle.getPointer(0);
            String database = header(exchange, "X-ClickHouse-Database", parameters.getOrDefault("database", "default"));
            command(connection, "USE " + quoted(database, "`"));
            String settings = parameters.entrySet().stream()
                    .filter(setting -> !NOT_SETTINGS.contains(setting.getKey()))
                    .map(setting -> quoted(setting.getKey(), "`") + " = " + quoted(setting.getValue(), "'"))
                    .collect(Collectors.joining(", "));
            if (!settings.isEmpty()) {
                command(connection, "SET " + settings);
            }
            String query = parameters.getOrDefault("query", "");
            Matcher insert = INSERT.matcher(query);
            if (insert.matches()) {
                insert(connection, insert.group(1), insert.group(2), exchange.getRequestBody());
                exchange.sendResponseHeaders(200, -1);
            } else {
                String format = header(exchange, "X-ClickHouse-Format", parameters.getOrDefault("default_format", "TSV"));
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                send(exchange, checked(engine.chdb_query(connection, query + "\n" + body, format)));
            }
        } finally {
            engine.chdb_close_conn(handle);
        }
    }

    private void command(Pointer connection, String statement) throws Refusal {
        engine.chdb_destroy_query_result(checked(engine.chdb_query(connection, statement, "TSV")));
    }

    private void insert(Pointer connection, String statement, String format, InputStream rows)
            throws IOException, Refusal {
        Pointer stream = engine.chdb_stream_insert(connection, statement, format);
        try {
            String error = engine.chdb_stream_insert_error(stream);
            byte[] chunk = new byte[CHUNK];
            for (int length; error == null && (length = rows.readNBytes(chunk, 0, CHUNK)) > 0; ) {
                if (engine.chdb_stream_append(stream, chunk, length) != 0) {
                    error = Objects.toString(engine.chdb_stream_insert_error(stream), "The insert failed.");
                }
            }
            if (error != null) {
                throw new Refusal(error);
            }
            engine.chdb_destroy_query_result(checked(engine.chdb_stream_done(stream)));
        } catch (IOException hungUp) {
            engine.chdb_stream_cancel_insert(stream);
            throw hungUp;
        } finally {
            engine.chdb_destroy_insert_stream(stream);
        }
    }

    private Pointer checked(Pointer result) throws Refusal {
        String error = engine.chdb_result_error(result);
        if (error != null) {
            engine.chdb_destroy_query_result(result);
            throw new Refusal(error);
        }
        return result;
    }

    private void send(HttpExchange exchange, Pointer result) throws IOException {
        try {
            long length = engine.chdb_result_length(result);
            exchange.sendResponseHeaders(200, length == 0 ? -1 : length);
            for (long offset = 0; offset < length; offset += CHUNK) {
                int size = (int) Math.min(CHUNK, length - offset);
                exchange.getResponseBody().write(engine.chdb_result_buffer(result).getByteArray(offset, size));
            }
        } finally {
            engine.chdb_destroy_query_result(result);
        }
    }

    private static void reply(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = (text + "\n").getBytes(UTF_8);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    private static Map<String, String> parameters(HttpExchange exchange) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair : Objects.toString(exchange.getRequestURI().getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                parameters.put(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8));
            }
        }
        return parameters;
    }

    private static String header(HttpExchange exchange, String name, String otherwise) {
        return Objects.toString(exchange.getRequestHeaders().getFirst(name), otherwise);
    }

    private static String quoted(String text, String quote) {
        return quote + text.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote;
    }
}
