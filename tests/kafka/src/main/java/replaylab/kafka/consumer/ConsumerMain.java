package replaylab.kafka.consumer;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.apache.kafka.common.KafkaException;
import org.apache.logging.log4j.Level;
import replaylab.kafka.Json;
import replaylab.kafka.LogTap;

/** A process that runs one consumer at a time: orders on standard input, reports on output. */
public final class ConsumerMain {
  private ConsumerMain() {}

  /** Ends with its input, so that it never outlives the harness. */
  public static void main(String[] args) throws IOException {
    LogTap.listen(
        "org.apache.kafka.clients.consumer.internals",
        Level.INFO,
        event -> {
          String line = event.getMessage().getFormattedMessage();
          report(new Report.Logged(line.replaceFirst("^\\[Consumer [^]]*] ", "")));
        });
    report(new Report.Ready());
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Loop loop = null;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      Order order = Json.read(line, Order.class);
      switch (order.kind()) {
        case START -> {
          try {
            loop = new Loop(order.bootstrap(), order.start());
            new Thread(loop, "loop").start();
          } catch (KafkaException e) {
            report(new Report.Ended(e.toString()));
          }
        }
        case STOP -> loop.stop();
        case GO, GO_WITH_POISON, THROW -> loop.resume(order.kind());
      }
    }
    Runtime.getRuntime().halt(0);
  }

  static void report(Report report) {
    Json.write(System.out, report);
  }
}
