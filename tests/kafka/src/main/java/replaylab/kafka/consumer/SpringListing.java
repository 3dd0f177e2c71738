package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.kafka.annotation.EnableKafka;
import org.springframework.kafka.config.ConcurrentKafkaListenerContainerFactory;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.kafka.listener.KafkaConsumerBackoffManager;
import replaylab.kafka.Scenario;

/** What the page's Spring listing stands in: a bean of a context that reads its annotations. */
public abstract class SpringListing extends Surroundings<String, String> implements Application {
  /** Turns {@code @KafkaListener} on. */
  @EnableKafka
  static class Annotations {}

  protected KafkaTemplate<String, String> template;
  protected KafkaConsumerBackoffManager backOffs;

  private final AnnotationConfigApplicationContext context =
      new AnnotationConfigApplicationContext();

  /** Calls the listing's {@code configure}, which only a whole listing has. */
  protected abstract void applyTo(ConcurrentKafkaListenerContainerFactory<String, String> factory);

  @Override
  public void start() {
    template = publisher.template();
    Map<String, Object> config = ConsumerMain.config(order);
    var factory = new ConcurrentKafkaListenerContainerFactory<String, String>();
    factory.setConsumerFactory(new DefaultKafkaConsumerFactory<>(config));
    factory.setContainerCustomizer(container -> container.setAlwaysClientIdSuffix(false));
    factory
        .getContainerProperties()
        .setConsumerRebalanceListener(
            new ConsumerAwareRebalanceListener() {
              @Override
              public void onPartitionsAssigned(
                  Consumer<?, ?> consumer, Collection<TopicPartition> added) {
                Steering.reportAssignment(consumer, List.of());
              }
            });
    applyTo(factory);
    context.register(Annotations.class);
    context.registerBean(
        "kafkaListenerContainerFactory",
        ConcurrentKafkaListenerContainerFactory.class,
        () -> factory);
    context.registerBean("listing", SpringListing.class, () -> this);
    context.refresh();
  }

  @Override
  public void stop() {
    report(new Report.Stopping());
    new Thread(
            () -> {
              context.close();
              report(new Report.Ended(null));
            })
        .start();
  }

  @Override
  public void steer(Scenario.Steer steer) {
    throw onlyCompiled(steer.verb());
  }

  /** When a record of this topic is old enough. One of another topic is so already. */
  protected KafkaConsumerBackoffManager.Context dueAfter(
      ConsumerRecord<?, ?> record, String topic, long ageMs) {
    throw onlyCompiled("dueAfter");
  }

  protected void stopAndRethrow(ConsumerRecord<?, ?> record, Exception e) {
    throw onlyCompiled("stopAndRethrow");
  }
}
