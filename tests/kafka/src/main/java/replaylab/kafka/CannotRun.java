package replaylab.kafka;

/** The scenario asks for something that cannot be done, or repeated, on real Kafka. */
public final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The reason is shown to the user. */
  public CannotRun(String reason) {
    super(reason);
  }

  /** For a reason that one of Kafka's exceptions gave. */
  public CannotRun(String reason, Throwable cause) {
    super(reason, cause);
  }
}
