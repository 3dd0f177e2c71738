package replaylab.kafka;

import java.util.function.Consumer;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.config.Property;

/** Hands Kafka's log lines to a listener, on the thread that logs them. */
public final class LogTap extends AbstractAppender {
  private final Consumer<LogEvent> listener;

  private LogTap(String name, Consumer<LogEvent> listener) {
    super(name, null, null, false, Property.EMPTY_ARRAY);
    this.listener = listener;
  }

  /** Listens to a logger and those below it, in place of any earlier listener to that logger. */
  public static void listen(String logger, Level level, Consumer<LogEvent> listener) {
    LogTap tap = new LogTap("tap " + logger, listener);
    tap.start();
    LoggerConfig config = new LoggerConfig(logger, level, false);
    config.addAppender(tap, level, null);
    LoggerContext context = LoggerContext.getContext(false);
    context.getConfiguration().removeLogger(logger);
    context.getConfiguration().addLogger(logger, config);
    context.updateLoggers();
  }

  @Override
  public void append(LogEvent event) {
    listener.accept(event);
  }
}
