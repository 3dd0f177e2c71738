package replaylab.kafka.protocol;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import replaylab.kafka.Answer.Ack;

/** Which event each written record is, for the faults that name one and for poison. */
final class Events {
  private final Map<Ack, Integer> numbers = new HashMap<>();
  private final Set<Integer> poison = new HashSet<>();
  private int count;

  /** Names the next event: e0 first. */
  void add(Ack place, boolean isPoison) {
    if (isPoison) {
      poison.add(count);
    }
    numbers.put(place, count++);
  }

  /** A copy keeps its event's name. */
  void copy(Ack from, Ack to) {
    numbers.put(to, numbers.get(from));
  }

  boolean is(Ack place, Integer event) {
    return event.equals(numbers.get(place));
  }

  boolean isPoison(Ack place) {
    return poison.contains(numbers.get(place));
  }
}
