package replaylab.kafka.protocol;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import replaylab.kafka.Json;
import replaylab.kafka.Scenario.Client;
import replaylab.kafka.consumer.ConsumerMain;
import replaylab.kafka.consumer.Order;
import replaylab.kafka.consumer.Report;

/** A process that can run a consumer, and be frozen or killed. */
final class Child {
  /** A report, or null once the process has gone. */
  record Message(Child from, Report report) {}

  final Client client;
  private final Process process;
  private final PrintStream orders;

  /** Starts the process, whose reports go to the inbox. */
  Child(Client client, Queue<Message> inbox) throws IOException {
    this.client = client;
    List<String> command =
        switch (client) {
          case JAVA, SPRING -> java();
          case LIBRDKAFKA -> dev("python", "tests/kafka/librdkafka/main.py");
          case KAFKAJS -> dev("node", "tests/kafka/kafkajs/main.js");
        };
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    orders = new PrintStream(process.getOutputStream());
    new Thread(() -> forward(inbox), "reports").start();
    // A frozen process would not see its input end.
    Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
  }

  /** A JVM with the options of this one. */
  private static List<String> java() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> !option.startsWith("-XX:ArchiveClassesAtExit"))
        .forEach(command::add);
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), ConsumerMain.class.getName()));
    return command;
  }

  private static List<String> dev(String runtime, String script) {
    String dev = Path.of(System.getProperty("checkout"), "dev").toString();
    return List.of(dev, runtime, script);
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

  /** Every thread stands still, and the connections stay open. */
  void freeze() throws InterruptedException {
    signal("STOP");
  }

  void thaw() throws InterruptedException {
    signal("CONT");
  }

  private void signal(String name) throws InterruptedException {
    try {
      var kill = new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid());
      if (!process.isAlive() || kill.start().waitFor() != 0) {
        throw new IllegalStateException("a consumer's process did not take SIG" + name);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
