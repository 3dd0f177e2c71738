package replaylab.kafka.consumer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** The offsets in a group's database: one file for each partition, which outlives any process. */
record SavedOffsets(Order.Start order) {

  void save(ConsumerRecord<?, ?> record) {
    try {
      Files.writeString(file(Handler.partition(record)), Long.toString(record.offset() + 1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Optional<Long> find(TopicPartition partition) {
    try {
      Path file = file(partition);
      return Files.exists(file)
          ? Optional.of(Long.valueOf(Files.readString(file)))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path file(TopicPartition partition) {
    return Path.of(order.folder(), "saved-" + order.start().group().hashCode() + "-" + partition);
  }
}
