package replaylab.kafka.protocol;

import static org.apache.kafka.common.IsolationLevel.READ_COMMITTED;
import static org.apache.kafka.common.IsolationLevel.READ_UNCOMMITTED;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.AlterConfigOp.OpType;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import replaylab.kafka.Answer;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Scenario;
import replaylab.kafka.Settings;

/** Changes and reads the broker from outside: through the admin client, and its files' sizes. */
final class Cluster {
  private static final long PATIENCE_MS = 30_000;

  private final Broker broker;
  private final Admin admin;

  Cluster(Broker broker) {
    this.broker = broker;
    admin = Admin.create(Map.of("bootstrap.servers", broker.address(), "retry.backoff.ms", "10"));
  }

  /** Creates or alters a topic, and returns once the broker serves it. */
  void declare(Scenario.Topic topic) throws Exception {
    Map<String, String> changes = Settings.topic(topic.settings());
    try {
      if (topics().contains(topic.name())) {
        alter(topic, changes);
      } else {
        changes.values().removeIf(Objects::isNull);
        var created =
            new NewTopic(topic.name(), Optional.ofNullable(topic.partitions()), Optional.empty());
        admin.createTopics(List.of(created.configs(changes))).all().get();
      }
    } catch (ExecutionException e) {
      throw new CannotRun("Kafka refuses topic " + topic.name() + ": " + e.getCause());
    }
    catchUp();
  }

  private void alter(Scenario.Topic topic, Map<String, String> changes) throws Exception {
    List<AlterConfigOp> ops = new ArrayList<>();
    changes.forEach(
        (key, value) ->
            ops.add(
                new AlterConfigOp(
                    new ConfigEntry(key, value), value == null ? OpType.DELETE : OpType.SET)));
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.name());
    admin.incrementalAlterConfigs(Map.of(resource, ops)).all().get();
    Integer count = topic.partitions();
    if (count != null && count != partitions(Set.of(topic.name())).size()) {
      admin.createPartitions(Map.of(topic.name(), NewPartitions.increaseTo(count))).all().get();
    }
  }

  /** Waits until the broker has applied what the controller has accepted. */
  void catchUp() throws Exception {
    long accepted = admin.describeMetadataQuorum().quorumInfo().get().highWatermark() - 1;
    long deadline = System.currentTimeMillis() + PATIENCE_MS;
    while (Broker.appliedMetadataOffset() < accepted) {
      if (System.currentTimeMillis() > deadline) {
        throw new TimeoutException("the broker did not catch up with its controller");
      }
      Thread.sleep(2);
    }
  }

  /** Waits for a transaction's markers, which its producer does not. */
  void awaitMarkers(String id) throws Exception {
    var preparing = Set.of(TransactionState.PREPARE_COMMIT, TransactionState.PREPARE_ABORT);
    long deadline = System.currentTimeMillis() + PATIENCE_MS;
    while (preparing.contains(
        admin.describeTransactions(List.of(id)).description(id).get().state())) {
      if (System.currentTimeMillis() > deadline) {
        throw new TimeoutException("the markers of " + id + " were not written");
      }
      Thread.sleep(2);
    }
  }

  void delete(Collection<String> topics, Collection<String> groups) throws Exception {
    admin.deleteConsumerGroups(groups).all().get();
    admin.deleteTopics(topics).all().get();
    catchUp();
  }

  Map<String, Answer.Log> logs() throws Exception {
    List<TopicPartition> partitions = partitions(topics());
    Map<TopicPartition, Long> starts = offsets(partitions, OffsetSpec.earliest(), READ_UNCOMMITTED);
    Map<TopicPartition, Long> stable = offsets(partitions, OffsetSpec.latest(), READ_COMMITTED);
    Map<TopicPartition, Long> ends = offsets(partitions, OffsetSpec.latest(), READ_UNCOMMITTED);
    Map<String, Answer.Log> logs = new TreeMap<>();
    for (TopicPartition p : partitions) {
      logs.put(
          Answer.name(p),
          new Answer.Log(starts.get(p), stable.get(p), ends.get(p), segments(p), null));
    }
    return logs;
  }

  Map<String, Answer.Group> groups() throws Exception {
    var ids = admin.listGroups().all().get().stream().map(GroupListing::groupId).toList();
    Map<String, Answer.Group> groups = new TreeMap<>();
    for (var group : admin.describeConsumerGroups(ids).all().get().values()) {
      Map<String, Long> commits = new TreeMap<>();
      admin
          .listConsumerGroupOffsets(group.groupId())
          .partitionsToOffsetAndMetadata()
          .get()
          .forEach((partition, commit) -> commits.put(Answer.name(partition), commit.offset()));
      var members = group.members().stream().map(Cluster::member).toList();
      groups.put(
          group.groupId(), new Answer.Group(group.groupState().toString(), members, commits));
    }
    return groups;
  }

  private static Answer.Member member(MemberDescription member) {
    var assigned = member.assignment().topicPartitions().stream().map(Answer::name).toList();
    return new Answer.Member(member.clientId(), assigned);
  }

  private Set<String> topics() throws Exception {
    return admin.listTopics().names().get();
  }

  private List<TopicPartition> partitions(Set<String> topics) throws Exception {
    List<TopicPartition> partitions = new ArrayList<>();
    for (var topic : admin.describeTopics(topics).allTopicNames().get().values()) {
      topic
          .partitions()
          .forEach(p -> partitions.add(new TopicPartition(topic.name(), p.partition())));
    }
    return partitions;
  }

  private Map<TopicPartition, Long> offsets(
      List<TopicPartition> partitions, OffsetSpec spec, IsolationLevel level) throws Exception {
    Map<TopicPartition, OffsetSpec> request = new HashMap<>();
    partitions.forEach(partition -> request.put(partition, spec));
    Map<TopicPartition, Long> offsets = new HashMap<>();
    admin
        .listOffsets(request, new ListOffsetsOptions(level))
        .all()
        .get()
        .forEach((p, found) -> offsets.put(p, found.offset()));
    return offsets;
  }

  private List<Answer.Segment> segments(TopicPartition partition) {
    List<Answer.Segment> segments = new ArrayList<>();
    for (File file : broker.data().resolve(partition.toString()).toFile().listFiles()) {
      if (file.getName().endsWith(".log")) {
        long base = Long.parseLong(file.getName().replace(".log", ""));
        segments.add(new Answer.Segment(base, file.length()));
      }
    }
    segments.sort(Comparator.comparingLong(Answer.Segment::base));
    return segments;
  }
}
