package replaylab.kafka.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import kafka.server.KafkaConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.storage.internals.log.CleanerConfig;
import org.apache.kafka.storage.internals.log.LogConfig;
import replaylab.kafka.Answer;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Json;
import replaylab.kafka.Scenario;
import replaylab.kafka.Sends;
import replaylab.kafka.Settings;

/** Runs a scenario on Kafka's log classes under a clock of ours: no broker, and no waiting. */
public final class StorageOracle {
  private record Topic(Properties overrides, List<PartitionLog> partitions) {}

  /** The file that kafka-delete-records takes. */
  private record Plan(List<Cut> partitions) {}

  private record Cut(String topic, int partition, long offset) {}

  private final Path folder;
  private final KafkaConfig broker;
  private final ManualTime time = new ManualTime();
  private final Coverage coverage = new Coverage();
  private final Sends sends = new Sends();
  private final Map<String, Topic> topics = new LinkedHashMap<>();
  private final List<Ack> acks = new ArrayList<>();
  private final Map<String, String> files = new HashMap<>();
  private final Map<String, Writer> transactional = new HashMap<>();
  private final Cleaning cleaning;
  private final long backoffMs;
  private long producerIds;
  private long nextCheckMs;
  private long nextCleaningMs;

  private StorageOracle(Scenario scenario, Path folder) throws NoSuchAlgorithmException {
    this.folder = folder;
    broker = Settings.broker(scenario.broker());
    time.set(scenario.clockMs());
    nextCheckMs = scenario.clockMs() + broker.logInitialTaskDelayMs();
    backoffMs = Math.max(1, new CleanerConfig(broker).backoffMs);
    nextCleaningMs = scenario.clockMs() + backoffMs;
    cleaning = new Cleaning(folder, time, coverage);
  }

  /** Answers with the facts after every command. */
  public static Answer run(Scenario scenario, Path parent)
      throws IOException, NoSuchAlgorithmException {
    var oracle = new StorageOracle(scenario, Files.createTempDirectory(parent, "logs"));
    try {
      List<Answer.Facts> facts = new ArrayList<>();
      for (Scenario.Command command : scenario.commands()) {
        oracle.apply(command);
        facts.add(oracle.facts(facts.size()));
      }
      return new Answer(facts, oracle.coverage.reached(), 0, List.of(Answer.kafkaVersion()));
    } finally {
      oracle.logs().forEach(PartitionLog::discard);
      oracle.cleaning.discard();
      Utils.delete(oracle.folder.toFile());
    }
  }

  private void apply(Scenario.Command command) throws IOException {
    if (command instanceof Scenario.Topic topic) {
      declare(topic);
    } else if (command instanceof Scenario.Produce produce) {
      sends.add(produce, time.milliseconds());
      while (sends.nextMs() <= time.milliseconds()) {
        send(sends.take());
      }
    } else if (command instanceof Scenario.Txn txn && transactional.containsKey(txn.id())) {
      transactional.get(txn.id()).end(txn.commit(), time.milliseconds());
    } else if (command instanceof Scenario.Advance advance) {
      runUntil(time.milliseconds() + advance.ms());
    } else if (command instanceof Scenario.File file) {
      files.put(file.name(), file.text());
    } else if (command instanceof Scenario.Tool tool
        && "kafka-delete-records".equals(tool.tool())) {
      String plan = files.get(tool.args().get(tool.args().indexOf("--offset-json-file") + 1));
      for (Cut cut : Json.read(plan, Plan.class).partitions()) {
        topics.get(cut.topic()).partitions().get(cut.partition()).deleteRecords(cut.offset());
      }
    } else {
      throw new CannotRun("the storage oracle has no broker for " + command);
    }
  }

  private void declare(Scenario.Topic command) throws IOException {
    Topic topic =
        topics.computeIfAbsent(
            command.name(), name -> new Topic(new Properties(), new ArrayList<>()));
    Settings.topic(command.settings())
        .forEach((key, value) -> topic.overrides().compute(key, (k, old) -> value));
    LogConfig config;
    try {
      config = LogConfig.fromProps(broker.extractLogConfigMap(), topic.overrides());
    } catch (ConfigException e) {
      throw new CannotRun("Kafka refuses the topic's settings: " + e.getMessage());
    }
    List<PartitionLog> partitions = topic.partitions();
    partitions.forEach(log -> log.configure(config));
    int unsaid = partitions.isEmpty() ? broker.numPartitions() : partitions.size();
    int count = command.partitions() == null ? unsaid : command.partitions();
    while (partitions.size() < count) {
      String name = new TopicPartition(command.name(), partitions.size()).toString();
      var log = new PartitionLog(folder.resolve(name), config, time, coverage);
      log.handTo(cleaning);
      partitions.add(log);
    }
  }

  /** Within one millisecond Kafka promises no order; here: check, cleaner, send. */
  private void runUntil(long endMs) throws IOException {
    while (nextMs() <= endMs) {
      time.set(nextMs());
      if (nextCheckMs == time.milliseconds()) {
        nextCheckMs += broker.logCleanupIntervalMs();
        for (PartitionLog log : logs()) {
          log.checkRetention();
        }
      } else if (nextCleaningMs == time.milliseconds()) {
        nextCleaningMs += backoffMs;
        cleaning.wake();
      } else {
        send(sends.take());
      }
    }
    time.set(endMs);
    if (transactional.values().stream().anyMatch(writer -> writer.timeoutAtMs < endMs)) {
      throw new CannotRun("only a broker can time a transaction out: add a group, to run on one");
    }
  }

  private long nextMs() {
    return Math.min(Math.min(nextCheckMs, nextCleaningMs), sends.nextMs());
  }

  private void send(Sends.Send send) throws IOException {
    List<PartitionLog> partitions = topics.get(send.produce().topic()).partitions();
    List<Integer> places = new ArrayList<>();
    Map<Integer, List<ProducerRecord<byte[], byte[]>>> batches = new HashMap<>();
    for (var record : send.records(0, partitions.size())) {
      int place = partitionOf(record, partitions.size());
      places.add(place);
      batches.computeIfAbsent(place, p -> new ArrayList<>()).add(record);
    }
    Map<Integer, Iterator<Ack>> answers = new HashMap<>();
    for (var batch : batches.entrySet()) {
      answers.put(
          batch.getKey(),
          write(send.produce(), partitions.get(batch.getKey()), batch.getValue()).iterator());
    }
    places.forEach(place -> acks.add(answers.get(place).next()));
  }

  private List<Ack> write(
      Scenario.Produce produce, PartitionLog log, List<ProducerRecord<byte[], byte[]>> records)
      throws IOException {
    if (produce.txn() != null) {
      Writer writer =
          transactional.computeIfAbsent(produce.txn(), id -> new Writer(producerIds++, true));
      if (writer.timeoutAtMs == Long.MAX_VALUE) {
        writer.timeoutAtMs = time.milliseconds() + (int) setting(produce, "transaction.timeout.ms");
      }
      return writer.write(log, records, produce.ackLost());
    }
    if (produce.ackLost() && (boolean) setting(produce, "enable.idempotence")) {
      return new Writer(producerIds++, false).write(log, records, true);
    }
    return log.append(() -> Sends.batch(records), produce.ackLost());
  }

  /** The producer's own value, or Kafka's default. */
  private static Object setting(Scenario.Produce produce, String name) {
    var key = ProducerConfig.configDef().configKeys().get(name);
    String given = produce.settings().get(name);
    return given == null ? key.defaultValue : ConfigDef.parseType(name, given, key.type);
  }

  private static int partitionOf(ProducerRecord<byte[], byte[]> record, int count) {
    if (record.partition() != null) {
      return record.partition();
    }
    return record.key() == null ? 0 : BuiltInPartitioner.partitionForKey(record.key(), count);
  }

  private List<PartitionLog> logs() {
    return topics.values().stream().flatMap(topic -> topic.partitions().stream()).toList();
  }

  private Answer.Facts facts(int command) {
    Map<String, Answer.Log> logs = new TreeMap<>();
    logs().forEach(log -> logs.put(log.name(), log.facts()));
    var facts = new Answer.Facts(command, List.copyOf(acks), logs, Map.of(), Map.of(), null);
    acks.clear();
    return facts;
  }
}
