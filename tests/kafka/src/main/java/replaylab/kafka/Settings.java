package replaylab.kafka;

import java.util.HashMap;
import java.util.Map;
import kafka.server.KafkaConfig;
import org.apache.kafka.common.config.ConfigException;

/** Turns a scenario's settings into Kafka's configuration. */
public final class Settings {
  private static final int LEAST_SEGMENT_BYTES = 1024 * 1024;

  /** A second listener, which the broker advertises at the port that a relay forwards from. */
  public record Relay(int from, int to) {}

  private Settings() {}

  /** A broker's configuration, only to be read: nothing listens on its ports. */
  public static KafkaConfig broker(Map<String, String> settings) {
    return broker(settings, 9092, 9093, null);
  }

  /** A combined broker and controller on loopback, with the given settings and any relay. */
  public static KafkaConfig broker(
      Map<String, String> settings, int port, int controllerPort, Relay relay) {
    Map<String, String> all = new HashMap<>(settings);
    all.put("process.roles", "broker,controller");
    all.put("node.id", "1");
    String listeners =
        "PLAINTEXT://127.0.0.1:" + port + ",CONTROLLER://127.0.0.1:" + controllerPort;
    all.put("listeners", listeners + (relay == null ? "" : ",RELAYED://127.0.0.1:" + relay.to()));
    all.put(
        "advertised.listeners",
        "PLAINTEXT://localhost:"
            + port
            + (relay == null ? "" : ",RELAYED://localhost:" + relay.from()));
    if (relay != null) {
      all.put(
          "listener.security.protocol.map",
          "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,RELAYED:PLAINTEXT");
    }
    all.put("controller.listener.names", "CONTROLLER");
    all.put("controller.quorum.voters", "1@127.0.0.1:" + controllerPort);
    try {
      return new KafkaConfig(all, false);
    } catch (ConfigException | IllegalArgumentException e) {
      throw new CannotRun("Kafka refuses the broker's settings: " + e.getMessage());
    }
  }

  /**
   * The changes to a topic's configuration, where null removes a setting. A toy segment size goes
   * through the hidden setting that Kafka's own tests use.
   */
  public static Map<String, String> topic(Map<String, String> settings) {
    Map<String, String> changes = new HashMap<>(settings);
    String size = settings.get("segment.bytes");
    if (size != null) {
      long bytes = Long.parseLong(size);
      boolean toy = bytes > 0 && bytes < LEAST_SEGMENT_BYTES;
      changes.put("segment.bytes", toy ? null : size);
      changes.put("internal.segment.bytes", toy ? size : null);
    }
    return changes;
  }
}
