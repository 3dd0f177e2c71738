package replaylab.kafka;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import replaylab.kafka.consumer.Listings;
import replaylab.kafka.protocol.ProtocolOracle;
import replaylab.kafka.settings.SettingsOracle;
import replaylab.kafka.storage.StorageOracle;

/**
 * Reads scenarios from standard input and writes Kafka's answers to standard output, one JSON
 * object a line. The caller gives it an empty working directory and removes that afterwards.
 */
public final class Main {
  private Main() {}

  /**
   * The one argument names the oracle: {@code storage}, {@code protocol}, {@code settings} or
   * {@code listings}.
   */
  public static void main(String[] args) {
    int status = 0;
    try {
      serve(args[0]);
    } catch (Exception e) {
      e.printStackTrace();
      status = 1;
    }
    // The broker's threads would keep the JVM alive, and its data is of no further use.
    System.exit(status);
  }

  private static void serve(String oracle) throws Exception {
    // Kafka's tools take over the standard streams while they run.
    PrintStream out = System.out;
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Path folder = Path.of("").toAbsolutePath();
    for (String line = in.readLine(); line != null; line = in.readLine()) {

      try {
        switch (oracle) {
          case "storage" ->
              Json.write(out, StorageOracle.run(Json.read(line, Scenario.class), folder));
          case "protocol" -> {
            Runnable started = () -> Json.write(out, "started");
            Json.write(out, ProtocolOracle.run(Json.read(line, Scenario.class), folder, started));
          }
          case "settings" ->
              Json.write(out, SettingsOracle.run(Json.read(line, SettingsOracle.Question.class)));
          case "listings" ->
              Json.write(
                  out,
                  Listings.compile(Json.read(line, Listings.Question.class).listings(), folder));
          default -> throw new IllegalArgumentException("no oracle is named " + oracle);
        }
      } catch (CannotRun e) {
        Json.write(out, new Answer.Refusal(e.getMessage()));
      }
    }
  }
}
