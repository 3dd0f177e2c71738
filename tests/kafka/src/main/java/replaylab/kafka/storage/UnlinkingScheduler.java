package replaylab.kafka.storage;

import java.util.concurrent.ScheduledFuture;
import org.apache.kafka.server.util.KafkaScheduler;

/** Unlinks deleted segments at once, and drops a log's other chores, such as flushing. */
final class UnlinkingScheduler extends KafkaScheduler {
  UnlinkingScheduler() {
    super(1);
  }

  @Override
  public ScheduledFuture<?> schedule(String name, Runnable task, long delayMs, long periodMs) {
    if ("delete-file".equals(name)) {
      task.run();
    }
    // A scheduler that was never started answers with a task that does nothing.
    return super.schedule(name, task, delayMs, periodMs);
  }
}
