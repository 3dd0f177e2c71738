package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import replaylab.kafka.Answer;
import replaylab.kafka.Scenario.Point;
import replaylab.kafka.Scenario.Step;

/** An application's work on a record, on any thread. The harness says when it goes on or throws. */
final class Handler {
  private static final AtomicLong TICKETS = new AtomicLong();
  private static final Map<Long, CompletableFuture<Order.Go>> WAITING = new ConcurrentHashMap<>();

  private final Publisher publisher;

  /** For the records that have a time of their own. */
  private final Map<Answer.Ack, Long> takesMs = new ConcurrentHashMap<>();

  /** The application's own exception, under the name that the simulator gives it. */
  static final class Thrown extends RuntimeException {
    static final String NAME = "java.lang.RuntimeException";
    private static final long serialVersionUID = 1L;

    @Override
    public String toString() {
      return NAME;
    }
  }

  Handler(Publisher publisher) {
    this.publisher = publisher;
  }

  static void answer(Order.Go go) {
    WAITING.remove(go.ticket()).complete(go);
  }

  /** One attempt to begin on a record. False if it throws. */
  boolean tries(ConsumerRecord<?, ?> record) {
    Order.Go go = ask(new Report.Tries(TICKETS.incrementAndGet(), place(record)));
    if (go.takesMs() != null) {
      takesMs.put(place(record), go.takesMs());
    }
    return !go.fails();
  }

  /** Spends the time of one effect. */
  void work(ConsumerRecord<?, ?> record, long usualMs) {
    sleep(takesMs.getOrDefault(place(record), usualMs));
  }

  void effect(Step step, ConsumerRecord<byte[], byte[]> record, long usualMs) {
    work(record, usualMs);
    around(
        step,
        List.of(record),
        () -> {
          if (step.topic() != null) {
            publisher.publish(step.topic(), record);
          }
          String partition = Answer.name(partition(record));
          report(new Report.Acted(new Answer.Act(step.name(), partition, record.offset())));
        });
  }

  static void around(Step step, List<ConsumerRecord<byte[], byte[]>> inHand, Runnable action) {
    reach(new Point(true, step.id()), inHand, false);
    action.run();
    reach(new Point(false, step.id()), inHand, false);
  }

  /**
   * Waits for the harness, which may kill or freeze this process here. An idle turn does not ask.
   */
  static void reach(Point point, List<ConsumerRecord<byte[], byte[]>> inHand, boolean between) {
    var places = inHand.stream().map(Handler::place).toList();
    if (!inHand.isEmpty()
        && ask(new Report.Reached(TICKETS.incrementAndGet(), point, places, between)).fails()) {
      throw new Thrown();
    }
  }

  private static Order.Go ask(Report.Question question) {
    var answer = new CompletableFuture<Order.Go>();
    WAITING.put(question.ticket(), answer);
    report(question);
    return answer.join();
  }

  static void sleep(long ms) {
    try {
      Thread.sleep(ms);
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }

  static Answer.Ack place(ConsumerRecord<?, ?> record) {
    return Answer.Ack.written(partition(record), record.offset());
  }

  static TopicPartition partition(ConsumerRecord<?, ?> record) {
    return new TopicPartition(record.topic(), record.partition());
  }
}
