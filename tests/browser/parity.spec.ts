// WebAssembly and the native build run one engine, with different word sizes and compilers.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "./lab.js";

test("1,000 seeded scenarios give the same trace in WebAssembly as natively", async ({ lab }) => {
  test.slow();
  const TRACES = test.info().outputPath("traces.json");
  execFileSync("cargo", ["test", "--locked", "--test", "engine", "--", "--ignored", "parity"], {
    env: { ...process.env, TRACES },
  });
  const native: [string, string][] = JSON.parse(readFileSync(TRACES, "utf8"));
  expect(native).toHaveLength(1000);
  const traces: string[] = await lab.page.evaluate(
    async (scenarios) => {
      const { trace } = await import(new URL("page.js", location.href).href);
      return scenarios.map((text) => trace(text));
    },
    native.map(([text]) => text),
  );
  for (const [index, [text, trace]] of native.entries())
    if (traces[index] !== trace) expect(traces[index], text).toBe(trace);
});
