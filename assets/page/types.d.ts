type Color = [number, number, number, number];
type Box = [number, number, number, number];
/** Left, top, right and bottom, in pixels. */
type Area = [number, number, number, number];
type Shape = { kind: string; fields: unknown[]; extent: Box; key: string };
type Site = Map<string, Uint8Array<ArrayBuffer>>;
type Files = Map<string, ArrayBuffer>;
type Parts = Record<string, ArrayBuffer | Promise<ArrayBuffer>>;
type Setup = { parts: Parts; fonts: Record<string, string>; script: string };
type Program = { order: Uint8Array; seconds: number; memory: number; files: Files };
type Cause = "policy" | "no_webassembly" | "too_old" | "no_memory" | "damaged" | "unknown";
/** `detail` is the evidence: the browser's own error, or what a policy refused. */
type Failure = { cause: Cause; detail: string };
type ProgramNews = { remains?: Uint8Array; failure?: Failure };

/** An element for a screen reader. See `accessible` in frontends/web/loop.py. */
type Described = {
  key: string;
  role: "button" | "textbox" | "img" | "note";
  name: string;
  description: string;
  box: Box;
  value: string | null;
} & Record<"isOn" | "isEnabled" | "isTabStop" | "isFocused", boolean>;

/** Calls a method of Loop, in frontends/web/loop.py. */
type Send = (method: string, ...values: unknown[]) => any;

interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, bytes: Uint8Array, how: object): void };
  pyimport(name: string): any;
  toPy(value: unknown): any;
  runPython(code: string): unknown;
  setInterruptBuffer(signals: object): void;
  _module: { HEAP8: Int8Array };
}
