package dev.upkeep.app;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeAndTimeBasedRollingPolicy;
import ch.qos.logback.core.util.FileSize;
import dev.upkeep.home.Home;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Sends all logging to rotating files in the home folder. It is set up in code because XML slows every start. */
final class LogFile {
    private LogFile() {}

    static void start(Home home) {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.reset();
        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(Level.WARN);
        root.addAppender(appender(context, home.logFolder()));
        context.getLogger("dev.upkeep").setLevel(Level.INFO);
        // JavaFX warns at each start that it is on the class path. Its warnings about styles do matter.
        context.getLogger("javafx").setLevel(Level.ERROR);
        context.getLogger("javafx.css").setLevel(Level.WARN);
        // It blames the pool's settings for each connection that a stopped server has closed.
        context.getLogger("com.zaxxer.hikari.pool.PoolBase").setLevel(Level.ERROR);
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
    }

    private static FileAppender<ILoggingEvent> appender(LoggerContext context, Path folder) {
        // Logback's file patterns have no escape for a percent sign.
        FileAppender<ILoggingEvent> appender =
                folder.toString().contains("%") ? single(folder) : rotating(context, folder);
        appender.setContext(context);
        appender.setEncoder(encoder(context));
        appender.start();
        return appender;
    }

    private static FileAppender<ILoggingEvent> single(Path folder) {
        FileAppender<ILoggingEvent> appender = new FileAppender<>();
        appender.setFile(folder.resolve("upkeep.log").toString());
        return appender;
    }

    /** No file is ever renamed, so the window and any number of commands can append at once. */
    private static FileAppender<ILoggingEvent> rotating(LoggerContext context, Path folder) {
        RollingFileAppender<ILoggingEvent> appender = new RollingFileAppender<>();
        SizeAndTimeBasedRollingPolicy<ILoggingEvent> policy = new SizeAndTimeBasedRollingPolicy<>();
        policy.setContext(context);
        policy.setParent(appender);
        policy.setFileNamePattern(folder + "/upkeep-%d.%i.log");
        policy.setMaxFileSize(FileSize.valueOf("5MB"));
        policy.setTotalSizeCap(FileSize.valueOf("50MB"));
        policy.setMaxHistory(14);
        policy.setCleanHistoryOnStart(true);
        policy.start();
        appender.setRollingPolicy(policy);
        return appender;
    }

    private static PatternLayoutEncoder encoder(LoggerContext context) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setCharset(StandardCharsets.UTF_8);
        encoder.setPattern("%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level "
                + ProcessHandle.current().pid() + " [%thread] %logger{0}: %msg%n");
        encoder.start();
        return encoder;
    }
}
