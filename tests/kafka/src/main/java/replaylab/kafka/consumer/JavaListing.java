package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import replaylab.kafka.Answer;
import replaylab.kafka.Scenario;

/** What the page's plain Java listing stands in: its consumer, its producer and its helpers. */
public abstract class JavaListing extends Surroundings<byte[], byte[]> implements Application {
  /** The offsets that workers leave for the polling thread. */
  public static final class HandedOver {
    private final Map<TopicPartition, OffsetAndMetadata> offsets = new ConcurrentHashMap<>();

    /** For a worker. */
    public void putAll(Map<TopicPartition, OffsetAndMetadata> more) {
      offsets.putAll(more);
    }

    /** For the polling thread. */
    public Map<TopicPartition, OffsetAndMetadata> take() {
      Map<TopicPartition, OffsetAndMetadata> taken = new HashMap<>();
      offsets.keySet().forEach(partition -> taken.put(partition, offsets.remove(partition)));
      return taken;
    }
  }

  protected volatile boolean running = true;
  protected Duration timeout;
  protected KafkaConsumer<byte[], byte[]> consumer;
  protected KafkaProducer<byte[], byte[]> producer;
  protected final HandedOver handedOver = new HandedOver();

  /** The record that {@link #to} last made a message of. */
  private ConsumerRecord<byte[], byte[]> sending;

  /** The listing. */
  protected abstract void loop() throws Exception;

  @Override
  public void start() {
    timeout = Duration.ofMillis(order.start().pollTimeoutMs());
    consumer = new KafkaConsumer<>(ConsumerMain.config(order));
    consumer.subscribe(
        topics,
        new ConsumerRebalanceListener() {
          @Override
          public void onPartitionsAssigned(Collection<TopicPartition> added) {
            Steering.reportAssignment(consumer, List.of());
          }

          @Override
          public void onPartitionsRevoked(Collection<TopicPartition> revoked) {
            Steering.reportAssignment(consumer, revoked);
          }
        });
    new Thread(this::run, "loop").start();
  }

  private void run() {
    String error = null;
    try {
      if (order.start().has("publish")) {
        producer = newProducer();
      }
      loop();
    } catch (Exception e) {
      error = e.toString();
    }
    report(new Report.Ended(error));
  }

  @Override
  public void stop() {
    running = false;
    report(new Report.Stopping());
  }

  @Override
  public void steer(Scenario.Steer steer) {
    throw onlyCompiled(steer.verb());
  }

  @Override
  protected ProducerRecord<byte[], byte[]> to(String topic, ConsumerRecord<byte[], byte[]> record) {
    tryIfUntried(record);
    handler.work(record, order.start().handling().takesMs());
    sending = record;
    return super.to(topic, record);
  }

  /** It tells the harness of each record that the broker takes. */
  protected KafkaProducer<byte[], byte[]> newProducer() {
    boolean isTransactional = order.start().has("txn");
    var made =
        new KafkaProducer<byte[], byte[]>(publisher.config(isTransactional)) {
          @Override
          public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> message) {
            var record = sending;
            return send(
                message,
                (at, refusal) -> {
                  if (refusal == null) {
                    Publisher.reportCopy(record, at);
                    String partition = Answer.name(partitionOf(record));
                    report(new Report.Acted(new Answer.Act("publish", partition, record.offset())));
                  }
                });
          }
        };
    if (isTransactional) {
      made.initTransactions();
    }
    return made;
  }

  protected void abortOrReplaceProducer() {
    try {
      producer.abortTransaction();
    } catch (KafkaException fenced) {
      producer.close();
      producer = newProducer();
    }
  }

  protected void seekToCommits() {
    Steering.seekToCommits(consumer, order.start());
  }

  protected boolean parses(ConsumerRecord<?, ?> record) {
    return handler.tries(record);
  }

  protected boolean parses(ConsumerRecord<?, ?> record, int attempts) {
    return parses(record, attempts, 0);
  }

  protected boolean parses(ConsumerRecord<?, ?> record, int attempts, long backoffMs) {
    for (int attempt = 1; !parses(record); attempt++) {
      if (attempt == attempts) {
        return false;
      }
      Handler.sleep(backoffMs);
    }
    return true;
  }

  protected void retryLater() {
    Handler.sleep(1);
  }

  protected void deadLetter(ConsumerRecord<byte[], byte[]> record) {
    publisher.publish(order.start().handling().deadLetters(), record);
  }

  protected static Map<TopicPartition, OffsetAndMetadata> offsetOf(
      ConsumerRecord<?, ?> record, long offset) {
    return Map.of(partitionOf(record), new OffsetAndMetadata(offset));
  }

  protected static Map<TopicPartition, OffsetAndMetadata> nextOffset(ConsumerRecord<?, ?> record) {
    return offsetOf(record, record.offset() + 1);
  }

  protected Map<TopicPartition, OffsetAndMetadata> positions() {
    return consumer.assignment().stream()
        .collect(Collectors.toMap(p -> p, p -> new OffsetAndMetadata(consumer.position(p))));
  }

  protected void log(Exception e) {
    Throwable thrown = e instanceof ExecutionException ? e.getCause() : e;
    report(
        new Report.Logged((order.start().has("txn") ? "The transaction failed: " : "") + thrown));
  }

  /** Whether the first {@code each} gave up on the record. */
  protected boolean failed(ConsumerRecord<?, ?> record) {
    throw onlyCompiled("failed");
  }

  protected void abortIfOpen() {
    throw onlyCompiled("abortIfOpen");
  }

  protected void seekToFirstUnhandled(ConsumerRecords<?, ?> records) {
    throw onlyCompiled("seekToFirstUnhandled");
  }

  /** The records that are old enough. {@link Steering#due} shows how. */
  protected ConsumerRecords<byte[], byte[]> pauseAtYoung(
      ConsumerRecords<byte[], byte[]> records, String topic, long ageMs) {
    throw onlyCompiled("pauseAtYoung");
  }

  protected void resumeWhenOld() {
    throw onlyCompiled("resumeWhenOld");
  }
}
