package replaylab.kafka.consumer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** The threads behind {@code async}. Only the polling thread calls this. */
final class Workers implements AutoCloseable {
  private record Task(List<ConsumerRecord<byte[], byte[]>> records, CompletableFuture<?> done) {}

  private final ExecutorService threads;
  private final List<Task> tasks = new ArrayList<>();

  Workers(int count) {
    threads = Executors.newFixedThreadPool(count);
  }

  void submit(List<ConsumerRecord<byte[], byte[]>> records, Runnable work) {
    tasks.add(new Task(records, CompletableFuture.runAsync(work, threads)));
  }

  void drain() {
    tasks.forEach(task -> task.done().join());
    tasks.clear();
  }

  Optional<Long> firstUnfinished(TopicPartition partition) {
    tasks.removeIf(task -> task.done().isDone());
    return tasks.stream()
        .flatMap(task -> task.records().stream())
        .filter(record -> Handler.partition(record).equals(partition))
        .map(ConsumerRecord::offset)
        .min(Long::compare);
  }

  /** The queue ends with the process. */
  @Override
  public void close() {
    threads.shutdownNow();
  }
}
