package replaylab.kafka;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.AppInfoParser;

/**
 * What Kafka did, as raw facts.
 *
 * @param reached the cases that a storage run met, for the coverage counts
 * @param lateMs how far a protocol run fell behind the scenario's clock, at worst
 * @param versions of Kafka, and of any other client that took part
 */
public record Answer(List<Facts> facts, Set<String> reached, long lateMs, List<String> versions) {

  /** That of the broker, the tools and the Java client. */
  public static String kafkaVersion() {
    return "Apache Kafka " + AppInfoParser.getVersion();
  }

  /** Given in place of an answer. */
  public record Refusal(String cannotRun) {}

  /** The state after the command at an index, and what happened since the previous facts. */
  public record Facts(
      int command,
      List<Ack> acks,
      Map<String, Log> logs,
      Map<String, Group> groups,
      Map<String, Consumer> consumers,
      Output output) {}

  /** Where a record was written, or the exception that refused it. */
  public record Ack(String partition, Long offset, String error) {
    /** A record that was written. */
    public static Ack written(TopicPartition partition, long offset) {
      return new Ack(name(partition), offset, null);
    }

    /** A record that was refused. */
    public static Ack refused(Throwable cause) {
      return new Ack(null, null, cause.toString());
    }
  }

  /** A partition's log. Only the storage oracle reads its records. */
  public record Log(
      long start, long stable, long end, List<Segment> segments, List<Stored> records) {}

  /** A segment's base offset and the size of its log file. */
  public record Segment(long base, long bytes) {}

  /**
   * A record, and where look-ups of its timestamp and of the next millisecond land.
   *
   * @param kind {@code marker}, {@code aborted}, or null for other data
   */
  public record Stored(long offset, String kind, long timestampMs, Long lookup, Long lookupAfter) {}

  /** A group as its coordinator describes it. */
  public record Group(String state, List<Member> members, Map<String, Long> commits) {}

  /** A member's client id and partitions. */
  public record Member(String client, List<String> assigned) {}

  /** A consumer as its own process saw things. */
  public record Consumer(
      String state, String error, List<String> assigned, List<Act> acts, List<String> lines) {}

  /** An effect that landed for a record. */
  public record Act(String step, String partition, long offset) {}

  /** What a tool printed. */
  public record Output(String stdout, String stderr) {}

  /** A partition as the language spells it. */
  public static String name(TopicPartition partition) {
    return partition.topic() + ":" + partition.partition();
  }
}
