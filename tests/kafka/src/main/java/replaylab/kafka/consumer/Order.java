package replaylab.kafka.consumer;

import replaylab.kafka.Scenario;

/** What the harness tells a consumer's process. Only {@code START} has the other fields. */
public record Order(Kind kind, String bootstrap, Scenario.Start start) {
  /** {@code GO} and {@code THROW} answer a {@link Report.Reached}. */
  public enum Kind {
    START,
    STOP,
    GO,
    THROW
  }

  /** An order with no details. */
  public static Order of(Kind kind) {
    return new Order(kind, null, null);
  }
}
