package replaylab.kafka.protocol;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import replaylab.kafka.Answer;
import replaylab.kafka.CannotRun;
import replaylab.kafka.Scenario;
import replaylab.kafka.consumer.Order;
import replaylab.kafka.consumer.Report;
import replaylab.kafka.protocol.Instance.State;

/**
 * The scenario's consumers and the processes that run them. A loop with records in hand asks before
 * and after each step, and is answered only while time runs, so other commands take none of its
 * time.
 */
final class Consumers {
  private static final long PATIENCE_MS = 60_000;

  private final BlockingQueue<Child.Message> inbox = new LinkedBlockingQueue<>();
  private final Deque<Child> idle = new ArrayDeque<>();
  private final Set<Child> killed = new HashSet<>();
  private final Map<String, Instance> instances = new LinkedHashMap<>();
  private final Events events;
  private final Path folder;

  /** Of each client that a process has. */
  private final Map<String, String> versions = new HashMap<>();

  /** The answers to the last {@link Order.Send}, once they have come. */
  private List<Answer.Ack> sent;

  /** Starts the processes and waits for them. {@code events} grows as records are written. */
  Consumers(List<Scenario.Client> children, Events events, Path folder)
      throws IOException, InterruptedException {
    this.events = events;
    this.folder = folder;
    for (Scenario.Client client : children) {
      new Child(client, inbox);
    }
    await(() -> idle.size() == children.size());
  }

  void start(Scenario.Start start) {
    Instance instance = named(start.name());
    if (instance.child != null) {
      throw new CannotRun(start.name() + " is started while Kafka's client is still running");
    }
    instance.state = State.RUNNING;
    instance.error = null;
    instance.starting = start;
    instance.start = start;
  }

  /** Returns once the consumer has closed, or has said that it must finish its turn. */
  void stop(String name) throws InterruptedException {
    Instance instance = named(name);
    if (instance.starting != null) {
      instance.end(State.STOPPED, null);
    } else if (instance.state == State.RUNNING) {
      instance.child.order(new Order.Stop());
      if (instance.isFrozen()) {
        instance.state = State.STOPPING;
      }
      await(() -> instance.state != State.RUNNING);
    }
  }

  void steer(Scenario.Steer steer) {
    Child child = named(steer.name()).child;
    if (child == null) {
      throw new CannotRun(
          steer.name() + " has no process to " + steer.verb() + ": let it run first");
    }
    child.order(new Order.Steer(steer));
  }

  /** Sends with librdkafka's producer, and waits for its answers. */
  List<Answer.Ack> send(Order.Send send) throws InterruptedException {
    sent = null;
    idleChild(Scenario.Client.LIBRDKAFKA).order(send);
    await(() -> sent != null);
    return sent;
  }

  String version(Scenario.Client client) {
    return versions.get(client.name().toLowerCase(Locale.ROOT));
  }

  private Child idleChild(Scenario.Client client) {
    return idle.stream().filter(child -> child.client == client.host()).findFirst().orElseThrow();
  }

  void freeze(Scenario.Freeze freeze) throws InterruptedException {
    Instance instance = named(freeze.name());
    if (instance.child == null) {
      throw new CannotRun(freeze.name() + " is frozen while it has no process: let it run first");
    }
    freeze(instance, freeze.ms());
  }

  private static void freeze(Instance instance, long ms) throws InterruptedException {
    long thawMs = System.currentTimeMillis() + ms;
    instance.child.freeze();
    instance.thawMs = instance.isFrozen() ? Math.max(instance.thawMs, thawMs) : thawMs;
  }

  void crash(String name) {
    crash(named(name));
  }

  private void crash(Instance instance) {
    if (instance.child != null) {
      killed.add(instance.child);
      instance.child.kill();
      instance.end(State.CRASHED, null);
    } else if (instance.starting != null) {
      instance.end(State.CRASHED, null);
    }
  }

  Instance named(String name) {
    return instances.computeIfAbsent(name, n -> new Instance());
  }

  /** Lets the loops run until an instant of the real clock. */
  void runUntil(long deadlineMs, Broker broker) throws InterruptedException {
    runWhile(() -> true, deadlineMs, broker);
  }

  /** Lets the loops run until each has landed an effect, then closes and forgets them. */
  void rehearse(Broker broker) throws InterruptedException {
    runWhile(
        () -> instances.values().stream().anyMatch(instance -> instance.acts.isEmpty()),
        System.currentTimeMillis() + PATIENCE_MS,
        broker);
    instances.values().forEach(instance -> instance.child.order(new Order.Stop()));
    runWhile(
        () -> instances.values().stream().anyMatch(instance -> instance.child != null),
        System.currentTimeMillis() + PATIENCE_MS,
        broker);
    instances.clear();
  }

  private void runWhile(BooleanSupplier condition, long deadlineMs, Broker broker)
      throws InterruptedException {
    for (Instance instance : instances.values()) {
      if (instance.starting != null) {
        instance.child = idleChild(instance.starting.client());
        idle.remove(instance.child);
        instance.child.order(
            new Order.Start(broker.address(), folder.toString(), instance.starting));
        instance.starting = null;
      }
    }
    do {
      long wakeMs = deadlineMs;
      for (Instance instance : instances.values()) {
        if (instance.thawMs <= System.currentTimeMillis()) {
          instance.thawMs = Long.MAX_VALUE;
          instance.child.thaw();
        }
        while (!instance.held.isEmpty() && !instance.isFrozen()) {
          release(instance, instance.held.remove());
        }
        wakeMs = Math.min(wakeMs, instance.thawMs);
      }
      if (!condition.getAsBoolean()) {
        return;
      }
      receive(wakeMs);
    } while (System.currentTimeMillis() < deadlineMs);
  }

  private void release(Instance instance, Report.Question question) throws InterruptedException {
    if (question instanceof Report.Tries tries) {
      boolean fails = events.throwsOn(tries.record(), instance.start);
      instance.child.order(
          new Order.Go(tries.ticket(), fails, events.quirks(tries.record()).takesMs()));
    } else if (question instanceof Report.Reached at) {
      release(instance, at);
    }
  }

  private void release(Instance instance, Report.Reached at) throws InterruptedException {
    Scenario.Arm armed = instance.faultAt(at, events);
    String fault = armed == null ? "none" : armed.fault();
    if ("freeze".equals(fault)) {
      freeze(instance, armed.ms());
    }
    if ("crash".equals(fault)) {
      crash(instance);
    } else {
      instance.child.order(new Order.Go(at.ticket(), "throw".equals(fault), null));
    }
  }

  Map<String, Answer.Consumer> takeFacts() {
    while (!inbox.isEmpty()) {
      handle(inbox.remove());
    }
    Map<String, Answer.Consumer> facts = new TreeMap<>();
    instances.forEach((name, instance) -> facts.put(name, instance.takeFacts()));
    return facts;
  }

  private void await(BooleanSupplier condition) throws InterruptedException {
    long deadlineMs = System.currentTimeMillis() + PATIENCE_MS;
    while (!condition.getAsBoolean()) {
      if (!receive(deadlineMs)) {
        throw new IllegalStateException("a consumer's process does not answer");
      }
    }
  }

  /** Handles one message, unless the deadline comes first. */
  private boolean receive(long deadlineMs) throws InterruptedException {
    long leftMs = deadlineMs - System.currentTimeMillis();
    Child.Message message = leftMs > 0 ? inbox.poll(leftMs, TimeUnit.MILLISECONDS) : null;
    if (message != null) {
      handle(message);
    }
    return message != null;
  }

  private void handle(Child.Message message) {
    Child child = message.from();
    if (message.report() == null && !killed.contains(child)) {
      throw new IllegalStateException("a consumer's process ended by itself");
    }
    if (message.report() instanceof Report.Ready ready) {
      idle.add(child);
      versions.putAll(ready.versions());
    } else if (message.report() instanceof Report.Sent answers) {
      sent = answers.acks();
    }
    instances.values().stream()
        .filter(instance -> child.equals(instance.child))
        .findFirst()
        .ifPresent(instance -> handle(instance, message.report()));
  }

  private void handle(Instance instance, Report report) {
    if (report instanceof Report.Question question) {
      instance.held.add(question);
    } else if (report instanceof Report.Acted acted) {
      instance.acts.add(acted.act());
    } else if (report instanceof Report.Copied copied) {
      events.copy(copied.from(), copied.to());
    } else if (report instanceof Report.Assigned assigned) {
      instance.assigned = assigned.partitions();
    } else if (report instanceof Report.Logged logged) {
      instance.lines.add(logged.line());
    } else if (report instanceof Report.Stopping) {
      instance.state = State.STOPPING;
    } else if (report instanceof Report.Ended ended) {
      idle.add(instance.child);
      instance.end(ended.error() == null ? State.STOPPED : State.FAILED, ended.error());
    }
  }
}
