package replaylab.kafka.consumer;

import static replaylab.kafka.consumer.ConsumerMain.report;
import static replaylab.kafka.consumer.Handler.around;
import static replaylab.kafka.consumer.Handler.reach;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.logging.log4j.Level;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.KafkaOperations;
import org.springframework.kafka.event.ConsumerStoppedEvent;
import org.springframework.kafka.listener.AcknowledgingMessageListener;
import org.springframework.kafka.listener.CommonContainerStoppingErrorHandler;
import org.springframework.kafka.listener.CommonErrorHandler;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.kafka.listener.ConsumerSeekAware;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.SeekUtils;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.kafka.support.TopicPartitionOffset;
import org.springframework.util.backoff.FixedBackOff;
import replaylab.kafka.LogTap;
import replaylab.kafka.Scenario;
import replaylab.kafka.Scenario.Point;
import replaylab.kafka.Scenario.Step;

/** The steps in the scenario's {@code each} as the listener of a real Spring Kafka container. */
final class Container
    implements Application, AcknowledgingMessageListener<byte[], byte[]>, ConsumerSeekAware {
  /** Those of a {@link DefaultErrorHandler} that is given no back-off. */
  private static final FixedBackOff USUAL = SeekUtils.DEFAULT_BACK_OFF;

  private final Scenario.Start start;
  private final Scenario.Handling handling;
  private final Publisher publisher;
  private final Handler handler;
  private final Workers workers;
  private final SavedOffsets saved;
  private final KafkaMessageListenerContainer<byte[], byte[]> container;

  private volatile ConsumerSeekCallback seeks;
  private volatile boolean isListening;
  private volatile boolean isStopping;
  private volatile String fatal;

  Container(Order.Start order) {
    start = order.start();
    handling = start.handling();
    publisher = new Publisher(order.bootstrap(), start);
    handler = new Handler(publisher);
    workers = new Workers(handling.workers());
    saved = new SavedOffsets(order);
    var consumers = new DefaultKafkaConsumerFactory<byte[], byte[]>(ConsumerMain.config(order));
    container = new KafkaMessageListenerContainer<>(consumers, properties(new Steering(order)));
    // With none set, the container makes its own.
    if (handling.onError() != null || handling.retries() != null || handling.backoffMs() != null) {
      container.setCommonErrorHandler(errorHandler());
    }
    container.setApplicationEventPublisher(
        event -> {
          if (event instanceof ConsumerStoppedEvent) {
            workers.close();
            publisher.close();
            report(
                new Report.Ended(isStopping ? null : Objects.toString(fatal, Handler.Thrown.NAME)));
          }
        });
    LogTap.listen(
        KafkaMessageListenerContainer.class.getName(),
        Level.ERROR,
        event -> {
          if (event.getThrown() instanceof KafkaException thrown) {
            fatal = thrown.toString();
          }
        });
  }

  private ContainerProperties properties(Steering steering) {
    var properties =
        start.assign() == null
            ? new ContainerProperties(start.topics().toArray(String[]::new))
            : new ContainerProperties(
                start.assign().stream()
                    .map(p -> new TopicPartitionOffset(p.topic(), p.partition()))
                    .toArray(TopicPartitionOffset[]::new));
    properties.setMessageListener(this);
    properties.setFixTxOffsets(handling.fixTxOffsets());
    if (start.pollTimeoutMs() != null) {
      properties.setPollTimeout(start.pollTimeoutMs());
    }
    if (handling.ackMode() != null) {
      String name = handling.ackMode().replace('-', '_').toUpperCase(Locale.ROOT);
      properties.setAckMode(ContainerProperties.AckMode.valueOf(name));
    }
    properties.setConsumerRebalanceListener(
        new ConsumerAwareRebalanceListener() {
          @Override
          public void onPartitionsAssigned(
              Consumer<?, ?> consumer, Collection<TopicPartition> added) {
            steering.onAssigned(consumer, added);
          }

          @Override
          public void onPartitionsRevokedBeforeCommit(
              Consumer<?, ?> consumer, Collection<TopicPartition> revoked) {
            if ("drain".equals(handling.onRevoke())) {
              workers.drain();
            }
            Steering.reportAssignment(consumer, revoked);
          }
        });
    return properties;
  }

  private CommonErrorHandler errorHandler() {
    long backoffMs = Objects.requireNonNullElse(handling.backoffMs(), USUAL.getInterval());
    long retries = handling.retries() == null ? USUAL.getMaxAttempts() : handling.retries();
    return switch (Objects.toString(handling.onError(), "skip")) {
      case "stop" -> new CommonContainerStoppingErrorHandler();
      case "retry" ->
          new DefaultErrorHandler(new FixedBackOff(backoffMs, FixedBackOff.UNLIMITED_ATTEMPTS));
      case "dlq" -> new DefaultErrorHandler(deadLetters(), new FixedBackOff(backoffMs, retries));
      default -> new DefaultErrorHandler(new FixedBackOff(backoffMs, retries));
    };
  }

  /** It keeps the record's partition number, as the usual resolver does. */
  private DeadLetterPublishingRecoverer deadLetters() {
    var recoverer =
        new DeadLetterPublishingRecoverer(
            publisher.template(),
            (record, e) -> new TopicPartition(handling.deadLetters(), record.partition())) {
          @Override
          protected void publish(
              ProducerRecord<Object, Object> copy,
              KafkaOperations<Object, Object> template,
              ConsumerRecord<?, ?> original) {
            var at = template.send(copy).join().getRecordMetadata();
            Publisher.reportCopy(original, at);
          }
        };
    // The simulator's records have no headers.
    recoverer.excludeHeader(DeadLetterPublishingRecoverer.HeaderNames.HeadersToAdd.values());
    return recoverer;
  }

  @Override
  public void start() {
    container.start();
  }

  @Override
  public void stop() {
    isStopping = true;
    container.stop(() -> {});
    if (isListening) {
      report(new Report.Stopping());
    }
  }

  @Override
  public void steer(Scenario.Steer steer) {
    switch (steer.verb()) {
      case "pause" -> container.pause();
      case "resume" -> container.resume();
      default -> seek(steer.place(), steer.to());
    }
  }

  private void seek(Scenario.Place place, String to) {
    switch (to) {
      case "earliest" -> seeks.seekToBeginning(place.topic(), place.partition());
      case "latest" -> seeks.seekToEnd(place.topic(), place.partition());
      default -> seeks.seek(place.topic(), place.partition(), Long.parseLong(to));
    }
  }

  @Override
  public void registerSeekCallback(ConsumerSeekCallback callback) {
    seeks = callback;
  }

  @Override
  public void onMessage(ConsumerRecord<byte[], byte[]> record, Acknowledgment acknowledgment) {
    Step each = start.steps().get(1);
    isListening = true;
    try {
      reach(new Point(true, each.id()), List.of(record), true);
      if (!handler.tries(record)) {
        throw new Handler.Thrown();
      }
      run(each.steps(), record, acknowledgment, handling.takesMs());
      reach(new Point(false, each.id()), List.of(record), true);
    } finally {
      isListening = false;
    }
  }

  private void run(
      List<Step> steps, ConsumerRecord<byte[], byte[]> record, Acknowledgment ack, long takesMs) {
    var inHand = List.of(record);
    for (Step step : steps) {
      switch (step.name()) {
        case "async" ->
            workers.submit(inHand, () -> run(step.steps(), record, ack, handling.workerTakesMs()));
        case "drain" -> workers.drain();
        case "ack" -> around(step, inHand, ack::acknowledge);
        case "save-offset" -> around(step, inHand, () -> saved.save(record));
        default -> handler.effect(step, record, takesMs);
      }
    }
  }
}
