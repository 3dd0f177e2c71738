package replaylab.kafka.protocol;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import replaylab.kafka.Scenario;
import replaylab.kafka.Scenario.Client;
import replaylab.kafka.Scenario.Step;
import replaylab.kafka.Sends;

/**
 * Takes every process once through what a scenario will ask of it, so that no class is loaded on
 * the scenario's time. It leaves nothing behind but Kafka's internal topics.
 */
record Rehearsal(Scenario scenario, Broker broker, Cluster cluster) {
  private static final String TOPIC = "rehearsal";
  private static final String COPIES = "rehearsal-copies";
  private static final String PROTOCOL = "group.protocol";

  void run(Consumers consumers, List<Client> children, Path folder) throws Exception {
    cluster.declare(new Scenario.Topic(TOPIC, 1, Map.of()));
    cluster.declare(new Scenario.Topic(COPIES, 1, Map.of()));
    produce();

    var tools = new Tools(broker, folder, 0);
    List<String> groups = new ArrayList<>(List.of(TOPIC));
    var reset = "--group rehearsal --topic rehearsal --reset-offsets --to-earliest --execute";
    tools.run(
        new Scenario.Tool("kafka-consumer-groups", List.of(reset.split(" ")), null, null, null));
    var read = "--topic rehearsal --partition 0 --offset 0 --max-messages 1";
    tools.run(
        new Scenario.Tool("kafka-console-consumer", List.of(read.split(" ")), null, null, null));

    var starts = scenario.all(Scenario.Start.class);
    var protocols = starts.stream().map(s -> s.settings().getOrDefault(PROTOCOL, "classic"));
    for (String protocol : protocols.distinct().toList()) {
      for (Client host : children) {
        // A Spring container takes its process through the plain client too.
        boolean isSpring =
            host == Client.JAVA && starts.stream().anyMatch(s -> s.client() == Client.SPRING);
        Client client = isSpring ? Client.SPRING : host;
        String name = TOPIC + groups.size();
        groups.add(name);
        var settings = Map.of("auto.offset.reset", "earliest", PROTOCOL, protocol);
        consumers.start(
            new Scenario.Start(
                name,
                name,
                List.of(TOPIC),
                settings,
                loop(client),
                100L,
                client,
                null,
                Map.of(),
                Scenario.Handling.PLAIN,
                null));
      }
      consumers.rehearse(broker);
    }
    cluster.logs();
    cluster.groups();
    cluster.delete(List.of(TOPIC, COPIES), groups);
  }

  private void produce() throws Exception {
    String txn =
        scenario.all(Scenario.Produce.class).stream().anyMatch(p -> p.txn() != null) ? TOPIC : null;
    var sends = new Sends();
    sends.add(
        new Scenario.Produce(
            TOPIC,
            1,
            List.of("k"),
            "v",
            null,
            null,
            null,
            0,
            1,
            null,
            false,
            0,
            null,
            Client.JAVA,
            txn,
            false,
            Map.of()),
        System.currentTimeMillis());
    var producers = new Producers(broker);
    producers.send(sends.take(), 0);
    producers.forgetMetadata();
    if (txn != null) {
      producers.end(new Scenario.Txn(txn, true));
      cluster.awaitMarkers(txn);
    }
  }

  private List<Step> loop(Client client) {
    Step effect =
        uses("publish") ? new Step("publish", "publish", COPIES, List.of()) : step("charge");
    Step each = step("each", effect);
    return client == Client.JAVA && uses("txn")
        ? List.of(step("poll"), step("txn", each, step("commit")))
        : List.of(step("poll"), each, step("commit"));
  }

  private boolean uses(String step) {
    return scenario.all(Scenario.Start.class).stream().anyMatch(start -> start.has(step));
  }

  private static Step step(String name, Step... inside) {
    return new Step(name, name, null, List.of(inside));
  }
}
