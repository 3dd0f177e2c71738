// A process that runs one KafkaJS consumer at a time: orders on standard input, reports on output.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Application } from "./application.js";
import { Listing } from "./listing.js";
import { answer, report } from "./wire.js";

const { version } = createRequire(import.meta.url)("kafkajs/package.json");
report("Ready", { versions: { kafkajs: `KafkaJS ${version}` } });

/** @type {Application | Listing | undefined} */
let application;
for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  if (order.order === "Start") {
    application = new (order.start.listing ? Listing : Application)(order.bootstrap, order.start);
    application.run();
  } else if (order.order === "Go") answer(order);
  else if (order.order === "Steer") application?.steer(order.steer);
  else application?.stop();
}
// It never outlives the harness, and a disconnect could wait for a broker that has gone.
process.exit(0);
