package replaylab.kafka.protocol;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import replaylab.kafka.Answer;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Scenario;
import replaylab.kafka.Sends;
import replaylab.kafka.Settings;
import replaylab.kafka.consumer.Listings;

/** Runs a scenario on a real broker, with real clients, in real time. One scenario a process. */
public final class ProtocolOracle {
  /** From the start of the broker's log manager to the scenario's, if that must be fixed. */
  private static final long PREPARATION_MS = Long.getLong("preparation.ms", 12_000);

  /** The commands before the first advance get this long before the scenario's clock starts. */
  private static final long LEAD_MS = 1_000;

  /** An advance is cut short by at most this, to win back the time that commands took. */
  private static final long CATCH_UP_MS = 300;

  private static final long NEVER_MS = 86_400_000;

  private final Broker broker;
  private final Cluster cluster;
  private final Consumers consumers;
  private final Producers producers;
  private final Tools tools;
  private final Sends sends = new Sends();
  private final List<Ack> acks = new ArrayList<>();

  private final Events events = new Events();

  /** The real clock less the scenario's. */
  private final long shiftMs;

  private long nowMs;
  private long lateMs;

  /**
   * Starts everything. The broker must be up before the scenario's clock starts, so its first
   * retention check is put off by exactly that head start, and then falls where it would have.
   */
  private ProtocolOracle(Scenario scenario, Path folder) throws Exception {
    long firstCheckMs = Settings.broker(scenario.broker()).logInitialTaskDelayMs();
    long lengthMs =
        scenario.all(Scenario.Advance.class).stream().mapToLong(Scenario.Advance::ms).sum();
    boolean checks = firstCheckMs <= lengthMs;
    Map<String, String> settings = new HashMap<>(scenario.broker());
    long delayMs = checks ? PREPARATION_MS + firstCheckMs : NEVER_MS;
    settings.put("log.initial.task.delay.ms", Long.toString(delayMs));

    compileListings(scenario, folder);
    List<Scenario.Client> children = childrenNeeded(scenario);
    consumers = new Consumers(children, events, folder);
    boolean lossy =
        scenario.all(Scenario.Produce.class).stream().anyMatch(Scenario.Produce::ackLost);
    broker = Broker.start(settings, folder.resolve("data"), lossy);
    cluster = new Cluster(broker);
    producers = new Producers(broker);
    new Rehearsal(scenario, broker, cluster).run(consumers, children, folder);

    long readyMs = System.currentTimeMillis() + LEAD_MS;
    long startMs = checks ? broker.logManagerStartMs() + PREPARATION_MS : readyMs;
    if (startMs < readyMs) {
      throw new IllegalStateException("start-up overran by " + (readyMs - startMs) + " ms");
    }
    nowMs = scenario.clockMs();
    shiftMs = startMs - nowMs;
    tools = new Tools(broker, folder, shiftMs);
  }

  private static void compileListings(Scenario scenario, Path folder) throws IOException {
    var listings =
        scenario.all(Scenario.Start.class).stream()
            .filter(s -> s.listing() != null && s.client().host() == Scenario.Client.JAVA)
            .map(s -> new Listings.Listing(s.client(), s.listing()));
    String complaints = Listings.compile(listings.toList(), folder).text();
    if (!complaints.isEmpty()) {
      throw new CannotRun("a listing does not compile: " + complaints);
    }
  }

  /** One for each name, and one more for each kill that a later start may have to make good. */
  private static List<Scenario.Client> childrenNeeded(Scenario scenario) {
    long armed =
        scenario.all(Scenario.Arm.class).stream().filter(a -> "crash".equals(a.fault())).count();
    long kills = armed + scenario.all(Scenario.Crash.class).size();
    List<Scenario.Client> children = new ArrayList<>();
    if (scenario.all(Scenario.Produce.class).stream()
        .anyMatch(p -> p.client() == Scenario.Client.LIBRDKAFKA)) {
      children.add(Scenario.Client.LIBRDKAFKA);
    }
    for (Scenario.Client client : Scenario.Client.values()) {
      var starts =
          scenario.all(Scenario.Start.class).stream()
              .filter(s -> s.client().host() == client)
              .toList();
      long names = starts.stream().map(Scenario.Start::name).distinct().count();
      children.addAll(Collections.nCopies((int) Math.min(starts.size(), names + kills), client));
    }
    return children;
  }

  /**
   * Answers with the facts after every advance and tool. Calls {@code started} when the heavy work
   * of starting JVMs is over.
   */
  public static Answer run(Scenario scenario, Path folder, Runnable started) throws Exception {
    var oracle = new ProtocolOracle(scenario, folder);
    started.run();
    sleepUntil(oracle.realNowMs() - LEAD_MS);
    List<Answer.Facts> facts = new ArrayList<>();
    for (int index = 0; index < scenario.commands().size(); index++) {
      Scenario.Command command = scenario.commands().get(index);
      if (command instanceof Scenario.Advance advance) {
        oracle.advance(advance.ms());
        facts.add(oracle.facts(index, null));
      } else if (command instanceof Scenario.Tool tool) {
        facts.add(oracle.facts(index, oracle.runTool(tool)));
      } else {
        oracle.apply(command);
      }
    }
    return new Answer(facts, null, oracle.lateMs, oracle.versions(scenario));
  }

  /** The broker's, and then those of the clients that the scenario uses. */
  private List<String> versions(Scenario scenario) {
    var clients =
        Stream.concat(
            scenario.all(Scenario.Produce.class).stream().map(Scenario.Produce::client),
            scenario.all(Scenario.Start.class).stream().map(Scenario.Start::client));
    var others =
        clients
            .filter(client -> client != Scenario.Client.JAVA)
            .distinct()
            .sorted()
            .map(consumers::version);
    return Stream.concat(Stream.of(Answer.kafkaVersion()), others).toList();
  }

  private void apply(Scenario.Command command) throws Exception {
    if (command instanceof Scenario.Topic topic) {
      cluster.declare(topic);
      producers.forgetMetadata();
    } else if (command instanceof Scenario.Txn txn) {
      acks.addAll(producers.end(txn));
      cluster.awaitMarkers(txn.id());
    } else if (command instanceof Scenario.Freeze freeze) {
      consumers.freeze(freeze);
    } else if (command instanceof Scenario.Steer steer) {
      consumers.steer(steer);
    } else if (command instanceof Scenario.Produce produce) {
      sends.add(produce, nowMs);
      while (sends.nextMs() <= nowMs) {
        sendNext();
      }
    } else if (command instanceof Scenario.Start start) {
      consumers.start(start);
    } else if (command instanceof Scenario.Stop stop) {
      consumers.stop(stop.name());
    } else if (command instanceof Scenario.Crash crash) {
      consumers.crash(crash.name());
    } else if (command instanceof Scenario.Arm arm) {
      consumers.named(arm.name()).arm(arm);
    } else if (command instanceof Scenario.Disarm disarm) {
      consumers.named(disarm.name()).disarm(disarm.point());
    } else if (command instanceof Scenario.File file) {
      tools.write(file.name(), file.text());
    } else {
      throw new CannotRun("the protocol oracle cannot do " + command);
    }
  }

  private void advance(long ms) throws InterruptedException {
    sleepUntil(realNowMs());
    long behindMs = System.currentTimeMillis() - realNowMs();
    lateMs = Math.max(lateMs, behindMs);
    long offsetMs = shiftMs + Math.max(0, behindMs - CATCH_UP_MS);
    nowMs += ms;
    while (sends.nextMs() <= nowMs) {
      consumers.runUntil(sends.nextMs() + offsetMs, broker);
      sendNext();
    }
    consumers.runUntil(nowMs + offsetMs, broker);
  }

  private void sendNext() throws InterruptedException {
    Sends.Send send = sends.take();
    Scenario.Produce produce = send.produce();
    List<Ack> answers =
        produce.client() == Scenario.Client.JAVA
            ? producers.send(send, shiftMs)
            : consumers.send(producers.order(send, shiftMs));
    var quirks = new Events.Quirks(produce.poison(), produce.fails(), produce.takesMs());
    acks.addAll(answers);
    answers.stream().filter(ack -> ack.error() == null).forEach(ack -> events.add(ack, quirks));
  }

  private Answer.Output runTool(Scenario.Tool tool) throws Exception {
    Map<String, Answer.Log> before = cluster.logs();
    Answer.Output output = tools.run(tool);
    cluster.catchUp();
    producers.forgetMetadata();
    // What the console producer wrote has names too; across partitions their order is a guess.
    cluster
        .logs()
        .forEach(
            (partition, log) -> {
              long from = before.containsKey(partition) ? before.get(partition).end() : 0;
              for (long offset = from; offset < log.end(); offset++) {
                events.add(new Ack(partition, offset, null), Events.Quirks.NONE);
              }
            });
    return output;
  }

  private Answer.Facts facts(int command, Answer.Output output) throws Exception {
    var clients = consumers.takeFacts();
    var facts =
        new Answer.Facts(
            command, List.copyOf(acks), cluster.logs(), cluster.groups(), clients, output);
    acks.clear();
    return facts;
  }

  private long realNowMs() {
    return nowMs + shiftMs;
  }

  private static void sleepUntil(long realMs) throws InterruptedException {
    Thread.sleep(Math.max(0, realMs - System.currentTimeMillis()));
  }
}
