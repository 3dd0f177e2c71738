package replaylab.kafka.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import replaylab.kafka.Answer.Ack;
import replaylab.kafka.Scenario;

/** Which event each written record is, for the faults that name one and for those that throw. */
final class Events {
  /** What makes an event harder to handle than the rest. */
  record Quirks(boolean poison, int fails, Long takesMs) {
    static final Quirks NONE = new Quirks(false, 0, null);
  }

  private record Attempt(String group, int event) {}

  private final Map<Ack, Integer> numbers = new HashMap<>();
  private final List<Quirks> quirks = new ArrayList<>();
  private final Map<Attempt, Integer> attempts = new HashMap<>();

  /** Names the next event: e0 first. */
  void add(Ack place, Quirks own) {
    numbers.put(place, quirks.size());
    quirks.add(own);
  }

  /** A copy keeps its event's name. */
  void copy(Ack from, Ack to) {
    numbers.put(to, numbers.get(from));
  }

  boolean is(Ack place, Integer event) {
    return event.equals(numbers.get(place));
  }

  Quirks quirks(Ack place) {
    return numbers.get(place) == null ? Quirks.NONE : quirks.get(numbers.get(place));
  }

  /** Counts an attempt by a consumer's group, and says whether it throws. */
  boolean throwsOn(Ack place, Scenario.Start consumer) {
    Quirks own = quirks(place);
    return own.poison() && !consumer.handling().handlesPoison()
        || own.fails() > 0
            && attempts.merge(new Attempt(consumer.group(), numbers.get(place)), 1, Integer::sum)
                <= own.fails();
  }
}
