// What wasm-bindgen writes as `page.js`, from the exports of src/ui.

export default function init(): Promise<unknown>;

export function initSync(options: { module: WebAssembly.Module }): unknown;

export function mount_page(root: HTMLElement, paths: string[], texts: string[], witness: (text: string) => void): void;

export function trace(text: string): string;

export class Guest {
  constructor(root: HTMLElement, site: string, panels: string, changed: () => void, witness: (text: string) => void);
  free(): void;
  open(text: string, at: string | null): void;
  follow(fragment: string): void;
  run(lines: string): void;
  verdict(): void;
  play(): void;
  pause(): void;
  is_playing(): boolean;
  is_busy(): boolean;
  state(): string;
  fragment(): string | undefined;
}
