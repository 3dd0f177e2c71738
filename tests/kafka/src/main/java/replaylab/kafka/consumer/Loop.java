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
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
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
  private final BlockingQueue<Order.Kind> orders = new LinkedBlockingQueue<>();

  /** What this turn's poll returned. */
  private List<ConsumerRecord<byte[], byte[]>> polled = List.of();

  private boolean stopping;

  Loop(String bootstrap, Scenario.Start start) {
    this.start = start;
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
    try (consumer) {
      consumer.subscribe(start.topics(), this);
      List<Step> steps = start.steps();
      for (int i = 0; goesOn(i); i = (i + 1) % steps.size()) {
        run(steps.get(i), polled);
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
      case "commit" -> around(step, inHand, () -> commit(consumer::commitSync));
      case "commit-record" -> {
        var record = inHand.get(0);
        var next = Map.of(partition(record), new OffsetAndMetadata(record.offset() + 1));
        around(step, inHand, () -> commit(() -> consumer.commitSync(next)));
      }
      case "charge", "email", "increment", "upsert" -> {
        var record = inHand.get(0);
        var act = new Answer.Act(step.name(), Answer.name(partition(record)), record.offset());
        Thread.sleep(start.takesMs());
        around(step, inHand, () -> report(new Report.Acted(act)));
      }
      default -> throw new UnsupportedOperationException("the harness has no step " + step.name());
    }
  }

  private void each(Step block) throws InterruptedException {
    for (int i = 0; i < polled.size(); i++) {
      var one = polled.subList(i, i + 1);
      reach(new Point(true, block.id()), one, i > 0);
      for (Step step : block.steps()) {
        run(step, one);
      }
      reach(new Point(false, block.id()), one, i + 1 < polled.size());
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

  private static void commit(Runnable commit) {
    try {
      commit.run();
    } catch (CommitFailedException | RebalanceInProgressException e) {
      report(new Report.Logged(e.toString()));
    } catch (WakeupException e) {
      // The wake-up was meant for a poll that had just returned.
      commit(commit);
    }
  }

  private void around(Step step, List<ConsumerRecord<byte[], byte[]>> inHand, Runnable action)
      throws InterruptedException {
    reach(new Point(true, step.id()), inHand, false);
    action.run();
    reach(new Point(false, step.id()), inHand, false);
  }

  /** Waits for the harness, which may kill this process here. An idle turn does not ask. */
  private void reach(Point point, List<ConsumerRecord<byte[], byte[]>> inHand, boolean between)
      throws InterruptedException {
    if (inHand.isEmpty()) {
      return;
    }
    var places = inHand.stream().map(r -> Answer.Ack.written(partition(r), r.offset())).toList();
    report(new Report.Reached(point, places, between));
    if (orders.take() == Order.Kind.THROW) {
      throw new RuntimeException();
    }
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
