package replaylab.kafka.consumer;

import replaylab.kafka.Scenario;

/** A consuming application. It reports {@link Report.Ended} once it is closed. */
interface Application {
  /** Returns at once. */
  void start();

  void stop();

  void steer(Scenario.Steer steer);
}
