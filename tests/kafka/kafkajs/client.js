// A real KafkaJS client that tells the harness which partitions its consumer has, and when that has ended.

import kafkajs from "kafkajs";
import { report } from "./wire.js";

/**
 * @param {string} bootstrap
 * @param {string} clientId
 */
export function connect(bootstrap, clientId) {
  return new kafkajs.Kafka({
    clientId,
    brokers: [bootstrap],
    logLevel: kafkajs.logLevel.WARN,
    // No event says that a member which the coordinator has removed joins again. Its log does.
    logCreator:
      () =>
      ({ log }) => {
        if (log.message.includes("re-joining")) report("Assigned", { partitions: [] });
      },
  });
}

/**
 * @param {kafkajs.Consumer} consumer
 * @param {() => Promise<void>} release closes what else the application has open
 */
export function watch(consumer, release) {
  consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {
    const named = Object.entries(payload.memberAssignment).flatMap(([topic, all]) => all.map((p) => `${topic}:${p}`));
    report("Assigned", { partitions: named });
  });
  consumer.on(consumer.events.CRASH, async ({ payload: { error, restart } }) => {
    report("Assigned", { partitions: [] });
    if (restart) return;
    await release();
    const isOwn = error.message.startsWith("java.");
    report("Ended", { error: isOwn ? error.message : `${error.name}: ${error.message}` });
  });
}
