package replaylab.kafka.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.OffsetOutOfRangeException;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.Record;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.storage.internals.log.LogConfig;
import org.apache.kafka.storage.internals.log.LogDirFailureChannel;
import org.apache.kafka.storage.internals.log.LogSegment;
import org.apache.kafka.storage.internals.log.LogStartOffsetIncrementReason;
import org.apache.kafka.storage.internals.log.ProducerStateManagerConfig;
import org.apache.kafka.storage.internals.log.RecordValidationException;
import org.apache.kafka.storage.internals.log.UnifiedLog;
import org.apache.kafka.storage.log.metrics.BrokerTopicStats;
import replaylab.kafka.Answer;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.Sends;

/** Kafka's log of one partition, driven as its leader would with no followers. */
final class PartitionLog {
  private static final BrokerTopicStats STATS = new BrokerTopicStats();

  private final UnifiedLog log;
  private final Time time;
  private final Coverage coverage;

  PartitionLog(Path folder, LogConfig config, Time time, Coverage coverage) throws IOException {
    this.time = time;
    this.coverage = coverage;
    log =
        UnifiedLog.create(
            folder.toFile(),
            config,
            0,
            0,
            new UnlinkingScheduler(),
            STATS,
            time,
            Integer.MAX_VALUE,
            new ProducerStateManagerConfig(Integer.MAX_VALUE, false),
            Integer.MAX_VALUE,
            new LogDirFailureChannel(1),
            true,
            Optional.empty());
  }

  String name() {
    return Answer.name(log.topicPartition());
  }

  void configure(LogConfig config) {
    log.updateConfig(config);
  }

  /** Appends the records as one batch, and answers for each of them. */
  List<Ack> append(List<ProducerRecord<byte[], byte[]>> records) throws IOException {
    MemoryRecords batch = Sends.batch(records);
    coverage.beforeAppend(
        log, batch.sizeInBytes(), records.get(0).timestamp(), time.milliseconds());
    int segments = log.numberOfSegments();
    Throwable refusal;
    try {
      long first = log.appendAsLeader(batch, 0).firstOffset();
      log.updateHighWatermark(log.logEndOffset());
      coverage.note("roll", log.numberOfSegments() > segments);
      return LongStream.range(first, first + records.size())
          .mapToObj(offset -> Ack.written(log.topicPartition(), offset))
          .toList();
    } catch (RecordValidationException e) {
      refusal = e.invalidException();
    } catch (ApiException e) {
      refusal = e;
    }
    Ack refused = Ack.refused(refusal);
    coverage.note("refuse: " + refusal.getClass().getSimpleName(), true);
    return records.stream().map(record -> refused).toList();
  }

  void deleteRecords(long before) {
    try {
      boolean moved =
          log.maybeIncrementLogStartOffset(
              before, LogStartOffsetIncrementReason.ClientRecordDeletion);
      coverage.note("delete records", moved);
    } catch (OffsetOutOfRangeException e) {
      coverage.note("refuse: " + e.getClass().getSimpleName(), true);
    }
  }

  void checkRetention() throws IOException {
    long bytes = log.size();
    int segments = log.numberOfSegments();
    int deleted = log.deleteOldSegments();
    coverage.note("delete the active segment", deleted == segments);
    coverage.afterCheck(log, bytes, time.milliseconds());
  }

  Answer.Log facts() {
    List<Answer.Segment> segments = new ArrayList<>();
    List<Answer.Stored> records = new ArrayList<>();
    for (LogSegment segment : log.logSegments()) {
      segments.add(new Answer.Segment(segment.baseOffset(), segment.size()));
      for (Record record : segment.log().records()) {
        if (record.offset() >= log.logStartOffset()) {
          long at = record.timestamp();
          records.add(new Answer.Stored(record.offset(), at, lookup(at), lookup(at + 1)));
        }
      }
    }
    return new Answer.Log(log.logStartOffset(), log.logEndOffset(), segments, records);
  }

  private Long lookup(long timestampMs) {
    return log.fetchOffsetByTimestamp(timestampMs, Optional.empty())
        .timestampAndOffsetOpt()
        .map(found -> found.offset)
        .orElse(null);
  }

  /** Lets go of the files without the flush of a clean close. */
  void discard() {
    log.removeLogMetrics();
    log.closeHandlers();
  }
}
