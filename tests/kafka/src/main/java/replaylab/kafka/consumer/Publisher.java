package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.Scenario;

/** A loop's producers: a transactional one if it has a {@code txn}, and a plain one on demand. */
final class Publisher implements AutoCloseable {
  private final Map<String, Object> config = new HashMap<>();
  private final Scenario.Start start;
  private KafkaProducer<byte[], byte[]> plain;
  private KafkaProducer<byte[], byte[]> transactional;
  private boolean open;

  Publisher(String bootstrap, Scenario.Start start) {
    this.start = start;
    config.putAll(Map.of("bootstrap.servers", bootstrap, "linger.ms", "0"));
    config.put("retry.backoff.ms", "10");
  }

  /** Fences any earlier producer of this consumer's name, and aborts what that left open. */
  void initTransactions() {
    Map<String, Object> all = new HashMap<>(config);
    all.putAll(start.producer());
    all.put("transactional.id", start.name());
    transactional = connect(all);
    transactional.initTransactions();
  }

  boolean inTransaction() {
    return open;
  }

  void begin() {
    open = true;
    transactional.beginTransaction();
  }

  /** Returns once the broker has acknowledged the copy. */
  void publish(String topic, ConsumerRecord<byte[], byte[]> record) throws InterruptedException {
    if (!open && plain == null) {
      plain = connect(config);
    }
    var copy = new ProducerRecord<>(topic, record.key(), record.value());
    try {
      RecordMetadata at = (open ? transactional : plain).send(copy).get();
      var to = Ack.written(new TopicPartition(topic, at.partition()), at.offset());
      report(new Report.Copied(Loop.place(record), to));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof KafkaException refusal ? refusal : new KafkaException(e);
    }
  }

  void sendOffsets(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata member) {
    transactional.sendOffsetsToTransaction(offsets, member);
  }

  void commit() {
    transactional.commitTransaction();
    open = false;
  }

  /** A producer that was fenced cannot even abort, and is replaced. */
  void abort() {
    open = false;
    try {
      transactional.abortTransaction();
    } catch (KafkaException e) {
      report(new Report.Logged("The abort failed: " + e));
      transactional.close();
      initTransactions();
    }
  }

  @Override
  public void close() {
    if (plain != null) {
      plain.close();
    }
    if (transactional != null) {
      transactional.close();
    }
  }

  private static KafkaProducer<byte[], byte[]> connect(Map<String, Object> config) {
    return new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
  }
}
