package replaylab.kafka;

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
    @Type(value = Advance.class, name = "advance"),
    @Type(value = Start.class, name = "start"),
    @Type(value = Stop.class, name = "stop"),
    @Type(value = Crash.class, name = "crash"),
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
      Integer bytes)
      implements Command {}

  /** Lets time pass. */
  public record Advance(long ms) implements Command {}

  /** Starts a consumer. */
  public record Start(
      String name,
      String group,
      List<String> topics,
      Map<String, String> settings,
      List<Step> steps,
      long takesMs,
      long pollTimeoutMs)
      implements Command {}

  /** Closes a consumer when its turn ends. */
  public record Stop(String name) implements Command {}

  /** Kills a consumer now. */
  public record Crash(String name) implements Command {}

  /** Queues a {@code crash} or a {@code throw} for the nth time that a point is reached. */
  public record Arm(String name, String fault, Point point, Integer event, int nth)
      implements Command {}

  /** Removes the faults armed at one point, or with none given, all. */
  public record Disarm(String name, Point point) implements Command {}

  /** Runs one of Kafka's tools; {@code redirect} names a file that takes its standard output. */
  public record Tool(
      String tool, List<String> args, String stdin, String stdinFile, String redirect)
      implements Command {}

  /** Writes a small file for the tools. */
  public record File(String name, String text) implements Command {}

  /** A step of a loop, with an id that is unique in it, and the steps inside it. */
  public record Step(String id, String name, List<Step> steps) {}

  /** A place in a loop: before or after the step with this id. */
  public record Point(boolean before, String step) {}

  /** The commands of one kind, in order. */
  public <T extends Command> List<T> all(Class<T> kind) {
    return commands.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
