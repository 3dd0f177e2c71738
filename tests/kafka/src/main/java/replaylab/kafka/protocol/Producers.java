package replaylab.kafka.protocol;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Scenario;
import replaylab.kafka.Sends;
import replaylab.kafka.consumer.Order;

/** Real producers, whose batches end where the scenario says. */
final class Producers {
  /** Only flush() sends, so a batch holds exactly the records of one send. */
  private static final Map<String, String> WHOLE_BATCHES =
      Map.of(
          "linger.ms", "60000",
          "batch.size", "1048576",
          "buffer.memory", "134217728",
          "retry.backoff.ms", "10",
          "reconnect.backoff.ms", "10");

  private final Broker broker;

  /** By their settings. */
  private final Map<Map<String, String>, KafkaProducer<byte[], byte[]>> plain = new HashMap<>();

  /** Those with a transaction open, by transactional id. */
  private final Map<String, KafkaProducer<byte[], byte[]>> open = new HashMap<>();

  Producers(Broker broker) {
    this.broker = broker;
  }

  /** Answers for each record of the send, in order. */
  List<Ack> send(Sends.Send send, long shiftMs) throws InterruptedException {
    Scenario.Produce produce = send.produce();
    var client =
        produce.txn() == null
            ? plain.computeIfAbsent(produce.settings(), this::connect)
            : open.computeIfAbsent(produce.txn(), id -> begin(id, produce.settings()));
    var records = send.records(shiftMs, client.partitionsFor(produce.topic()).size());
    List<Future<RecordMetadata>> futures;
    try {
      futures = records.stream().map(client::send).toList();
    } catch (KafkaException e) {
      // The refused batch would linger, and hold up the abort.
      client.flush();
      return records.stream().map(record -> Ack.refused(e)).toList();
    }
    if (produce.ackLost()) {
      broker.link().loseNextAck();
    }
    client.flush();
    List<Ack> acks = new ArrayList<>();
    for (Future<RecordMetadata> future : futures) {
      try {
        RecordMetadata at = future.get();
        acks.add(Ack.written(new TopicPartition(at.topic(), at.partition()), at.offset()));
      } catch (ExecutionException e) {
        acks.add(Ack.refused(e.getCause()));
      }
    }
    return acks;
  }

  /** The send, for a process that has another client's producer. */
  Order.Send order(Sends.Send send, long shiftMs) {
    Scenario.Produce produce = send.produce();
    int partitions =
        plain.computeIfAbsent(Map.of(), this::connect).partitionsFor(produce.topic()).size();
    var records =
        send.records(shiftMs, partitions).stream()
            .map(
                r ->
                    new Order.Outgoing(
                        r.partition(), r.timestamp(), text(r.key()), text(r.value())));
    if (produce.ackLost()) {
      broker.link().loseNextAck();
    }
    return new Order.Send(
        broker.producersAddress(), produce.topic(), produce.settings(), records.toList());
  }

  private static String text(byte[] bytes) {
    return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
  }

  /** Ends a transaction and closes its producer. Answers with the refusal, if there is one. */
  List<Ack> end(Scenario.Txn txn) {
    if (!open.containsKey(txn.id())) {
      throw new CannotRun("no transaction " + txn.id() + " is open");
    }
    try (var client = open.remove(txn.id())) {
      if (txn.commit()) {
        client.commitTransaction();
      } else {
        client.abortTransaction();
      }
      return List.of();
    } catch (KafkaException e) {
      return List.of(Ack.refused(e));
    }
  }

  /** The next send outside a transaction uses a new client, which knows the topics as they are. */
  void forgetMetadata() {
    plain.values().forEach(KafkaProducer::close);
    plain.clear();
  }

  private KafkaProducer<byte[], byte[]> begin(String id, Map<String, String> settings) {
    Map<String, String> all = new HashMap<>(settings);
    all.put("transactional.id", id);
    var client = connect(all);
    try {
      client.initTransactions();
    } catch (KafkaException e) {
      throw new CannotRun("Kafka refuses the producer " + id + ": " + e.getMessage(), e);
    }
    client.beginTransaction();
    return client;
  }

  private KafkaProducer<byte[], byte[]> connect(Map<String, String> settings) {
    Map<String, Object> config = new HashMap<>(WHOLE_BATCHES);
    config.putAll(settings);
    config.put("bootstrap.servers", broker.producersAddress());
    return new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
  }
}
