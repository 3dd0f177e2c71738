package replaylab.kafka.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.storage.internals.log.CleanerConfig;
import org.apache.kafka.storage.internals.log.CleanerStats;
import org.apache.kafka.storage.internals.log.LogCleaner;
import org.apache.kafka.storage.internals.log.LogDirFailureChannel;
import org.apache.kafka.storage.internals.log.UnifiedLog;

/** Kafka's cleaner thread, never started: its loop is turned by hand, and does not sleep. */
final class Cleaning {
  private static final int BUFFER_BYTES = 256 * 1024;
  private static final CleanerConfig CONFIG =
      new CleanerConfig(
          1, BUFFER_BYTES, 0.9, BUFFER_BYTES, Integer.MAX_VALUE, Double.MAX_VALUE, 0, true);

  private final List<String> topics = new ArrayList<>();

  /** Of equally filthy logs Kafka takes the first in hash order; here, the first declared. */
  private final ConcurrentMap<TopicPartition, UnifiedLog> logs =
      new ConcurrentSkipListMap<>(
          Comparator.comparingInt((TopicPartition p) -> topics.indexOf(p.topic()))
              .thenComparingInt(TopicPartition::partition));

  private final Path folder;
  private final Time time;
  private final Coverage coverage;
  private final LogCleaner cleaner;
  private final LogCleaner.CleanerThread thread;

  Cleaning(Path folder, Time time, Coverage coverage) throws NoSuchAlgorithmException {
    this.folder = folder;
    this.time = time;
    this.coverage = coverage;
    cleaner =
        new LogCleaner(CONFIG, List.of(folder.toFile()), logs, new LogDirFailureChannel(1), time);
    thread = cleaner.new CleanerThread(0);
  }

  void add(UnifiedLog log) {
    topics.add(log.topicPartition().topic());
    logs.put(log.topicPartition(), log);
  }

  /** Goes round until a turn cleans nothing, which is when the thread would sleep. */
  void wake() throws IOException {
    List<UnifiedLog> compacted = logs.values().stream().filter(l -> l.config().compact).toList();
    // A broker does this every ten minutes, counted from when each log was opened.
    compacted.forEach(log -> log.removeExpiredProducers(time.milliseconds()));
    CleanerStats before = null;
    // Each cleaning leaves new statistics.
    while (!compacted.isEmpty() && !thread.lastStats().equals(before)) {
      before = thread.lastStats();
      var checkpoints = cleaner.cleanerManager().allCleanerCheckpoints();
      List<CleaningCoverage> watches = new ArrayList<>();
      for (UnifiedLog log : compacted) {
        long dirtyFrom = checkpoints.getOrDefault(log.topicPartition(), 0L);
        watches.add(new CleaningCoverage(coverage, log, dirtyFrom, time.milliseconds()));
      }
      thread.doWork();
      if (!thread.lastStats().equals(before)) {
        watches.forEach(CleaningCoverage::afterCleaning);
      }
    }
    if (!cleaner.cleanerManager().uncleanablePartitions(folder.toString()).isEmpty()) {
      throw new IllegalStateException("the cleaner gave up on a log");
    }
  }

  void discard() {
    cleaner.removeMetrics();
  }
}
