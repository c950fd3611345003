package dev.dwp.cli.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import java.io.OutputStream;
import java.io.PrintStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@code --verbose} log. It is a class of its own so that Logback starts only when it is asked for. */
final class VerboseLog {
    private final Logger logger;

    VerboseLog(OutputStream err) {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setPattern("debug: %d{HH:mm:ss.SSS} %msg%n");
        encoder.start();
        OutputStreamAppender<ILoggingEvent> appender = new OutputStreamAppender<>();
        appender.setContext(context);
        appender.setEncoder(encoder);
        appender.setOutputStream(new PrintStream(err, true, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        });
        appender.start();
        ch.qos.logback.classic.Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.detachAndStopAllAppenders();
        root.addAppender(appender);
        root.setLevel(Level.DEBUG);
        this.logger = root;
    }

    void debug(String message) {
        logger.debug(message);
    }

    void trace(Throwable failure) {
        logger.debug("stack trace", failure);
    }
}
