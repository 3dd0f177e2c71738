package replaylab.kafka.protocol;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import kafka.admin.ConfigCommand;
import org.apache.kafka.tools.ConsoleProducer;
import org.apache.kafka.tools.DeleteRecordsCommand;
import org.apache.kafka.tools.GetOffsetShell;
import org.apache.kafka.tools.TopicCommand;
import org.apache.kafka.tools.consumer.ConsoleConsumer;
import org.apache.kafka.tools.consumer.group.ConsumerGroupCommand;
import replaylab.kafka.Answer;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Scenario;

/** Kafka's tools, with the scenario's address, instants and files swapped for the real ones. */
final class Tools {
  private static final Map<String, ToolProcess.Main> MAINS =
      Map.of(
          "kafka-consumer-groups", ConsumerGroupCommand::main,
          "kafka-topics", TopicCommand::main,
          "kafka-configs", ConfigCommand::main,
          "kafka-get-offsets", GetOffsetShell::main,
          "kafka-delete-records", DeleteRecordsCommand::main,
          "kafka-console-producer", ConsoleProducer::main,
          "kafka-console-consumer", ConsoleConsumer::main);

  /**
   * A console consumer with no timeout is interrupted after this: time to join a group and read.
   */
  private static final long FOLLOW_MS = 6_000;

  private static final long PATIENCE_MS = 60_000;
  private static final String BOOTSTRAP = "--bootstrap-server";
  private static final Pattern OTHER_ADDRESS = Pattern.compile("^--?bo|bootstrap\\.");
  private static final Pattern DATETIME =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}");
  private static final DateTimeFormatter DATETIME_FORMAT =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS");
  private static final Pattern EPOCH_OUTPUT = Pattern.compile("(?<=Time:)\\d{13}");

  private final Broker broker;
  private final Path folder;
  private final long shiftMs;
  private final Map<String, Path> files = new HashMap<>();

  /** {@code shiftMs} is the real clock less the scenario's. */
  Tools(Broker broker, Path folder, long shiftMs) {
    this.broker = broker;
    this.folder = folder;
    this.shiftMs = shiftMs;
  }

  /** Whatever the name, the file is kept in the run's own folder. */
  void write(String name, String text) throws IOException {
    refuseOtherAddress(text);
    Files.writeString(
        files.computeIfAbsent(name, n -> folder.resolve("held-" + files.size())), text);
  }

  Answer.Output run(Scenario.Tool tool)
      throws IOException, InterruptedException, ExecutionException {
    ToolProcess.Main main = MAINS.get(tool.tool());
    if (main == null) {
      throw new CannotRun("the harness does not run " + tool.tool());
    }
    Map<String, String> originals = new HashMap<>(Map.of(broker.address(), "localhost:9092"));
    List<String> args = arguments(tool.args(), originals);
    boolean follows =
        "kafka-console-consumer".equals(tool.tool())
            && args.stream().noneMatch(arg -> arg.startsWith("--timeout-ms"));
    Answer.Output raw =
        new ToolProcess().run(main, args, stdin(tool), follows ? FOLLOW_MS : PATIENCE_MS);
    String stdout = restore(raw.stdout(), originals);
    if (tool.redirect() != null) {
      write(tool.redirect(), stdout);
      stdout = "";
    }
    return new Answer.Output(stdout, restore(raw.stderr(), originals));
  }

  private String stdin(Scenario.Tool tool) throws IOException {
    if (tool.stdinFile() == null) {
      return tool.stdin() == null ? "" : tool.stdin();
    }
    if (!files.containsKey(tool.stdinFile())) {
      throw new CannotRun("the scenario holds no file " + tool.stdinFile());
    }
    return Files.readString(files.get(tool.stdinFile()));
  }

  /** A runbook's address is dropped: a tool only ever talks to this run's broker. */
  private List<String> arguments(List<String> given, Map<String, String> originals) {
    List<String> args = new ArrayList<>(List.of(BOOTSTRAP, broker.address()));
    for (Iterator<String> rest = given.iterator(); rest.hasNext(); ) {
      String arg = rest.next();
      if (BOOTSTRAP.equals(arg) && rest.hasNext()) {
        rest.next();
      } else if (!arg.startsWith(BOOTSTRAP + "=")) {
        refuseOtherAddress(arg);
        String real = real(arg, args.get(args.size() - 1));
        originals.put(real, arg);
        args.add(real);
      }
    }
    return args;
  }

  private static void refuseOtherAddress(String text) {
    if (OTHER_ADDRESS.matcher(text).find()) {
      throw new CannotRun("the tools may only be given the harness's own broker: " + text);
    }
  }

  private String real(String arg, String previous) {
    int value = arg.startsWith("--") ? arg.indexOf('=') + 1 : 0;
    String flag = value > 0 ? arg.substring(0, value - 1) : previous;
    String given = arg.substring(value);
    String real = given;
    if (flag.matches("--.*(-file|[.]config|command-config)")) {
      // A name that the scenario does not hold must not reach a file of this machine.
      real = files.getOrDefault(given, folder.resolve("missing")).toString();
    } else if ("--time".equals(flag) && given.matches("\\d{13}")) {
      real = Long.toString(Long.parseLong(given) + shiftMs);
    } else if ("--to-datetime".equals(flag)) {
      real = DATETIME.matcher(given).replaceFirst(match -> shifted(match.group()));
    }
    return arg.substring(0, value) + real;
  }

  private String shifted(String datetime) {
    try {
      return LocalDateTime.parse(datetime).plus(shiftMs, ChronoUnit.MILLIS).format(DATETIME_FORMAT);
    } catch (DateTimeParseException e) {
      return datetime;
    }
  }

  private String restore(String output, Map<String, String> originals) {
    String text = output;
    for (var swap : originals.entrySet()) {
      text = text.replace(swap.getKey(), swap.getValue());
    }
    return EPOCH_OUTPUT
        .matcher(text)
        .replaceAll(match -> Long.toString(Long.parseLong(match.group()) - shiftMs));
  }
}
