package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.WakeupException;

/** The ways in which a plain loop commits. A commit that fails is logged. */
final class Commits {
  private final Consumer<byte[], byte[]> consumer;
  private final Publisher publisher;
  private final Map<TopicPartition, OffsetAndMetadata> handedOver = new ConcurrentHashMap<>();

  /** The partitions from which a poll has returned records. */
  private final Set<TopicPartition> read = new HashSet<>();

  Commits(Consumer<byte[], byte[]> consumer, Publisher publisher) {
    this.consumer = consumer;
    this.publisher = publisher;
  }

  void notePolled(List<ConsumerRecord<byte[], byte[]>> records) {
    records.forEach(record -> read.add(Handler.partition(record)));
  }

  void positions() {
    commit(null);
  }

  void offset(TopicPartition partition, long offset) {
    commit(Map.of(partition, new OffsetAndMetadata(offset)));
  }

  /** For a worker, which may not touch the consumer. */
  void handOver(TopicPartition partition, long offset) {
    handedOver.put(partition, new OffsetAndMetadata(offset));
  }

  void handedOver() {
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    handedOver.keySet().forEach(p -> offsets.put(p, handedOver.remove(p)));
    if (!offsets.isEmpty()) {
      commit(offsets);
    }
  }

  void done(Workers workers) {
    read.retainAll(consumer.assignment());
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    for (TopicPartition partition : read) {
      long next = workers.firstUnfinished(partition).orElseGet(() -> consumer.position(partition));
      offsets.put(partition, new OffsetAndMetadata(next));
    }
    if (!offsets.isEmpty()) {
      commit(offsets);
    }
  }

  /** With no offsets given, every position. */
  private void commit(Map<TopicPartition, OffsetAndMetadata> offsets) {
    if (publisher.inTransaction()) {
      publisher.sendOffsets(offsets == null ? allPositions() : offsets, consumer.groupMetadata());
      return;
    }
    try {
      if (offsets == null) {
        consumer.commitSync();
      } else {
        consumer.commitSync(offsets);
      }
    } catch (CommitFailedException | RebalanceInProgressException e) {
      report(new Report.Logged(e.toString()));
    } catch (WakeupException e) {
      // The wake-up was meant for a poll that had just returned.
      commit(offsets);
    }
  }

  private Map<TopicPartition, OffsetAndMetadata> allPositions() {
    return consumer.assignment().stream()
        .collect(Collectors.toMap(p -> p, p -> new OffsetAndMetadata(consumer.position(p))));
  }
}
