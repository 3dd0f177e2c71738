package replaylab.kafka;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.compress.Compression;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.SimpleRecord;
import replaylab.kafka.Scenario.Produce;

/** The sends that {@code produce} commands still owe: by time, then in the commands' order. */
public final class Sends {
  /** The most that a padding header and the longer varints around it add beside the padding. */
  private static final int PADDING_OVERHEAD = 12;

  /** Records that are handed to the producer together, from the one at index {@code first}. */
  public record Send(long atMs, int order, Produce produce, int first) {

    /** The records, with their timestamps moved by {@code shiftMs}. */
    public List<ProducerRecord<byte[], byte[]>> records(long shiftMs, int partitionCount) {
      long timestamp =
          shiftMs
              + (produce.timestampMs() == null ? atMs - produce.ageMs() : produce.timestampMs());
      if (timestamp < 0) {
        throw new CannotRun("Kafka's producer takes no timestamp before 1970");
      }
      List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
      for (int i = first; i < Math.min(produce.count(), first + produce.batch()); i++) {
        byte[] key = utf8(produce.keys().get(i % produce.keys().size()));
        if (key == null && produce.partition() == null && partitionCount > 1) {
          throw new CannotRun("Kafka picks a random partition for a record with no key");
        }
        var record =
            new ProducerRecord<>(
                produce.topic(), produce.partition(), timestamp, key, utf8(produce.value()));
        records.add(produce.bytes() == null ? record : padded(record, produce.bytes()));
      }
      return records;
    }
  }

  private final PriorityQueue<Send> due =
      new PriorityQueue<>(Comparator.comparingLong(Send::atMs).thenComparingInt(Send::order));
  private int commands;

  /** Schedules a command's first send. */
  public void add(Produce produce, long nowMs) {
    due.add(new Send(nowMs, commands++, produce, 0));
  }

  /** When the next send is due, or the end of time. */
  public long nextMs() {
    return due.isEmpty() ? Long.MAX_VALUE : due.peek().atMs();
  }

  /** Takes the next send, and schedules the one that follows it. */
  public Send take() {
    Send send = due.remove();
    Produce produce = send.produce();
    int next = send.first() + produce.batch();
    if (next < produce.count()) {
      long pause = produce.everyMs() == null ? 0 : produce.everyMs();
      due.add(new Send(send.atMs() + pause, send.order(), produce, next));
    }
    return send;
  }

  /** The records as one uncompressed batch. */
  public static MemoryRecords batch(List<ProducerRecord<byte[], byte[]>> records) {
    return MemoryRecords.withRecords(Compression.NONE, simple(records));
  }

  /** The records in the form that a batch is built from. */
  public static SimpleRecord[] simple(List<ProducerRecord<byte[], byte[]>> records) {
    return records.stream()
        .map(r -> new SimpleRecord(r.timestamp(), r.key(), r.value(), r.headers().toArray()))
        .toArray(SimpleRecord[]::new);
  }

  /** Pads with a header, which leaves the value as it is, or by one byte with a trailing space. */
  private static ProducerRecord<byte[], byte[]> padded(
      ProducerRecord<byte[], byte[]> record, int bytes) {
    int missing = bytes - batch(List.of(record)).sizeInBytes();
    List<ProducerRecord<byte[], byte[]>> candidates = new ArrayList<>(List.of(record));
    for (int length = Math.max(0, missing - PADDING_OVERHEAD); length < missing; length++) {
      // Two lengths of name step over the sizes that the padding's own varint skips.
      for (String name : List.of("", "p")) {
        candidates.add(with(record, record.value(), new RecordHeader(name, new byte[length])));
      }
    }
    if (record.value() != null) {
      byte[] value = Arrays.copyOf(record.value(), record.value().length + 1);
      value[value.length - 1] = ' ';
      candidates.add(with(record, value));
    }
    return candidates.stream()
        .filter(candidate -> batch(List.of(candidate)).sizeInBytes() == bytes)
        .findFirst()
        .orElseThrow(() -> new CannotRun("no batch of this record takes " + bytes + " bytes"));
  }

  private static ProducerRecord<byte[], byte[]> with(
      ProducerRecord<byte[], byte[]> r, byte[] value, Header... headers) {
    return new ProducerRecord<>(
        r.topic(), r.partition(), r.timestamp(), r.key(), value, List.of(headers));
  }

  private static byte[] utf8(String text) {
    return text == null ? null : text.getBytes(StandardCharsets.UTF_8);
  }
}
