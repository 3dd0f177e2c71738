package replaylab.kafka.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import kafka.server.KafkaConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.storage.internals.log.LogConfig;
import replaylab.kafka.Answer;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Settings;

/** Asks Kafka's configuration classes for their names, their defaults and what they accept. */
public final class SettingsOracle {
  /** The values to try for some settings of a {@code broker}, {@code topic} or {@code consumer}. */
  public record Question(String scope, Map<String, List<String>> probes) {}

  /** Every name; and for those probed, the default and the values accepted. */
  public record Catalog(List<String> names, Map<String, Probed> probed, String version) {}

  /** A null {@code fallback} means that the setting has no default of its own. */
  public record Probed(String fallback, List<String> accepted) {}

  private SettingsOracle() {}

  /** Each value is tried alone, with every other setting at its default. */
  public static Catalog run(Question question) {
    return switch (question.scope()) {
      case "broker" -> probe(question, KafkaConfig.configDef(), Settings::broker);
      case "topic" -> probe(question, LogConfig.configDefCopy(), SettingsOracle::topic);
      case "consumer" -> probe(question, ConsumerConfig.configDef(), SettingsOracle::consumer);
      default -> throw new IllegalArgumentException("no settings of a " + question.scope());
    };
  }

  private static Catalog probe(
      Question question, ConfigDef known, Consumer<Map<String, String>> use) {
    Map<String, Probed> probed = new TreeMap<>();
    for (var probe : question.probes().entrySet()) {
      String name = probe.getKey();
      ConfigDef.ConfigKey key = known.configKeys().get(name);
      var accepted = probe.getValue().stream().filter(v -> accepts(use, Map.of(name, v))).toList();
      String fallback = ConfigDef.convertToString(key.defaultValue, key.type);
      // A list of classes prints each with this word.
      probed.put(
          name, new Probed(fallback == null ? null : fallback.replace("class ", ""), accepted));
    }
    return new Catalog(List.copyOf(known.names()), probed, Answer.kafkaVersion());
  }

  private static boolean accepts(Consumer<Map<String, String>> use, Map<String, String> setting) {
    try {
      use.accept(setting);
      return true;
    } catch (CannotRun | KafkaException e) {
      return false;
    }
  }

  private static void topic(Map<String, String> setting) {
    Map<String, String> config = Settings.topic(setting);
    config.values().removeIf(Objects::isNull);
    LogConfig.validate(config);
  }

  /** A consumer connects to nothing until it is polled. */
  private static void consumer(Map<String, String> setting) {
    Map<String, Object> config = new HashMap<>(setting);
    config.put("bootstrap.servers", "127.0.0.1:9092");
    config.put("group.id", "probe");
    new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer()).close();
  }
}
