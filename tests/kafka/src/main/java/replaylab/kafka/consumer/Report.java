package replaylab.kafka.consumer;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;
import replaylab.kafka.Answer;
import replaylab.kafka.Scenario;

/** What a consumer's process tells the harness. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "report")
@JsonSubTypes({
  @Type(Report.Ready.class),
  @Type(Report.Reached.class),
  @Type(Report.Tries.class),
  @Type(Report.Sent.class),
  @Type(Report.Acted.class),
  @Type(Report.Copied.class),
  @Type(Report.Assigned.class),
  @Type(Report.Logged.class),
  @Type(Report.Stopping.class),
  @Type(Report.Ended.class)
})
public sealed interface Report {
  /** A report whose thread waits for the {@link Order.Go} with its ticket. */
  sealed interface Question extends Report {
    /** Tells it from the questions of other threads. */
    long ticket();
  }

  /** The process has started. It has these clients, each with its version. */
  record Ready(Map<String, String> versions) implements Report {}

  /**
   * A thread stands at a point with these records in hand, and awaits an order. {@code between}
   * marks the inner ends of the passes of {@code each}, which are not the ends of the block.
   */
  record Reached(long ticket, Scenario.Point point, List<Answer.Ack> records, boolean between)
      implements Question {}

  /** The handler begins on a record, and awaits an order that says whether it throws. */
  record Tries(long ticket, Answer.Ack record) implements Question {}

  /** The answers to an {@link Order.Send}. */
  record Sent(List<Answer.Ack> acks) implements Report {}

  /** An effect landed. */
  record Acted(Answer.Act act) implements Report {}

  /** The loop wrote a record to another topic. */
  record Copied(Answer.Ack from, Answer.Ack to) implements Report {}

  /** The consumer's own view of its partitions changed. */
  record Assigned(List<String> partitions) implements Report {}

  /** The client logged a line, or the loop logged a failed commit. */
  record Logged(String line) implements Report {}

  /** Asked to stop, the loop has a turn to finish first. */
  record Stopping() implements Report {}

  /** The consumer is closed; {@code error} is the exception that left the loop, if any. */
  record Ended(String error) implements Report {}
}
