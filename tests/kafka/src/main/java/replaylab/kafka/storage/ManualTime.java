package replaylab.kafka.storage;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.kafka.common.utils.Time;

/** A clock that moves only when it is set. */
final class ManualTime implements Time {
  private long nowMs;

  void set(long ms) {
    nowMs = ms;
  }

  @Override
  public long milliseconds() {
    return nowMs;
  }

  @Override
  public long nanoseconds() {
    return TimeUnit.MILLISECONDS.toNanos(nowMs);
  }

  @Override
  public void sleep(long ms) {
    throw new UnsupportedOperationException("a log does not sleep");
  }

  @Override
  public void waitObject(Object monitor, Supplier<Boolean> condition, long deadlineMs) {
    throw new UnsupportedOperationException("a log does not wait");
  }
}
