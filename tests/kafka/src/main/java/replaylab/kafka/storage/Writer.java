package replaylab.kafka.storage;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.compress.Compression;
import org.apache.kafka.common.record.internal.ControlRecordType;
import org.apache.kafka.common.record.internal.EndTransactionMarker;
import org.apache.kafka.common.record.internal.MemoryRecords;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Sends;

/** A producer with an id, as the logs see it: its epoch, its sequences and its markers. */
final class Writer {
  private final long id;
  private final boolean transactional;

  /** The next sequence on each partition that it has tried to write to in this epoch. */
  private final Map<PartitionLog, Integer> sequences = new LinkedHashMap<>();

  private short epoch;

  /** When its open transaction may be aborted by the coordinator, which is not here. */
  long timeoutAtMs = Long.MAX_VALUE;

  Writer(long id, boolean transactional) {
    this.id = id;
    this.transactional = transactional;
  }

  /** With {@code twice}, a batch that is accepted is sent again as it was. */
  List<Ack> write(PartitionLog log, List<ProducerRecord<byte[], byte[]>> records, boolean twice)
      throws IOException {
    int sequence = sequences.computeIfAbsent(log, first -> 0);
    var simple = Sends.simple(records);
    List<Ack> acks =
        log.append(
            () ->
                transactional
                    ? MemoryRecords.withTransactionalRecords(
                        Compression.NONE, id, epoch, sequence, simple)
                    : MemoryRecords.withIdempotentRecords(
                        Compression.NONE, id, epoch, sequence, simple),
            twice);
    if (acks.get(0).error() == null) {
      sequences.put(log, sequence + records.size());
    } else if (transactional) {
      throw new CannotRun(
          "only a real producer knows what a refusal does to its transaction: add a group, to run one");
    }
    if (!transactional) {
      log.forget(id);
    }
    return acks;
  }

  /** Under transaction version 2, the markers carry the next epoch. */
  void end(boolean commit, long nowMs) throws IOException {
    epoch++;
    var marker =
        new EndTransactionMarker(commit ? ControlRecordType.COMMIT : ControlRecordType.ABORT, 0);
    for (PartitionLog log : sequences.keySet()) {
      log.appendMarker(MemoryRecords.withEndTransactionMarker(nowMs, id, epoch, marker));
    }
    sequences.clear();
    timeoutAtMs = Long.MAX_VALUE;
  }
}
