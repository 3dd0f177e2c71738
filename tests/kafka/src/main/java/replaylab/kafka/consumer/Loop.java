package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;
import static replaylab.kafka.consumer.Handler.around;
import static replaylab.kafka.consumer.Handler.partition;
import static replaylab.kafka.consumer.Handler.reach;

import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import replaylab.kafka.Scenario;
import replaylab.kafka.Scenario.Point;
import replaylab.kafka.Scenario.Step;

/** The scenario's loop around a real {@link KafkaConsumer}. */
final class Loop implements Application, ConsumerRebalanceListener {
  private final Scenario.Start start;
  private final Scenario.Handling handling;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final Publisher publisher;
  private final Handler handler;
  private final Workers workers;
  private final Steering steering;
  private final Commits commits;
  private final SavedOffsets saved;
  private final Thread pollingThread = new Thread(this::run, "loop");

  /** What this turn's poll returned, and how many of those have been through {@code each}. */
  private List<ConsumerRecord<byte[], byte[]>> polled = List.of();

  private int handled;
  private boolean stopping;

  Loop(Order.Start order) {
    start = order.start();
    handling = start.handling();
    publisher = new Publisher(order.bootstrap(), start);
    handler = new Handler(publisher);
    workers = new Workers(handling.workers());
    steering = new Steering(order);
    saved = new SavedOffsets(order);
    consumer = new KafkaConsumer<>(ConsumerMain.config(order));
    commits = new Commits(consumer, publisher);
  }

  @Override
  public void start() {
    pollingThread.start();
  }

  @Override
  public synchronized void stop() {
    stopping = true;
    if (polled.isEmpty()) {
      consumer.wakeup();
    }
    if (!polled.isEmpty() || "drain".equals(handling.onRevoke())) {
      report(new Report.Stopping());
    }
  }

  @Override
  public void steer(Scenario.Steer steer) {
    steering.add(steer);
  }

  private void run() {
    String error = null;
    try (workers;
        consumer;
        publisher) {
      subscribe();
      int next = 0;
      while (goesOn(next)) {
        next = take(next);
      }
    } catch (WakeupException e) {
      report(new Report.Logged("Woken up to stop"));
    } catch (RuntimeException e) {
      error = e.toString();
    }
    report(new Report.Ended(error));
  }

  private void subscribe() {
    if (start.has("txn")) {
      publisher.initTransactions();
    }
    if (start.assign() == null) {
      consumer.subscribe(start.topics(), this);
    } else {
      consumer.assign(
          start.assign().stream().map(p -> new TopicPartition(p.topic(), p.partition())).toList());
      onPartitionsAssigned(consumer.assignment());
    }
  }

  /** Takes one of the loop's outermost steps, and says which comes next. */
  private int take(int index) {
    try {
      run(start.steps().get(index), polled);
      return (index + 1) % start.steps().size();
    } catch (Handler.Thrown e) {
      int poll = start.steps().stream().map(Step::name).toList().indexOf("poll");
      if (index <= poll || !catchesAroundBatch()) {
        throw e;
      }
      dropBatch();
      return poll;
    } catch (KafkaException e) {
      if (!publisher.inTransaction() || e instanceof WakeupException) {
        throw e;
      }
      report(new Report.Logged("The transaction failed: " + e));
      publisher.abort();
      Steering.seekToCommits(consumer, start);
      return 0;
    }
  }

  private boolean catchesAroundBatch() {
    return Set.of("next-poll", "seek").contains(handling.onError());
  }

  private void dropBatch() {
    if (publisher.inTransaction()) {
      publisher.abort();
      handled = 0;
    }
    if ("seek".equals(handling.onError())) {
      seekBack(polled.subList(handled, polled.size()));
      Handler.sleep(handling.backoffMs());
    }
  }

  private void seekBack(List<ConsumerRecord<byte[], byte[]>> records) {
    Set<TopicPartition> sought = new HashSet<>();
    for (var record : records) {
      if (sought.add(partition(record))) {
        consumer.seek(partition(record), record.offset());
      }
    }
  }

  /** A stop takes effect at the top of the loop, or at its poll if that comes first. */
  private synchronized boolean goesOn(int index) {
    boolean polls = "poll".equals(start.steps().get(index).name());
    if (polls) {
      polled = List.of();
    }
    return !stopping || index > 0 && !polls;
  }

  private void run(List<Step> steps, List<ConsumerRecord<byte[], byte[]>> inHand) {
    steps.forEach(step -> run(step, inHand));
  }

  private void run(Step step, List<ConsumerRecord<byte[], byte[]>> inHand) {
    switch (step.name()) {
      case "poll" -> poll(step);
      case "each" -> each(step, inHand);
      case "txn" -> {
        publisher.begin();
        run(step.steps(), inHand);
        around(step, inHand, publisher::commit);
      }
      case "async" -> workers.submit(inHand, () -> run(step.steps(), inHand));
      case "drain" -> {
        workers.drain();
        around(step, inHand, () -> {});
      }
      case "commit" -> around(step, inHand, commits::positions);
      case "commit-done" -> around(step, inHand, () -> commits.done(workers));
      case "commit-record" -> around(step, inHand, () -> commit(inHand.get(0), 1));
      case "commit-offset" -> around(step, inHand, () -> commit(inHand.get(0), 0));
      case "save-offset" -> around(step, inHand, () -> saved.save(inHand.get(0)));
      default ->
          handler.effect(
              step, inHand.get(0), isWorker() ? handling.workerTakesMs() : handling.takesMs());
    }
  }

  private boolean isWorker() {
    return !Thread.currentThread().equals(pollingThread);
  }

  private void commit(ConsumerRecord<?, ?> record, int plus) {
    if (isWorker()) {
      commits.handOver(partition(record), record.offset() + plus);
    } else {
      commits.offset(partition(record), record.offset() + plus);
    }
  }

  private void each(Step block, List<ConsumerRecord<byte[], byte[]>> records) {
    for (int i = 0; i < records.size(); i++) {
      var one = records.subList(i, i + 1);
      reach(new Point(true, block.id()), one, i > 0);
      if (begins(one.get(0))) {
        run(block.steps(), one);
      }
      handled = i + 1;
      reach(new Point(false, block.id()), one, i + 1 < records.size());
    }
  }

  /** Tries a record as often as it may. False if it is passed over. */
  private boolean begins(ConsumerRecord<byte[], byte[]> record) {
    for (int failures = 0; !handler.tries(record); failures++) {
      if (failures >= handling.retries() && !"retry".equals(handling.onError())) {
        switch (handling.onError()) {
          case "dlq" -> publisher.publish(handling.deadLetters(), record);
          case "skip" -> report(new Report.Logged("Skipped"));
          default -> throw new Handler.Thrown();
        }
        return false;
      }
      Handler.sleep(handling.backoffMs());
    }
    return true;
  }

  private void poll(Step step) {
    commits.handedOver();
    steering.beforePoll(consumer);
    var all = steering.due(consumer.poll(Duration.ofMillis(start.pollTimeoutMs())), consumer);
    synchronized (this) {
      polled = all;
      handled = 0;
      if (stopping && !all.isEmpty()) {
        report(new Report.Stopping());
      }
    }
    try {
      reach(new Point(true, step.id()), all, false);
    } catch (Handler.Thrown fault) {
      // Only a finished poll shows that it was not empty, so a fault before it takes it back.
      seekBack(all);
      throw fault;
    }
    commits.notePolled(all);
    reach(new Point(false, step.id()), all, false);
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> added) {
    steering.onAssigned(consumer, added);
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> revoked) {
    if (!revoked.isEmpty() && !"none".equals(handling.onRevoke())) {
      if ("drain".equals(handling.onRevoke())) {
        workers.drain();
      }
      if (start.has("commit-done")) {
        commits.done(workers);
      } else if (start.workersCommit()) {
        commits.handedOver();
      } else {
        commits.positions();
      }
    }
    onPartitionsLost(revoked);
  }

  @Override
  public void onPartitionsLost(Collection<TopicPartition> lost) {
    Steering.reportAssignment(consumer, lost);
  }
}
