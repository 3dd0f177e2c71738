package replaylab.kafka.consumer;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.logging.log4j.Level;
import org.springframework.kafka.core.KafkaTemplate;
import replaylab.kafka.Json;
import replaylab.kafka.LogTap;
import replaylab.kafka.Scenario;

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
    report(
        new Report.Ready(
            Map.of(
                "spring",
                "Spring Kafka " + KafkaTemplate.class.getPackage().getImplementationVersion())));
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Application application = null;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      Order order = Json.read(line, Order.class);
      if (order instanceof Order.Start start) {
        application = start(start);
      } else if (order instanceof Order.Steer steer) {
        application.steer(steer.steer());
      } else if (order instanceof Order.Go go) {
        Handler.answer(go);
      } else {
        application.stop();
      }
    }
    Runtime.getRuntime().halt(0);
  }

  /** Null if the client refuses its settings. */
  private static Application start(Order.Start order) {
    try {
      Application application = application(order);
      application.start();
      return application;
    } catch (KafkaException e) {
      report(new Report.Ended(e.toString()));
      return null;
    }
  }

  private static Application application(Order.Start order) {
    if (order.start().listing() != null) {
      return Listings.load(order);
    }
    return order.start().client() == Scenario.Client.SPRING
        ? new Container(order)
        : new Loop(order);
  }

  /** The consumer's settings. */
  static Map<String, Object> config(Order.Start order) {
    Map<String, Object> config = new HashMap<>();
    // A waiting fetch delays close() and the first fetch of a new partition by this much.
    config.put("fetch.max.wait.ms", "100");
    config.putAll(order.start().settings());
    config.put("bootstrap.servers", order.bootstrap());
    config.put("group.id", order.start().group());
    config.put("client.id", order.start().name());
    config.put("key.deserializer", ByteArrayDeserializer.class);
    config.put("value.deserializer", ByteArrayDeserializer.class);
    return config;
  }

  static void report(Report report) {
    Json.write(System.out, report);
  }
}
