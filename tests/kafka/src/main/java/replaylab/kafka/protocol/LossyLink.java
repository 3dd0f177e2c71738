package replaylab.kafka.protocol;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.common.protocol.ApiKeys;

/** A relay on loopback to this run's broker, which can lose the answer to a produce request. */
final class LossyLink {
  private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final AtomicBoolean armed = new AtomicBoolean();
  private final int brokerPort;

  LossyLink(int brokerPort) throws IOException {
    this.brokerPort = brokerPort;
    new Thread(this::accept, "lossy link").start();
  }

  int port() {
    return entrance.getLocalPort();
  }

  void loseNextAck() {
    armed.set(true);
  }

  private void accept() {
    try {
      while (true) {
        Socket client = entrance.accept();
        new Thread(() -> relay(client), "lossy connection").start();
      }
    } catch (IOException e) {
      throw new IllegalStateException("the lossy link no longer listens", e);
    }
  }

  /** A broker answers a connection's requests in order, so one at a time is enough. */
  private void relay(Socket client) {
    try (client;
        Socket broker = new Socket(InetAddress.getLoopbackAddress(), brokerPort)) {
      while (true) {
        ByteBuffer request = frame(client);
        broker.getOutputStream().write(request.array());
        ByteBuffer response = frame(broker);
        if (request.getShort(Integer.BYTES) == ApiKeys.PRODUCE.id && armed.getAndSet(false)) {
          return;
        }
        client.getOutputStream().write(response.array());
      }
    } catch (IOException ignored) {
      // The client has closed its end.
    }
  }

  /** A message with its length. */
  private static ByteBuffer frame(Socket from) throws IOException {
    var in = new DataInputStream(from.getInputStream());
    int length = in.readInt();
    ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + length).putInt(length);
    in.readFully(frame.array(), Integer.BYTES, length);
    return frame;
  }
}
