package replaylab.kafka.storage;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.common.record.TimestampType;
import org.apache.kafka.storage.internals.log.LogConfig;
import org.apache.kafka.storage.internals.log.LogSegment;
import org.apache.kafka.storage.internals.log.UnifiedLog;
import org.apache.logging.log4j.Level;
import replaylab.kafka.LogTap;

/** Notes which hard cases a run met on Kafka's side. It decides nothing about the log. */
final class Coverage {
  private static final Map<String, String> LOG_LINES =
      Map.of(
          "due to log retention time", "delete by time",
          "due to log retention size", "delete by size",
          "due to log start offset", "delete by start offset");

  private final Set<String> reached = new TreeSet<>();

  Coverage() {
    LogTap.listen(
        UnifiedLog.class.getPackageName(),
        Level.INFO,
        event -> {
          String line = event.getMessage().getFormattedMessage();
          LOG_LINES.forEach((phrase, name) -> note(name, line.contains(phrase)));
        });
  }

  Set<String> reached() {
    return reached;
  }

  void note(String name, boolean happened) {
    if (happened) {
      reached.add(name);
    }
  }

  void beforeAppend(UnifiedLog log, int bytes, long timestampMs, long nowMs) {
    LogConfig config = log.config();
    LogSegment active = log.activeSegment();
    boundary("segment.bytes", active.size() + bytes == config.segmentSize());
    boundary("max.message.bytes", bytes == config.maxMessageSize());
    boolean createTime = config.messageTimestampType == TimestampType.CREATE_TIME;
    long stamped = createTime ? timestampMs : nowMs;
    boundary(
        "segment.ms",
        active.size() > 0 && stamped - active.getFirstBatchTimestamp() == config.segmentMs);
    boundary(
        "timestamp limit",
        createTime
            && (timestampMs - nowMs == config.messageTimestampAfterMaxMs
                || nowMs - timestampMs == config.messageTimestampBeforeMaxMs));
  }

  /** Looks at the oldest survivor, which is the segment that the check stopped at. */
  void afterCheck(UnifiedLog log, long bytesBefore, long nowMs) throws IOException {
    LogSegment oldest = log.logSegments().get(0);
    LogConfig config = log.config();
    boundary(
        "retention.ms",
        oldest.size() > 0
            && config.retentionMs >= 0
            && nowMs - oldest.largestTimestamp() == config.retentionMs);
    boundary("retention.bytes", log.size() < bytesBefore && log.size() == config.retentionSize);
  }

  private void boundary(String setting, boolean exact) {
    note("exact boundary", exact);
    note("exact boundary: " + setting, exact);
  }
}
