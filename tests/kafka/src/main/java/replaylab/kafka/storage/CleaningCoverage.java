package replaylab.kafka.storage;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.record.internal.Record;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.storage.internals.log.LogConfig;
import org.apache.kafka.storage.internals.log.LogSegment;
import org.apache.kafka.storage.internals.log.LogToClean;
import org.apache.kafka.storage.internals.log.UnifiedLog;

/** Notes the hard cases in one turn of the cleaner, from a log as it was before and after. */
final class CleaningCoverage {
  private record Seen(String kind, long horizonMs) {}

  private final Coverage coverage;
  private final UnifiedLog log;
  private final long nowMs;
  private final List<LogSegment> segments;
  private final Map<Long, Seen> records;

  CleaningCoverage(Coverage coverage, UnifiedLog log, long checkpoint, long nowMs)
      throws IOException {
    this.coverage = coverage;
    this.log = log;
    this.nowMs = nowMs;
    segments = log.logSegments();
    records = read();
    LogConfig config = log.config();
    long dirtyFrom = Math.max(checkpoint, log.logStartOffset());
    var all = new LogToClean(log, dirtyFrom, log.logEndOffset(), false);
    boundary(
        "min.cleanable.dirty.ratio",
        all.cleanableBytes() > 0 && all.cleanableRatio() == config.minCleanableRatio);
    for (LogSegment dirty : log.nonActiveLogSegmentsFrom(dirtyFrom)) {
      boundary(
          "min.compaction.lag.ms",
          config.compactionLagMs > 0 && nowMs - dirty.largestTimestamp() == config.compactionLagMs);
      boundary(
          "max.compaction.lag.ms",
          nowMs - dirty.getFirstBatchTimestamp() == config.maxCompactionLagMs);
    }
  }

  void afterCleaning() {
    coverage.note("clean", true);
    Map<Long, Seen> left = read();
    records.forEach(
        (offset, seen) -> {
          if (offset >= log.logStartOffset() && !left.containsKey(offset)) {
            boolean expired = seen.horizonMs() <= nowMs;
            coverage.note("clean: drop a " + seen.kind(), expired || "value".equals(seen.kind()));
            boundary("delete.retention.ms", seen.horizonMs() == nowMs);
          }
        });
    for (LogSegment old : segments) {
      long base = old.baseOffset();
      boolean stands = log.logSegments().stream().anyMatch(now -> now.baseOffset() == base);
      coverage.note("clean: merge segments", !stands && base > log.logStartOffset());
    }
    for (LogSegment segment : log.nonActiveLogSegmentsFrom(0)) {
      coverage.note("clean: leave an empty segment", segment.size() == 0);
      for (RecordBatch batch : segment.log().batches()) {
        coverage.note("clean: leave an empty batch", batch.countOrNull() == 0);
      }
    }
  }

  private Map<Long, Seen> read() {
    Map<Long, Seen> all = new HashMap<>();
    for (LogSegment segment : log.logSegments()) {
      for (RecordBatch batch : segment.log().batches()) {
        for (Record record : batch) {
          String kind =
              batch.isControlBatch() ? "marker" : record.hasValue() ? "value" : "tombstone";
          all.put(record.offset(), new Seen(kind, batch.deleteHorizonMs().orElse(Long.MAX_VALUE)));
        }
      }
    }
    return all;
  }

  private void boundary(String setting, boolean exact) {
    coverage.note("cleaner's exact boundary", exact);
    coverage.note("cleaner's exact boundary: " + setting, exact);
  }
}
