package replaylab.kafka.protocol;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import replaylab.kafka.Json;
import replaylab.kafka.consumer.ConsumerMain;
import replaylab.kafka.consumer.Order;
import replaylab.kafka.consumer.Report;

/** A process that can run a consumer, and be killed. */
final class ChildJvm {
  /** A report, or null once the process has gone. */
  record Message(ChildJvm from, Report report) {}

  private final Process process;
  private final PrintStream orders;

  /** Starts a JVM with the options of this one, whose reports go to the inbox. */
  ChildJvm(Queue<Message> inbox) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> !option.startsWith("-XX:ArchiveClassesAtExit"))
        .forEach(command::add);
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), ConsumerMain.class.getName()));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    orders = new PrintStream(process.getOutputStream());
    new Thread(() -> forward(inbox), "reports").start();
  }

  private void forward(Queue<Message> inbox) {
    try {
      process
          .inputReader(StandardCharsets.UTF_8)
          .lines()
          .forEach(line -> inbox.add(new Message(this, Json.read(line, Report.class))));
    } finally {
      inbox.add(new Message(this, null));
    }
  }

  void order(Order order) {
    Json.write(orders, order);
  }

  /** SIGKILL: no shutdown hook, no close(), no leaving of the group. */
  void kill() {
    process.toHandle().destroyForcibly();
  }
}
