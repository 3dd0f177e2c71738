// Runs the page's KafkaJS listing as it is, with a gateway that reports to the harness.

import { connect, watch } from "./client.js";
import { Handler, Thrown } from "./handler.js";
import { report } from "./wire.js";

/** @import { Consumer, ConsumerConfig, KafkaMessage } from "kafkajs" */
/** @import { Delivery } from "./handler.js" */

const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;

export class Listing {
  /** The gateway is given only the message. @type {WeakMap<KafkaMessage, Delivery>} */
  #deliveries = new WeakMap();
  /** @type {Consumer | undefined} */
  #consumer;

  /**
   * @param {string} bootstrap
   * @param {import("./wire.js").Start} start
   */
  constructor(bootstrap, start) {
    this.start = start;
    this.kafka = connect(bootstrap, start.name);
    this.handler = new Handler(this.kafka);
  }

  /** It has those of the names in surroundings.d.ts that the listings which are run need. */
  async run() {
    const names = {
      kafka: { consumer: (/** @type {ConsumerConfig} */ config) => this.#watched(this.kafka.consumer(config)) },
      groupId: this.start.group,
      gateway: { charge: (/** @type {KafkaMessage} */ message) => this.#charge(message) },
      next: (/** @type {string} */ offset) => String(BigInt(offset) + 1n),
      log: (/** @type {unknown} */ error) => report("Logged", { line: String(error) }),
    };
    await new AsyncFunction(...Object.keys(names), this.start.listing)(...Object.values(names));
  }

  async stop() {
    await this.#consumer?.disconnect();
    report("Ended");
  }

  steer() {
    throw new Error("a listing takes no pause and no seek");
  }

  /**
   * @param {Consumer} consumer
   * @returns {Consumer}
   */
  #watched(consumer) {
    this.#consumer = consumer;
    watch(consumer, async () => {});
    return {
      ...consumer,
      run: (config) =>
        consumer.run({
          ...config,
          eachMessage: async (delivery) => {
            this.#deliveries.set(delivery.message, delivery);
            await config?.eachMessage?.(delivery);
          },
        }),
    };
  }

  /** @param {KafkaMessage} message */
  async #charge(message) {
    const delivery = this.#deliveries.get(message);
    if (!delivery || !(await this.handler.tries(delivery))) throw new Thrown();
    await this.handler.effect({ id: "charge", name: "charge", steps: [] }, delivery, this.start.handling.takes_ms);
  }
}
