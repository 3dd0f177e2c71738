package replaylab.kafka.consumer;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import replaylab.kafka.Scenario;

/**
 * The application around a listing of the page. Every listing compiles against all of this. One
 * that is run has the gateway and the mailer, which report to the harness, and no database.
 */
public class Surroundings<K, V> {
  /** Takes money. */
  public interface Gateway {
    /** With any idempotency key. */
    void charge(ConsumerRecord<?, ?> record, String... key);
  }

  /** Sends an email. */
  public interface Mailer {
    /** About this record. */
    void send(ConsumerRecord<?, ?> record);
  }

  /** One row for each key. */
  public interface Table {
    /** Adds to the key's row. */
    void add(Object key, Object value);

    /** Sets the key's row. */
    void put(Object key, Object value);

    /** Sets it, unless a later event has. */
    void putIfNewer(ConsumerRecord<?, ?> record);
  }

  /** The events that have been handled. */
  public interface Seen {
    /** Looks one up. */
    boolean has(ConsumerRecord<?, ?> record);

    /** Marks one. */
    void add(ConsumerRecord<?, ?> record);
  }

  /** Holds the other tables. */
  public interface Database {
    /** Begins a transaction for this thread. */
    Transaction begin();
  }

  /** Closing it rolls back what is not committed. */
  public interface Transaction extends AutoCloseable {
    /** Makes its writes last. */
    void commit();

    @Override
    void close();
  }

  /** The next offset to read in each partition. */
  public interface Offsets {
    /** Writes one. */
    void save(TopicPartition partition, long next);

    /** Reads one. */
    Optional<Long> find(TopicPartition partition);
  }

  /** A message that is owed. */
  public record Row<K, V>(ProducerRecord<K, V> message) {}

  /** The messages that are owed. */
  public interface Outbox<K, V> {
    /** Adds a row. */
    void add(String topic, ConsumerRecord<K, V> record);

    /** Oldest first. */
    List<Row<K, V>> unsent();

    /** Takes a row out of those. */
    void markSent(Row<K, V> row);
  }

  /** What a worker runs. */
  public interface Task {
    /** It may wait for a send. */
    void run() throws Exception;
  }

  /** Threads with one queue. */
  public interface Pool {
    /** Queues a task. */
    void submit(Task task);

    /** Queues the task of a record, or of a poll's records, and keeps track of their offsets. */
    void submit(Object records, Task task);

    /** Waits for every task. */
    void drain();

    /** For each partition, the first record whose task has not ended, or else the position. */
    Map<TopicPartition, OffsetAndMetadata> firstUnfinished();
  }

  protected Gateway gateway = (record, key) -> effect("charge", record);
  protected Mailer mailer = record -> effect("email", record);
  protected Table table;
  protected Seen seen;
  protected Database db;
  protected Offsets offsets;
  protected Outbox<K, V> outbox;
  protected Pool worker;
  protected Pool workers;
  protected Collection<String> topics;

  Order.Start order;
  Publisher publisher;
  Handler handler;

  /** For the class that is made of a listing. */
  protected Surroundings() {
    // `prepare` does the work, since that class has no constructor to pass an order to.
  }

  void prepare(Order.Start start) {
    order = start;
    topics = start.start().topics();
    publisher = new Publisher(start.bootstrap(), start.start());
    handler = new Handler(publisher);
  }

  /** With no {@code parses} before it, it is the first effect that throws. */
  void tryIfUntried(ConsumerRecord<?, ?> record) {
    if (!order.start().listing().contains("parses(") && !handler.tries(record)) {
      throw new Handler.Thrown();
    }
  }

  private void effect(String name, ConsumerRecord<?, ?> record) {
    tryIfUntried(record);
    var step = new Scenario.Step(name, name, null, List.of());
    handler.effect(step, bytes(record), order.start().handling().takesMs());
  }

  /** The harness's consumers all read bytes, whatever a listing declares. */
  @SuppressWarnings("unchecked")
  static ConsumerRecord<byte[], byte[]> bytes(ConsumerRecord<?, ?> record) {
    return (ConsumerRecord<byte[], byte[]>) record;
  }

  protected static String idempotencyKey(ConsumerRecord<?, ?> record) {
    return record.topic() + "-" + record.partition() + "-" + record.offset();
  }

  protected static TopicPartition partitionOf(ConsumerRecord<?, ?> record) {
    return Handler.partition(record);
  }

  protected ProducerRecord<K, V> to(String topic, ConsumerRecord<K, V> record) {
    return new ProducerRecord<>(topic, record.key(), record.value());
  }

  /** For a helper that no listing which is run has needed. */
  static UnsupportedOperationException onlyCompiled(String helper) {
    return new UnsupportedOperationException("a listing with " + helper + " is only compiled");
  }
}
