// The types of `replay-lab.js`. docs/embedding.md describes the element.

/** The same as `replay-lab run --json` prints. Partitions are named as `orders:0`. */
export interface State {
  title: string | null;
  /** The simulated clock, in ISO 8601. */
  time: string;
  logs: Record<string, { start: number; end: number; bytes: number; segments: number[] }>;
  groups: Record<string, GroupState>;
  consumers: Record<string, { group: string; state: string; error: string | null; assigned: string[] }>;
  /** The expectations that have failed so far. */
  failures: { line: number; message: string }[];
}

/** Events, as the language spells them: `e0..e3,e7`, or `none`. */
export type Events = string;

/** What has become of an event, for one group. */
export type Fate = "once" | "duplicated" | "lost" | "pending" | "phantom" | "aborted" | "dead-lettered" | "compacted";

/** A group that only a tool has made has just `state` and `offsets`. */
export interface GroupState extends Partial<Record<Fate | "redelivered", Events>> {
  state: string;
  offsets: Record<string, { committed: number; lag: number }>;
  wrong?: string[];
  charged?: number;
  emails?: number;
  table?: Record<string, string>;
}

/** Each method starts the element if it has not started, and waits for the calls before it. */
export interface ReplayLabElement extends HTMLElement {
  /** Runs lines at the present moment, as the console does. Bad input rejects, and changes nothing. */
  run(lines: string): Promise<State>;
  state(): Promise<State>;
  /** The address that opens the present moment in the full playground. */
  link(): Promise<string>;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Goes back to where the example opened. */
  reset(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "replay-lab": ReplayLabElement;
  }

  /** They bubble, out of shadow roots too. */
  interface GlobalEventHandlersEventMap {
    "replay-lab-ready": CustomEvent<null>;
    "replay-lab-change": CustomEvent<{ playing: boolean }>;
    "replay-lab-error": CustomEvent<{ message: string }>;
  }
}
