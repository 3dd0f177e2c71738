// What wasm-bindgen writes as `page.js`, from the exports of src/ui, and what linked.js adds to it.

/** Puts a message into words, given its id and its named arguments. It must not throw. */
export type Formatter = (id: string, args: Record<string, string | number> | undefined) => string;

/** Is told each scenario before it runs, so that the text outlives a panic. */
export type ScenarioListener = (text: string) => void;

/** Gives a file of the course, such as `lessons/crash.lesson`, in the reader's language. */
export type CourseReader = (path: string) => Promise<string>;

/** Gives what a query finds in the course: the `Findings` of search/index.js, as JSON. */
export type CourseSearch = (query: string) => Promise<string>;

/** Where the engine's files and messages come from. `query` is empty but for an attempt that follows a failure. */
export interface Sources {
  file: (name: string, query: string) => Response | Promise<Response>;
  /** Adds the messages that only this part has. */
  words: (part: import("./engine-files.js").Part, query: string) => Promise<void>;
}

/** For parts.js alone: starts the first part from its WebAssembly. */
export default function init(options: { module_or_path: Response }): Promise<WebAssembly.Exports>;

/** Returns the exports of the engine, which must have started. */
export function initSync(): WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };

/** By default, files are fetched from this script's folder, and no messages are added. */
export function takePartsFrom(sources: Partial<Sources>): void;

/** Fetches and starts the engine's first part, unless that has been done. */
export function startEngine(): Promise<WebAssembly.Exports>;

/** Each adds a part to the engine, unless that has been done. */
export function loadNext(): Promise<void>;
export function loadLater(): Promise<void>;

/** Must be called once the engine has started, and before `mount_page` or `new Guest`. */
export function use_messages(format: Formatter, exampleLines: string[]): void;

/** Draws the whole page. */
export function mount_page(
  root: HTMLElement,
  read: CourseReader,
  search: CourseSearch,
  listener: ScenarioListener,
): void;

/** For the build: a lesson's static page as JSON, from src/view/course/digest.rs. It needs the later part. */
export function digest_lesson(text: string): string;

/** Throws if the element's attribute cannot have this value. */
export function check_option(name: string, value: string): void;

/** Whether `Guest.open` may need the next part for these. */
export function may_be_lesson(text: string, fragment: string): boolean;

/** The playground inside a `<replay-lab>` element. src/ui/embed describes its methods. */
export class Guest {
  constructor(
    root: HTMLElement,
    site: string,
    read: CourseReader,
    panels: string,
    stirred: (isChange: boolean) => void,
    listener: ScenarioListener,
  );
  free(): void;
  open(text: string, fragment: string, at: string | null): void;
  check(): void;
  flaw(): Error | undefined;
  offer_editor(isOffered: boolean): void;
  run(lines: string): void;
  verdict(): void;
  play(): void;
  pause(): void;
  is_playing(): boolean;
  is_busy(): boolean;
  is_checking(): boolean;
  state(): string;
  fragment(): string | undefined;
}
