package replaylab.kafka.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.OffsetOutOfRangeException;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.Record;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.coordinator.transaction.TransactionLogConfig;
import org.apache.kafka.server.common.RequestLocal;
import org.apache.kafka.server.common.TransactionVersion;
import org.apache.kafka.storage.internals.log.AppendOrigin;
import org.apache.kafka.storage.internals.log.LogConfig;
import org.apache.kafka.storage.internals.log.LogDirFailureChannel;
import org.apache.kafka.storage.internals.log.LogSegment;
import org.apache.kafka.storage.internals.log.LogStartOffsetIncrementReason;
import org.apache.kafka.storage.internals.log.ProducerStateEntry;
import org.apache.kafka.storage.internals.log.ProducerStateManagerConfig;
import org.apache.kafka.storage.internals.log.RecordValidationException;
import org.apache.kafka.storage.internals.log.UnifiedLog;
import org.apache.kafka.storage.internals.log.VerificationGuard;
import org.apache.kafka.storage.log.metrics.BrokerTopicStats;
import replaylab.kafka.Answer;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.CannotRun;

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
            new ProducerStateManagerConfig(
                TransactionLogConfig.PRODUCER_ID_EXPIRATION_MS_DEFAULT, false),
            Integer.MAX_VALUE,
            new LogDirFailureChannel(1),
            true,
            Optional.empty());
  }

  void handTo(Cleaning cleaning) {
    cleaning.add(log);
  }

  String name() {
    return Answer.name(log.topicPartition());
  }

  void configure(LogConfig config) {
    log.updateConfig(config);
  }

  /**
   * Appends a batch, and answers for each of its records. With {@code twice} the first answer is
   * lost, unless it is a refusal, and the batch comes again.
   */
  List<Ack> append(Supplier<MemoryRecords> batch, boolean twice) throws IOException {
    List<Ack> acks = append(batch.get());
    if (!twice || acks.get(0).error() != null) {
      return acks;
    }
    long end = log.logEndOffset();
    acks = append(batch.get());
    boolean written = log.logEndOffset() > end;
    coverage.note(written ? "retry: write twice" : "retry: write once", true);
    coverage.note("retry: roll and write nothing", log.activeSegment().size() == 0);
    return acks;
  }

  private List<Ack> append(MemoryRecords batch) throws IOException {
    int count = batch.firstBatch().countOrNull();
    Throwable refusal;
    try {
      long first = write(batch, AppendOrigin.CLIENT);
      return LongStream.range(first, first + count)
          .mapToObj(offset -> Ack.written(log.topicPartition(), offset))
          .toList();
    } catch (RecordValidationException e) {
      refusal = e.invalidException();
    } catch (ApiException e) {
      refusal = e;
    }
    coverage.note("refuse: " + refusal.getClass().getSimpleName(), true);
    return Collections.nCopies(count, Ack.refused(refusal));
  }

  void appendMarker(MemoryRecords marker) throws IOException {
    try {
      write(marker, AppendOrigin.COORDINATOR);
      coverage.note("write a marker", true);
    } catch (ApiException e) {
      throw new CannotRun("Kafka cannot end a transaction on " + name() + ": " + e, e);
    }
  }

  private long write(MemoryRecords batch, AppendOrigin origin) throws IOException {
    long nowMs = time.milliseconds();
    coverage.beforeAppend(log, batch.sizeInBytes(), batch.firstBatch().maxTimestamp(), nowMs);
    int segments = log.numberOfSegments();
    long first =
        log.appendAsLeader(
                batch,
                0,
                origin,
                RequestLocal.noCaching(),
                VerificationGuard.SENTINEL,
                TransactionVersion.TV_2.featureLevel())
            .firstOffset();
    log.updateHighWatermark(log.logEndOffset());
    // A segment that the cleaner empties ages from its file's time.
    Files.setLastModifiedTime(
        log.activeSegment().log().file().toPath(), FileTime.fromMillis(nowMs));
    coverage.note("roll", log.numberOfSegments() > segments);
    return first;
  }

  /** Drops a producer's last batches from the log's memory, so the cleaner keeps none for it. */
  void forget(long producerId) {
    log.producerStateManager()
        .loadProducerEntry(
            new ProducerStateEntry(producerId, (short) 0, 0, 0, OptionalLong.empty()));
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

  /** A compacted log is left to the cleaner's thread. */
  void checkRetention() throws IOException {
    if (log.config().compact) {
      return;
    }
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
      for (RecordBatch batch : segment.log().batches()) {
        for (Record record : batch) {
          if (record.offset() >= log.logStartOffset()) {
            long at = record.timestamp();
            records.add(
                new Answer.Stored(record.offset(), kind(batch), at, lookup(at), lookup(at + 1)));
          }
        }
      }
    }
    return new Answer.Log(
        log.logStartOffset(), log.lastStableOffset(), log.logEndOffset(), segments, records);
  }

  /** Aborted by the log's own index, which is what it would tell a consumer. */
  private String kind(RecordBatch batch) {
    if (batch.isControlBatch()) {
      return "marker";
    }
    long at = batch.lastOffset();
    boolean aborted =
        batch.isTransactional()
            && log.collectAbortedTransactions(at, at + 1).stream()
                .filter(txn -> txn.producerId() == batch.producerId())
                .anyMatch(txn -> txn.firstOffset() <= at && at < txn.lastOffset());
    return aborted ? "aborted" : null;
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
