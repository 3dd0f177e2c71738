package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import replaylab.kafka.Answer;
import replaylab.kafka.Scenario;
import replaylab.kafka.Scenario.Point;
import replaylab.kafka.Scenario.Step;

/** The scenario's loop around a real {@link KafkaConsumer}. */
final class Loop implements Runnable, ConsumerRebalanceListener {
  private final Scenario.Start start;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final Publisher publisher;
  private final BlockingQueue<Order.Kind> orders = new LinkedBlockingQueue<>();

  /** What this turn's poll returned. */
  private List<ConsumerRecord<byte[], byte[]>> polled = List.of();

  private boolean stopping;

  Loop(String bootstrap, Scenario.Start start) {
    this.start = start;
    publisher = new Publisher(bootstrap, start);
    Map<String, Object> config = new HashMap<>();
    // A waiting fetch delays close() and the first fetch of a new partition by this much.
    config.put("fetch.max.wait.ms", "100");
    config.putAll(start.settings());
    config.put("bootstrap.servers", bootstrap);
    config.put("group.id", start.group());
    config.put("client.id", start.name());
    consumer =
        new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  synchronized void stop() {
    stopping = true;
    if (polled.isEmpty()) {
      consumer.wakeup();
    } else {
      report(new Report.Stopping());
    }
  }

  void resume(Order.Kind order) {
    orders.add(order);
  }

  @Override
  public void run() {
    String error = null;
    try (consumer;
        publisher) {
      if (start.has("txn")) {
        publisher.initTransactions();
      }
      if (start.assign() == null) {
        consumer.subscribe(start.topics(), this);
      } else {
        consumer.assign(
            start.assign().stream()
                .map(p -> new TopicPartition(p.topic(), p.partition()))
                .toList());
        reportAssignment(List.of());
      }
      List<Step> steps = start.steps();
      int next = 0;
      while (goesOn(next)) {
        try {
          run(steps.get(next), polled);
          next = (next + 1) % steps.size();
        } catch (KafkaException e) {
          if (!publisher.inTransaction() || e instanceof WakeupException) {
            throw e;
          }
          report(new Report.Logged("The transaction failed: " + e));
          publisher.abort();
          seekToCommits();
          next = 0;
        }
      }
    } catch (WakeupException e) {
      report(new Report.Logged("Woken up to stop"));
    } catch (RuntimeException | InterruptedException e) {
      error = e.toString();
    }
    report(new Report.Ended(error));
  }

  /** A stop takes effect at the top of the loop, or at its poll if that comes first. */
  private synchronized boolean goesOn(int index) {
    boolean polls = "poll".equals(start.steps().get(index).name());
    if (polls) {
      polled = List.of();
    }
    return !stopping || index > 0 && !polls;
  }

  private void run(Step step, List<ConsumerRecord<byte[], byte[]>> inHand)
      throws InterruptedException {
    switch (step.name()) {
      case "poll" -> poll(step);
      case "each" -> each(step);
      case "txn" -> {
        publisher.begin();
        for (Step inner : step.steps()) {
          run(inner, inHand);
        }
        around(step, inHand, publisher::commit);
      }
      case "commit" -> around(step, inHand, () -> commit(null));
      case "commit-record" -> {
        var record = inHand.get(0);
        var next = Map.of(partition(record), new OffsetAndMetadata(record.offset() + 1));
        around(step, inHand, () -> commit(next));
      }
      case "charge", "email", "increment", "upsert", "publish" -> {
        var record = inHand.get(0);
        var act = new Answer.Act(step.name(), Answer.name(partition(record)), record.offset());
        Thread.sleep(start.takesMs());
        reach(new Point(true, step.id()), inHand, false);
        if (step.topic() != null) {
          publisher.publish(step.topic(), record);
        }
        report(new Report.Acted(act));
        reach(new Point(false, step.id()), inHand, false);
      }
      default -> throw new UnsupportedOperationException("the harness has no step " + step.name());
    }
  }

  private void each(Step block) throws InterruptedException {
    for (int i = 0; i < polled.size(); i++) {
      var one = polled.subList(i, i + 1);
      if (reach(new Point(true, block.id()), one, i > 0) && start.onPoison() != null) {
        setAside(one.get(0));
      } else {
        for (Step step : block.steps()) {
          run(step, one);
        }
      }
      reach(new Point(false, block.id()), one, i + 1 < polled.size());
    }
  }

  private void setAside(ConsumerRecord<byte[], byte[]> poison) throws InterruptedException {
    if (start.onPoison().stops()) {
      throw new RuntimeException();
    }
    if (start.onPoison().deadLetters() != null) {
      publisher.publish(start.onPoison().deadLetters(), poison);
    }
  }

  private void poll(Step step) throws InterruptedException {
    var records = consumer.poll(Duration.ofMillis(start.pollTimeoutMs()));
    List<ConsumerRecord<byte[], byte[]>> all = new ArrayList<>();
    records.forEach(all::add);
    synchronized (this) {
      polled = all;
      if (stopping && !all.isEmpty()) {
        report(new Report.Stopping());
      }
    }
    try {
      reach(new Point(true, step.id()), all, false);
    } catch (RuntimeException fault) {
      // Only a finished poll shows that it was not empty, so a fault before it takes it back.
      records.partitions().forEach(p -> consumer.seek(p, records.records(p).get(0).offset()));
      throw fault;
    }
    reach(new Point(false, step.id()), all, false);
  }

  /** With no offsets given, every position. */
  private void commit(Map<TopicPartition, OffsetAndMetadata> offsets) {
    if (publisher.inTransaction()) {
      publisher.sendOffsets(offsets == null ? positions() : offsets, consumer.groupMetadata());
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

  private Map<TopicPartition, OffsetAndMetadata> positions() {
    return consumer.assignment().stream()
        .collect(Collectors.toMap(p -> p, p -> new OffsetAndMetadata(consumer.position(p))));
  }

  /** An abort leaves the positions where they are. */
  private void seekToCommits() {
    var commits = consumer.committed(consumer.assignment());
    for (TopicPartition partition : consumer.assignment()) {
      if (commits.get(partition) != null) {
        consumer.seek(partition, commits.get(partition));
      } else if ("earliest".equals(start.settings().get("auto.offset.reset"))) {
        consumer.seekToBeginning(List.of(partition));
      } else {
        consumer.seekToEnd(List.of(partition));
      }
    }
  }

  private void around(Step step, List<ConsumerRecord<byte[], byte[]>> inHand, Runnable action)
      throws InterruptedException {
    reach(new Point(true, step.id()), inHand, false);
    action.run();
    reach(new Point(false, step.id()), inHand, false);
  }

  /**
   * Waits for the harness, which may kill or freeze this process here, and says whether the record
   * in hand is poison. An idle turn does not ask.
   */
  private boolean reach(Point point, List<ConsumerRecord<byte[], byte[]>> inHand, boolean between)
      throws InterruptedException {
    if (inHand.isEmpty()) {
      return false;
    }
    report(new Report.Reached(point, inHand.stream().map(Loop::place).toList(), between));
    Order.Kind order = orders.take();
    if (order == Order.Kind.THROW) {
      throw new RuntimeException();
    }
    return order == Order.Kind.GO_WITH_POISON;
  }

  static Answer.Ack place(ConsumerRecord<?, ?> record) {
    return Answer.Ack.written(partition(record), record.offset());
  }

  private static TopicPartition partition(ConsumerRecord<?, ?> record) {
    return new TopicPartition(record.topic(), record.partition());
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> added) {
    reportAssignment(List.of());
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> revoked) {
    reportAssignment(revoked);
  }

  private void reportAssignment(Collection<TopicPartition> leaving) {
    var kept = consumer.assignment().stream().filter(p -> !leaving.contains(p));
    report(new Report.Assigned(kept.map(Answer::name).toList()));
  }
}
