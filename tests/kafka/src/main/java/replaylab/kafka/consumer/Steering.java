package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import replaylab.kafka.Answer;
import replaylab.kafka.Scenario;

/** An application's seeks and pauses: on command, on assignment, and for a topic with a delay. */
final class Steering {
  private final Scenario.Handling handling;
  private final SavedOffsets saved;
  private final Queue<Scenario.Steer> commands = new ConcurrentLinkedQueue<>();

  /** When each partition that is paused for a delay goes on. */
  private final Map<TopicPartition, Long> resumesMs = new HashMap<>();

  Steering(Order.Start order) {
    handling = order.start().handling();
    saved = new SavedOffsets(order);
  }

  /** For any thread. */
  void add(Scenario.Steer command) {
    commands.add(command);
  }

  void beforePoll(Consumer<?, ?> consumer) {
    for (var command = commands.poll(); command != null; command = commands.poll()) {
      switch (command.verb()) {
        case "pause" -> consumer.pause(consumer.assignment());
        case "resume" -> consumer.resume(consumer.assignment());
        default -> seek(consumer, command);
      }
    }
    resumesMs.keySet().retainAll(consumer.assignment());
    long nowMs = System.currentTimeMillis();
    var due = resumesMs.keySet().stream().filter(p -> resumesMs.get(p) <= nowMs).toList();
    consumer.resume(due);
    due.forEach(resumesMs::remove);
  }

  private static void seek(Consumer<?, ?> consumer, Scenario.Steer command) {
    var partition = new TopicPartition(command.place().topic(), command.place().partition());
    try {
      switch (command.to()) {
        case "earliest" -> consumer.seekToBeginning(List.of(partition));
        case "latest" -> consumer.seekToEnd(List.of(partition));
        default -> consumer.seek(partition, Long.parseLong(command.to()));
      }
    } catch (IllegalStateException notAssigned) {
      report(new Report.Logged(notAssigned.toString()));
    }
  }

  /** The records that are old enough. Each partition is paused at its first that is not. */
  List<ConsumerRecord<byte[], byte[]>> due(
      Iterable<ConsumerRecord<byte[], byte[]>> records, Consumer<?, ?> consumer) {
    List<ConsumerRecord<byte[], byte[]>> due = new ArrayList<>();
    for (var record : records) {
      TopicPartition partition = Handler.partition(record);
      Long delayMs = handling.delaysMs().get(record.topic());
      if (resumesMs.containsKey(partition)) {
        continue;
      }
      if (delayMs != null && record.timestamp() + delayMs > System.currentTimeMillis()) {
        consumer.seek(partition, record.offset());
        consumer.pause(List.of(partition));
        resumesMs.put(partition, record.timestamp() + delayMs);
      } else {
        due.add(record);
      }
    }
    return due;
  }

  void onAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> added) {
    for (TopicPartition partition : added) {
      switch (handling.onAssign()) {
        case "saved" -> saved.find(partition).ifPresent(offset -> consumer.seek(partition, offset));
        case "beginning" -> consumer.seekToBeginning(List.of(partition));
        case "end" -> consumer.seekToEnd(List.of(partition));
        default -> {
          // The commit decides.
        }
      }
    }
    reportAssignment(consumer, List.of());
  }

  /** An abort leaves the positions where they are. */
  static void seekToCommits(Consumer<?, ?> consumer, Scenario.Start start) {
    var committed = consumer.committed(consumer.assignment());
    for (TopicPartition partition : consumer.assignment()) {
      if (committed.get(partition) != null) {
        consumer.seek(partition, committed.get(partition));
      } else if ("earliest".equals(start.settings().get("auto.offset.reset"))) {
        consumer.seekToBeginning(List.of(partition));
      } else {
        consumer.seekToEnd(List.of(partition));
      }
    }
  }

  static void reportAssignment(Consumer<?, ?> consumer, Collection<TopicPartition> leaving) {
    var kept = consumer.assignment().stream().filter(p -> !leaving.contains(p));
    report(new Report.Assigned(kept.map(Answer::name).toList()));
  }
}
