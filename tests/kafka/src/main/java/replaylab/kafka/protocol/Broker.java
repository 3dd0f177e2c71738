package replaylab.kafka.protocol;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import javax.management.JMException;
import javax.management.ObjectName;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.apache.logging.log4j.Level;
import replaylab.kafka.LogTap;
import replaylab.kafka.Settings;

/**
 * One real broker on loopback, in this process.
 *
 * @param logManagerStartMs when it began to count towards its first retention check
 * @param link what the producers go through, if the scenario loses an acknowledgement
 */
record Broker(int port, Path data, long logManagerStartMs, LossyLink link) {
  /** What a single small node needs. A scenario's own settings win. */
  private static final Map<String, String> SMALL_NODE =
      Map.of(
          "offsets.topic.replication.factor",
          "1",
          "offsets.topic.num.partitions",
          "1",
          "transaction.state.log.replication.factor",
          "1",
          "transaction.state.log.min.isr",
          "1",
          "transaction.state.log.num.partitions",
          "1",
          "log.cleaner.dedupe.buffer.size",
          "2097152",
          "num.network.threads",
          "1",
          "num.io.threads",
          "2",
          "server.max.startup.time.ms",
          "60000");

  static Broker start(Map<String, String> settings, Path data, boolean lossy) throws Exception {
    var logManagerStartMs = new AtomicLong();
    LogTap.listen(
        "kafka.log.LogManager",
        Level.INFO,
        event -> {
          if (event.getMessage().getFormattedMessage().startsWith("Starting log cleanup")) {
            logManagerStartMs.set(event.getTimeMillis());
          }
        });
    new Formatter()
        .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
        .setNodeId(1)
        .setClusterId(Uuid.randomUuid().toString())
        .setDirectories(List.of(data.toString()))
        .setMetadataLogDirectory(data.toString())
        .setControllerListenerName("CONTROLLER")
        .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
        .run();
    Map<String, String> all = new HashMap<>(SMALL_NODE);
    all.putAll(settings);
    all.put("log.dirs", data.toString());
    // Four digits, like 9092, so that the tools' columns are as wide as on a usual broker.
    int port = freePort(2000);
    int relayed = freePort(11_000);
    LossyLink link = lossy ? new LossyLink(relayed) : null;
    var relay = lossy ? new Settings.Relay(link.port(), relayed) : null;
    new KafkaRaftServer(Settings.broker(all, port, freePort(5000), relay), Time.SYSTEM).startup();
    if (logManagerStartMs.get() == 0) {
      throw new IllegalStateException("the log manager did not log its start");
    }
    return new Broker(port, data, logManagerStartMs.get(), link);
  }

  /** How far this process's broker has applied the controller's log, by its own metric. */
  static long appliedMetadataOffset() throws JMException {
    var metrics = new ObjectName("kafka.server:type=broker-metadata-metrics");
    Object offset =
        ManagementFactory.getPlatformMBeanServer()
            .getAttribute(metrics, "last-applied-record-offset");
    return ((Number) offset).longValue();
  }

  String address() {
    return "localhost:" + port;
  }

  String producersAddress() {
    return link == null ? address() : "localhost:" + link.port();
  }

  private static int freePort(int from) throws IOException {
    IOException taken = null;
    for (int attempt = 0; attempt < 100; attempt++) {
      int port = from + ThreadLocalRandom.current().nextInt(3000);
      try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (IOException e) {
        taken = e;
      }
    }
    throw taken;
  }
}
