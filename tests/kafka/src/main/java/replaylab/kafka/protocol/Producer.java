package replaylab.kafka.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.Sends;

/** A real producer whose batches end where the scenario says. */
final class Producer {
  private final Map<String, Object> config;
  private KafkaProducer<byte[], byte[]> client;

  Producer(Broker broker) {
    // Only flush() sends, so a batch holds exactly the records of one send.
    config =
        Map.of(
            "bootstrap.servers", broker.address(),
            "linger.ms", "60000",
            "batch.size", "1048576",
            "buffer.memory", "134217728",
            "retry.backoff.ms", "10");
  }

  /** Answers for each record of the send, in order. */
  List<Ack> send(Sends.Send send, long shiftMs) throws InterruptedException {
    if (client == null) {
      client = new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
    }
    int partitions = client.partitionsFor(send.produce().topic()).size();
    var futures = send.records(shiftMs, partitions).stream().map(client::send).toList();
    client.flush();
    List<Ack> acks = new ArrayList<>();
    for (Future<RecordMetadata> future : futures) {
      try {
        RecordMetadata at = future.get();
        acks.add(Ack.written(new TopicPartition(at.topic(), at.partition()), at.offset()));
      } catch (ExecutionException e) {
        acks.add(Ack.refused(e.getCause()));
      }
    }
    return acks;
  }

  /** The next send uses a new client, which knows the topics as they are then. */
  void forgetMetadata() {
    if (client != null) {
      client.close();
      client = null;
    }
  }
}
