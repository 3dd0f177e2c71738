// An application's work on a record. The harness says when it goes on or throws.

import { setTimeout as sleep } from "node:timers/promises";
import kafkajs from "kafkajs";
import { ask, report } from "./wire.js";

/** @typedef {{ topic: string, partition: number, message: kafkajs.KafkaMessage }} Delivery */

/** An exception of the application's own, under the name that the Java loop gives it. */
export class Thrown extends Error {
  message = "java.lang.RuntimeException";
}

/** @param {Delivery} delivery */
function place({ topic, partition, message }) {
  return { partition: `${topic}:${partition}`, offset: Number(message.offset) };
}

/**
 * Waits for the harness, which may kill or freeze this process here.
 * @param {import("./wire.js").Step} step
 * @param {Delivery} delivery
 * @param {boolean} before
 */
export async function reach(step, delivery, before) {
  const point = { before, step: step.id };
  const go = await ask("Reached", { point, records: [place(delivery)], between: step.name === "each" });
  if (go.fails) throw new Thrown();
}

export class Handler {
  /** For the records that have a time of their own. @type {WeakMap<kafkajs.KafkaMessage, number>} */
  #takesMs = new WeakMap();

  /** @param {kafkajs.Kafka} kafka */
  constructor(kafka) {
    this.producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  }

  /**
   * One attempt to begin on a record. False if it throws.
   * @param {Delivery} delivery
   */
  async tries(delivery) {
    const go = await ask("Tries", { record: place(delivery) });
    if (go.takes_ms !== undefined) this.#takesMs.set(delivery.message, go.takes_ms);
    return !go.fails;
  }

  /**
   * @param {import("./wire.js").Step} step
   * @param {Delivery} delivery
   * @param {number} usualMs
   */
  async effect(step, delivery, usualMs) {
    await sleep(this.#takesMs.get(delivery.message) ?? usualMs);
    await reach(step, delivery, true);
    if (step.topic) await this.publish(step.topic, delivery);
    report("Acted", { act: { step: step.name, ...place(delivery) } });
    await reach(step, delivery, false);
  }

  /**
   * @param {string} topic
   * @param {Delivery} delivery
   */
  async publish(topic, delivery) {
    const { key, value } = delivery.message;
    await this.producer.connect();
    const [at] = await this.producer.send({ topic, messages: [{ key, value }] });
    const to = { partition: `${topic}:${at.partition}`, offset: Number(at.baseOffset) };
    report("Copied", { from: place(delivery), to });
  }
}
