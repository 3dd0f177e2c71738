package replaylab.kafka.protocol;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import replaylab.kafka.Scenario;
import replaylab.kafka.Scenario.Step;
import replaylab.kafka.Sends;

/**
 * Takes every process once through what a scenario will ask of it, so that no class is loaded on
 * the scenario's time. It leaves nothing behind but the offsets topic.
 */
final class Rehearsal {
  private static final String TOPIC = "rehearsal";
  private static final List<Step> LOOP =
      List.of(
          new Step("poll", "poll", List.of()),
          new Step("each", "each", List.of(new Step("charge", "charge", List.of()))),
          new Step("commit", "commit", List.of()));

  private Rehearsal() {}

  static void run(Broker broker, Cluster cluster, Consumers consumers, int jvms, Path folder)
      throws Exception {
    cluster.declare(new Scenario.Topic(TOPIC, 1, Map.of()));
    var sends = new Sends();
    var produce = new Scenario.Produce(TOPIC, 1, List.of("k"), "v", null, null, null, 0, 1, null);
    sends.add(produce, System.currentTimeMillis());
    var producer = new Producer(broker);
    producer.send(sends.take(), 0);
    producer.forgetMetadata();

    var tools = new Tools(broker, folder, 0);
    List<String> groups = new ArrayList<>(List.of(TOPIC));
    var reset = "--group rehearsal --topic rehearsal --reset-offsets --to-earliest --execute";
    tools.run(
        new Scenario.Tool("kafka-consumer-groups", List.of(reset.split(" ")), null, null, null));
    var read = "--topic rehearsal --partition 0 --offset 0 --max-messages 1";
    tools.run(
        new Scenario.Tool("kafka-console-consumer", List.of(read.split(" ")), null, null, null));

    for (int i = 0; i < jvms; i++) {
      String name = TOPIC + i;
      groups.add(name);
      var settings = Map.of("auto.offset.reset", "earliest");
      consumers.start(new Scenario.Start(name, name, List.of(TOPIC), settings, LOOP, 0, 100));
    }
    consumers.rehearse(broker);
    cluster.logs();
    cluster.groups();
    cluster.delete(TOPIC, groups);
  }
}
