// The steps in the scenario's `each` as the `eachMessage` of a real KafkaJS consumer.

import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { connect, watch } from "./client.js";
import { Handler, reach, Thrown } from "./handler.js";
import { report } from "./wire.js";

/** @import { Delivery } from "./handler.js" */
/** @import { Start, Steer, Step } from "./wire.js" */

/** KafkaJS's offsets for the two ends of a log. @type {Record<string, string>} */
const ENDS = { earliest: "-2", beginning: "-2", latest: "-1", end: "-1" };

/**
 * Leaves out what the scenario does not give, so that KafkaJS's defaults apply.
 * @template {object} T
 * @param {T} options
 */
function given(options) {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined && !Number.isNaN(value));
  return /** @type {T} */ (Object.fromEntries(entries));
}

export class Application {
  /** @type {Record<string, number[]>} */
  #assigned = {};
  #isHandling = false;

  /**
   * @param {string} bootstrap
   * @param {Start} start
   */
  constructor(bootstrap, start) {
    const { settings, handling } = start;
    const kafka = connect(bootstrap, start.name);
    this.start = start;
    this.catches = handling.on_error === "skip" || handling.on_error === "dlq";
    this.handler = new Handler(kafka);
    this.workers = new PQueue({ concurrency: handling.workers });
    const retry = this.catches ? {} : given({ retries: handling.retries, initialRetryTime: handling.backoff_ms });
    this.consumer = kafka.consumer(
      given({
        groupId: start.group,
        sessionTimeout: Number(settings["session.timeout.ms"]),
        heartbeatInterval: Number(settings["heartbeat.interval.ms"]),
        rebalanceTimeout: Number(settings["max.poll.interval.ms"]),
        maxBytesPerPartition: Number(settings["max.partition.fetch.bytes"]),
        maxWaitTimeInMs: start.poll_timeout_ms,
        readUncommitted: settings["isolation.level"] === "read_uncommitted" || undefined,
        // With no jitter, two runs agree.
        retry: { retries: 5, ...retry, factor: 0, restartOnFailure: async () => handling.on_error !== "stop" },
      }),
    );
  }

  async run() {
    const { consumer, start } = this;
    watch(consumer, () => this.#release());
    consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => this.#onAssigned(payload.memberAssignment));
    await consumer.connect();
    await consumer.subscribe({
      topics: start.topics,
      fromBeginning: start.settings["auto.offset.reset"] === "earliest",
    });
    await consumer.run(
      given({
        autoCommit: start.settings["enable.auto.commit"] === "false" ? false : undefined,
        autoCommitInterval: Number(start.settings["auto.commit.interval.ms"]),
        eachMessage: (/** @type {Delivery} */ delivery) => this.#eachMessage(delivery),
      }),
    );
  }

  async stop() {
    if (this.#isHandling) report("Stopping");
    await this.consumer.disconnect();
    await this.#release();
    report("Ended");
  }

  /** @param {Steer} steer */
  steer({ verb, place, to }) {
    const present = Object.entries(this.#assigned).map(([topic, partitions]) => ({ topic, partitions }));
    if (verb === "pause") this.consumer.pause(present);
    else if (verb === "resume") this.consumer.resume(present);
    else this.consumer.seek({ ...place, offset: ENDS[to] ?? to });
  }

  async #release() {
    this.workers.clear();
    await this.handler.producer.disconnect();
  }

  /** @param {Record<string, number[]>} assigned */
  #onAssigned(assigned) {
    this.#assigned = assigned;
    const offset = ENDS[this.start.handling.on_assign];
    for (const [topic, partitions] of offset ? Object.entries(assigned) : []) {
      for (const partition of partitions) this.consumer.seek({ topic, partition, offset });
    }
  }

  /** @param {Delivery} delivery */
  async #eachMessage(delivery) {
    const each = this.start.steps[1];
    this.#isHandling = true;
    try {
      await reach(each, delivery, true);
      if (await this.#begins(delivery)) await this.#take(each.steps, delivery, this.start.handling.takes_ms);
      await reach(each, delivery, false);
    } finally {
      this.#isHandling = false;
    }
  }

  /**
   * False if the handler has caught the record's exception and passed over it.
   * @param {Delivery} delivery
   */
  async #begins(delivery) {
    const { retries = 0, backoff_ms = 0, dead_letters } = this.start.handling;
    for (let failures = 0; !(await this.handler.tries(delivery)); failures++) {
      if (!this.catches) throw new Thrown();
      if (failures >= retries) {
        if (dead_letters) await this.handler.publish(dead_letters, delivery);
        return false;
      }
      await sleep(backoff_ms);
    }
    return true;
  }

  /**
   * @param {Step[]} steps
   * @param {Delivery} delivery
   * @param {number} takesMs
   */
  async #take(steps, delivery, takesMs) {
    for (const step of steps) {
      if (step.name === "async")
        this.workers.add(() => this.#take(step.steps, delivery, this.start.handling.worker_takes_ms));
      else if (step.name === "drain") await this.workers.onIdle();
      else if (step.name.startsWith("commit")) await this.#commit(step, delivery);
      else await this.handler.effect(step, delivery, takesMs);
    }
  }

  /**
   * @param {Step} step
   * @param {Delivery} delivery
   */
  async #commit(step, delivery) {
    const { topic, partition, message } = delivery;
    const offset = String(Number(message.offset) + (step.name === "commit-record" ? 1 : 0));
    await reach(step, delivery, true);
    await this.consumer
      .commitOffsets([{ topic, partition, offset }])
      .catch((error) => report("Logged", { line: String(error) }));
    await reach(step, delivery, false);
  }
}
