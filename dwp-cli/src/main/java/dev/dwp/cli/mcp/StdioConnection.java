package dev.dwp.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dwp.cli.api.Invocation;
import dev.dwp.domain.base.Diagnostics;
import dev.dwp.domain.base.Nullable;
import dev.dwp.domain.base.Text;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import reactor.core.publisher.Mono;

/**
 * One message a line, on the caller's streams. The SDK's own stdio transport does not tell when its input has ended,
 * drops the answers that are due at that moment, and stops reading at the first line that is no message.
 */
final class StdioConnection implements McpServerTransportProvider {
    /** How long calls may still run once stdin has closed. A gate that is cut short records nothing. */
    private static final long GRACE_SECONDS = 5;

    private final McpJsonMapper json;
    private final Invocation invocation;
    private final Diagnostics diagnostics;
    private @Nullable McpServerSession session;

    StdioConnection(McpJsonMapper json, Invocation invocation, Diagnostics diagnostics) {
        this.json = json;
        this.invocation = invocation;
        this.diagnostics = diagnostics;
    }

    /** Returns when stdin has closed. */
    void serve() {
        List<CompletableFuture<Void>> running = new ArrayList<>();
        new BufferedReader(new InputStreamReader(invocation.in(), UTF_8))
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> {
                    running.removeIf(CompletableFuture::isDone);
                    running.add(handle(line)
                            .doOnError(failure -> diagnostics.warn(failure.toString()))
                            .onErrorComplete()
                            .toFuture());
                });
        CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(new Transport());
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return Objects.requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Objects.requireNonNull(session).closeGracefully();
    }

    private Mono<Void> handle(String line) {
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(json, line);
        } catch (IOException | RuntimeException e) {
            diagnostics.warn("a line that is no JSON-RPC message was passed over: " + Text.quote(line));
            return Mono.empty();
        }
        return Objects.requireNonNull(session).handle(message);
    }

    private final class Transport implements McpServerTransport {
        @Override
        public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
            return Mono.fromCallable(() -> json.writeValueAsString(message))
                    .doOnNext(this::write)
                    .then();
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            return json.convertValue(data, type);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.fromRunnable(invocation.out()::flush);
        }

        private synchronized void write(String message) {
            invocation.out().writeBytes((message + "\n").getBytes(UTF_8));
            invocation.out().flush();
        }
    }
}
