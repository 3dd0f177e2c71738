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
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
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
    config.put("key.serializer", ByteArraySerializer.class);
    config.put("value.serializer", ByteArraySerializer.class);
  }

  /** A producer's settings. */
  Map<String, Object> config(boolean isTransactional) {
    Map<String, Object> all = new HashMap<>(config);
    if (isTransactional) {
      all.putAll(start.producer());
      all.put("transactional.id", start.name());
    }
    return all;
  }

  /** Fences any earlier producer of this consumer's name, and aborts what that left open. */
  void initTransactions() {
    transactional = new KafkaProducer<>(config(true));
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
  void publish(String topic, ConsumerRecord<byte[], byte[]> record) {

    var copy = new ProducerRecord<>(topic, record.key(), record.value());
    try {
      reportCopy(record, (open ? transactional : plain()).send(copy).get());
    } catch (ExecutionException e) {
      throw e.getCause() instanceof KafkaException refusal ? refusal : new KafkaException(e);
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }

  static void reportCopy(ConsumerRecord<?, ?> original, RecordMetadata at) {
    var to = Ack.written(new TopicPartition(at.topic(), at.partition()), at.offset());
    report(new Report.Copied(Handler.place(original), to));
  }

  /** Spring's way to send, on a producer of its own. */
  <K, V> KafkaTemplate<K, V> template() {
    return new KafkaTemplate<>(new DefaultKafkaProducerFactory<>(config));
  }

  private synchronized KafkaProducer<byte[], byte[]> plain() {
    if (plain == null) {
      plain = new KafkaProducer<>(config);
    }
    return plain;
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
}
