package replaylab.kafka;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;

/**
 * A parsed scenario. The language's defaults are filled in; Kafka's are not, so that Kafka decides
 * them. Settings hold Kafka's plain values, and instants are on the scenario's clock.
 */
public record Scenario(long clockMs, Map<String, String> broker, List<Command> commands) {

  /** One command of the language. */
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "command")
  @JsonSubTypes({
    @Type(value = Topic.class, name = "topic"),
    @Type(value = Produce.class, name = "produce"),
    @Type(value = Txn.class, name = "txn"),
    @Type(value = Advance.class, name = "advance"),
    @Type(value = Start.class, name = "start"),
    @Type(value = Stop.class, name = "stop"),
    @Type(value = Crash.class, name = "crash"),
    @Type(value = Freeze.class, name = "freeze"),
    @Type(value = Steer.class, name = "steer"),
    @Type(value = Arm.class, name = "arm"),
    @Type(value = Disarm.class, name = "disarm"),
    @Type(value = Tool.class, name = "tool"),
    @Type(value = File.class, name = "file")
  })
  public sealed interface Command {}

  /** Creates or alters a topic; null {@code partitions} leaves the count to the broker. */
  public record Topic(String name, Integer partitions, Map<String, String> settings)
      implements Command {}

  /** Sends records. A null key or value is sent as null; other null fields were not given. */
  public record Produce(
      String topic,
      int count,
      List<String> keys,
      String value,
      Integer partition,
      Long everyMs,
      Long timestampMs,
      long ageMs,
      int batch,
      Integer bytes,
      boolean poison,
      int fails,
      Long takesMs,
      Client client,
      String txn,
      boolean ackLost,
      Map<String, String> settings)
      implements Command {}

  /** Ends a producer's transaction. */
  public record Txn(String id, boolean commit) implements Command {}

  /** Lets time pass. */
  public record Advance(long ms) implements Command {}

  /**
   * Starts a consumer.
   *
   * @param pollTimeoutMs null leaves it to the container
   * @param assign the partitions that it takes without joining its group, or null
   * @param producer the settings of its transactional producer
   * @param listing the code that the page shows, if that is to run in place of the steps
   */
  public record Start(
      String name,
      String group,
      List<String> topics,
      Map<String, String> settings,
      List<Step> steps,
      Long pollTimeoutMs,
      Client client,
      List<Place> assign,
      Map<String, String> producer,
      Handling handling,
      String listing)
      implements Command {

    /** Whether its loop has a step of this name, at any depth. */
    public boolean has(String name) {
      return steps.stream().anyMatch(step -> step.has(name));
    }

    /** Whether a step inside {@code async} commits. */
    public boolean workersCommit() {
      return steps.stream().anyMatch(Step::commitsInWorker);
    }
  }

  /** The library that a consumer uses. */
  public enum Client {
    @JsonProperty("java")
    JAVA,
    @JsonProperty("librdkafka")
    LIBRDKAFKA,
    @JsonProperty("spring")
    SPRING,
    @JsonProperty("kafkajs")
    KAFKAJS;

    /** The client whose kind of process can run this one. */
    public Client host() {
      return this == SPRING ? JAVA : this;
    }
  }

  /** A partition. */
  public record Place(String topic, int partition) {}

  /**
   * The application's own settings, in the language's words. Where a container has a default of its
   * own and the scenario gives no value, the field is null.
   *
   * @param onError {@code dlq} comes with {@code deadLetters}
   * @param delaysMs by topic
   */
  public record Handling(
      long takesMs,
      long workerTakesMs,
      int workers,
      boolean handlesPoison,
      String onError,
      String deadLetters,
      Integer retries,
      Long backoffMs,
      Map<String, Long> delaysMs,
      String onAssign,
      String onRevoke,
      String ackMode,
      boolean fixTxOffsets) {

    /** That of a consumer which takes no time and meets no error. */
    public static final Handling PLAIN =
        new Handling(0, 0, 1, true, "stop", null, 0, 0L, Map.of(), "none", "none", null, false);
  }

  /** A {@code pause}, a {@code resume}, or a {@code seek} to an offset or an end of the log. */
  public record Steer(String name, String verb, Place place, String to) implements Command {}

  /** Closes a consumer when its turn ends. */
  public record Stop(String name) implements Command {}

  /** Kills a consumer now. */
  public record Crash(String name) implements Command {}

  /** Stalls a consumer's whole process now. */
  public record Freeze(String name, long ms) implements Command {}

  /**
   * Queues a {@code crash}, a {@code throw} or a {@code freeze} of {@code ms} for the nth time that
   * a point is reached.
   */
  public record Arm(String name, String fault, long ms, Point point, Integer event, int nth)
      implements Command {}

  /** Removes the faults armed at one point, or with none given, all. */
  public record Disarm(String name, Point point) implements Command {}

  /** Runs one of Kafka's tools; {@code redirect} names a file that takes its standard output. */
  public record Tool(
      String tool, List<String> args, String stdin, String stdinFile, String redirect)
      implements Command {}

  /** Writes a small file for the tools. */
  public record File(String name, String text) implements Command {}

  /** A step of a loop, with an id that is unique in it, any topic, and the steps inside. */
  public record Step(String id, String name, String topic, List<Step> steps) {
    boolean commitsInWorker() {
      return "async".equals(name)
          ? has("commit-record") || has("commit-offset")
          : steps.stream().anyMatch(Step::commitsInWorker);
    }

    boolean has(String wanted) {
      return name.equals(wanted) || steps.stream().anyMatch(step -> step.has(wanted));
    }
  }

  /** A place in a loop: before or after the step with this id. */
  public record Point(boolean before, String step) {}

  /** The commands of one kind, in order. */
  public <T extends Command> List<T> all(Class<T> kind) {
    return commands.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
