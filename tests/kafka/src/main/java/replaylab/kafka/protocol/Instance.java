package replaylab.kafka.protocol;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import replaylab.kafka.Answer;
import replaylab.kafka.Scenario;
import replaylab.kafka.consumer.Report;

/** A consumer by its name, through all its restarts: its faults, and what it has reported. */
final class Instance {
  enum State {
    RUNNING,
    STOPPING,
    STOPPED,
    CRASHED,
    FAILED
  }

  State state = State.STOPPED;
  String error;
  List<String> assigned = List.of();
  final List<Answer.Act> acts = new ArrayList<>();
  final List<String> lines = new ArrayList<>();

  /** A start that waits for time to run. */
  Scenario.Start starting;

  /** The process that runs it, if any. */
  Child child;

  /** When its process, if frozen, goes on, by the real clock. */
  long thawMs = Long.MAX_VALUE;

  /** What it was last started with. */
  Scenario.Start start;

  /** Where its threads wait for time to run. */
  final Deque<Report.Question> held = new ArrayDeque<>();

  private final Deque<Scenario.Arm> faults = new ArrayDeque<>();
  private int matches;

  void arm(Scenario.Arm fault) {
    faults.add(fault);
  }

  void disarm(Scenario.Point point) {
    if (point == null || !faults.isEmpty() && point.equals(faults.peek().point())) {
      matches = 0;
    }
    faults.removeIf(fault -> point == null || point.equals(fault.point()));
  }

  /** The fault that fires at a point, or null. */
  Scenario.Arm faultAt(Report.Reached at, Events events) {
    Scenario.Arm head = faults.peek();
    if (head == null || !head.point().equals(at.point())) {
      return null;
    }
    Integer event = head.event();
    boolean fits =
        event == null
            ? !at.between()
            : at.records().stream().anyMatch(place -> events.is(place, event));
    if (!fits) {
      return null;
    }
    matches++;
    if (matches < head.nth()) {
      return null;
    }
    matches = 0;
    return faults.remove();
  }

  boolean isFrozen() {
    return thawMs != Long.MAX_VALUE;
  }

  void end(State how, String exception) {
    state = how;
    error = exception;
    assigned = List.of();
    starting = null;
    child = null;
    thawMs = Long.MAX_VALUE;
    held.clear();
  }

  /** Its state, and what it did since the last call. */
  Answer.Consumer takeFacts() {
    String name = state.name().toLowerCase(Locale.ROOT);
    var facts = new Answer.Consumer(name, error, assigned, List.copyOf(acts), List.copyOf(lines));
    acts.clear();
    lines.clear();
    return facts;
  }
}
