package replaylab.kafka.consumer;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;
import replaylab.kafka.Scenario;

/** What the harness tells a consumer's process. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "order")
@JsonSubTypes({
  @Type(Order.Start.class),
  @Type(Order.Stop.class),
  @Type(Order.Steer.class),
  @Type(Order.Go.class),
  @Type(Order.Send.class)
})
public sealed interface Order {

  /** Starts a consumer. {@code folder} stands for its database, and holds any compiled listing. */
  record Start(String bootstrap, String folder, Scenario.Start start) implements Order {}

  /** Closes it when its turn ends. */
  record Stop() implements Order {}

  /** Pauses, resumes or seeks. */
  record Steer(Scenario.Steer steer) implements Order {}

  /**
   * Answers the report with this ticket.
   *
   * @param fails whether the application is to throw now
   * @param takesMs the record's own time for an effect, if it has one
   */
  record Go(long ticket, boolean fails, Long takesMs) implements Order {}

  /** Has an idle process send records with its own client's producer. */
  record Send(String bootstrap, String topic, Map<String, String> settings, List<Outgoing> records)
      implements Order {}

  /** A record to send. A null partition leaves the choice to the client. */
  record Outgoing(Integer partition, long timestampMs, String key, String value) {}
}
