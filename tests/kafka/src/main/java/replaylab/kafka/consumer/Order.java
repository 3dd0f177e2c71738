package replaylab.kafka.consumer;

import replaylab.kafka.Scenario;

/** What the harness tells a consumer's process. Only {@code START} has the other fields. */
public record Order(Kind kind, String bootstrap, Scenario.Start start) {
  /** The last three answer a {@link Report.Reached}. The poison is the first record in hand. */
  public enum Kind {
    START,
    STOP,
    GO,
    GO_WITH_POISON,
    THROW
  }

  /** An order with no details. */
  public static Order of(Kind kind) {
    return new Order(kind, null, null);
  }
}
