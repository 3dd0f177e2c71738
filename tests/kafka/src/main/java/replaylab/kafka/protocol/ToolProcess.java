package replaylab.kafka.protocol;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.common.utils.Exit;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LogEvent;
import replaylab.kafka.Answer;
import replaylab.kafka.LogTap;

/** Runs a tool's main method on a thread, with the streams, exit and hooks of a process. */
final class ToolProcess {
  /** A tool's entry point. */
  interface Main {
    void run(String... args) throws Exception;
  }

  /** Set on a tool's thread and those it starts, which tells its log lines from the broker's. */
  private static final InheritableThreadLocal<ToolProcess> CURRENT = new InheritableThreadLocal<>();

  private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
  private final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
  private final PrintStream errors = new PrintStream(stderr, true, StandardCharsets.UTF_8);
  private final List<Runnable> hooks = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Void> exited = new CompletableFuture<>();

  static {
    Exit.setExitProcedure((code, message) -> exit(code));
    Exit.setShutdownHookAdder((name, hook) -> CURRENT.get().hooks.add(hook));
    // The level and layout of the tools-log4j2.yaml that Kafka ships, less the time.
    LogTap.listen("org.apache.kafka", Level.WARN, ToolProcess::log);
    LogTap.listen("kafka", Level.WARN, ToolProcess::log);
  }

  /** Runs the tool until it exits, or presses Ctrl-C after {@code limitMs}. */
  Answer.Output run(Main main, List<String> args, String stdin, long limitMs)
      throws InterruptedException, ExecutionException {
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    System.setIn(new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8)));
    System.setOut(new PrintStream(stdout, true, StandardCharsets.UTF_8));
    System.setErr(errors);
    try {
      new Thread(() -> enter(main, args), "main").start();
      awaitExit(limitMs);
      return new Answer.Output(
          stdout.toString(StandardCharsets.UTF_8), stderr.toString(StandardCharsets.UTF_8));
    } finally {
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
    }
  }

  private void awaitExit(long limitMs) throws InterruptedException, ExecutionException {
    try {
      exited.get(limitMs, TimeUnit.MILLISECONDS);
      hooks.forEach(Runnable::run);
    } catch (TimeoutException e) {
      hooks.forEach(Runnable::run);
      // The console consumer's hook waits on a static latch, which only its first run holds shut.
      exited.completeOnTimeout(null, 10, TimeUnit.SECONDS).get();
    }
  }

  private void enter(Main main, List<String> args) {
    CURRENT.set(this);
    try {
      main.run(args.toArray(String[]::new));
    } catch (Exception e) {
      errors.print("Exception in thread \"main\" ");
      e.printStackTrace(errors);
    }
    exited.complete(null);
  }

  /** Never returns, like System.exit: the tools would catch and print anything thrown. */
  private static void exit(int code) {
    if (CURRENT.get() == null) {
      Runtime.getRuntime().halt(code);
    }
    CURRENT.get().exited.complete(null);
    while (true) {
      LockSupport.park();
    }
  }

  private static void log(LogEvent event) {
    ToolProcess tool = CURRENT.get();
    if (tool != null) {
      String message = event.getMessage().getFormattedMessage();
      tool.errors.printf("%s %s (%s)%n", event.getLevel(), message, event.getLoggerName());
      if (event.getThrown() != null) {
        event.getThrown().printStackTrace(tool.errors);
      }
    }
  }
}
