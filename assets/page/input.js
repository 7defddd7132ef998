// Passing on the keys, the mouse and the fingers.
import { isCopyingByHand } from "./clipboard.js";
import { openFiles } from "./files.js";
import { element } from "./splash.js";

const SLIP = 8; // CSS pixels that a finger may move, and still tap
const PINCH = 1.4; // the spread of two fingers that is one notch of a wheel
const NOTCH = [100, 3, 1]; // by a wheel event's deltaMode

/** AltGr types characters, and so does Option on Apple's keyboards, though Safari before mid-2026
 * does not report it as AltGraph. Any other key with Alt is a shortcut of the browser's.
 * @param {KeyboardEvent} event */
function isAltShortcut(event) {
  if (!event.altKey || event.getModifierState("AltGraph")) return false;
  const isApple = /^(Mac|iP)/.test(navigator.platform);
  return !isApple || event.key.length > 1 || event.ctrlKey || event.metaKey;
}

/** @param {HTMLElement} app the canvas and the elements above it
 * @param {import("./elements.js").Elements} elements @param {Send} send */
export function listen(app, elements, send) {
  addEventListener("keydown", (event) => {
    if (isCopyingByHand() || isAltShortcut(event) || elements.leavesToBrowser(event)) return;
    const hasControl = (event.ctrlKey && !event.altKey) || event.metaKey;
    const { key, code, shiftKey, repeat } = event;
    if (send("key", key, code, shiftKey, hasControl, repeat)) event.preventDefault();
    elements.followKey();
  });
  listenToMouse(app, send);
  listenToFingers(app, send);
  listenForFiles(send);
}

/** @param {HTMLElement} app @param {Send} send */
function listenToMouse(app, send) {
  /** @param {"pointerdown" | "pointermove" | "pointerup" | "pointerleave"} name
   * @param {(event: PointerEvent) => unknown} handle */
  const on = (name, handle) =>
    app.addEventListener(name, (event) => event.pointerType === "mouse" && handle(event));
  on("pointerdown", (event) => {
    if (event.button) return;
    app.setPointerCapture(event.pointerId);
    send("press", event.x, event.y, event.timeStamp / 1000);
  });
  on("pointermove", (event) => send("move", event.x, event.y));
  on("pointerup", () => send("release"));
  on("pointerleave", () => send("leave"));
  app.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // the browser's zoom
    const turn = Math.abs(event.deltaX) > Math.abs(event.deltaY) ? event.deltaX : event.deltaY;
    send("wheel", -turn / NOTCH[event.deltaMode], event.x, event.y, event.timeStamp / 1000);
  }, { passive: true });
}

/** A tap counts when it ends: a second finger may follow, and only then may we open a file.
 * @param {HTMLElement} app @param {Send} send */
function listenToFingers(app, send) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {PointerEvent | null} */
  let tap = null;
  let spread = 0;
  const between = (/** @type {PointerEvent[]} */ [one, other]) =>
    Math.hypot(one.x - other.x, one.y - other.y);
  const lift = () => ["release", "leave"].forEach((name) => send(name));

  app.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    app.setPointerCapture(event.pointerId); // the element under the finger may go meanwhile
    fingers.set(event.pointerId, event);
    tap = fingers.size === 1 ? event : null;
    spread = tap ? 0 : between([...fingers.values()]);
    if (!tap) lift();
  });
  app.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, event);
    if (fingers.size > 1) {
      const [one, other] = fingers.values();
      const turn = Math.trunc(Math.log(between([one, other]) / spread) / Math.log(PINCH));
      if (turn) spread = between([one, other]);
      const [x, y] = [(one.x + other.x) / 2, (one.y + other.y) / 2];
      if (turn) send("wheel", Math.sign(turn), x, y, event.timeStamp / 1000);
    } else if (!spread && (!tap || between([tap, event]) > SLIP)) {
      if (tap) send("press", tap.x, tap.y, tap.timeStamp / 1000);
      tap = null;
      send("move", event.x, event.y);
    }
  });
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (tap && event.type === "pointerup") send("press", tap.x, tap.y, tap.timeStamp / 1000);
    tap = null;
    lift();
  };
  app.addEventListener("pointerup", end);
  app.addEventListener("pointercancel", end);
}

/** @param {Send} send */
function listenForFiles(send) {
  /** @param {DataTransfer | null} carried */
  const take = (carried) => {
    if (carried?.files.length && !carried.getData("text/plain")) openFiles([...carried.files], send);
    else send("paste", carried?.getData("text/plain") ?? "");
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) openFiles([...event.dataTransfer.files], send);
    else take(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (isCopyingByHand() || event.target instanceof HTMLInputElement) return;
    take(/** @type {ClipboardEvent} */ (event).clipboardData);
  });
  const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
  chooser.addEventListener("change", async () => {
    await openFiles([...(chooser.files ?? [])], send);
    chooser.value = ""; // so that the same file can be chosen again
  });
}
