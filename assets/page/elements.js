// Real, labelled elements above the canvas, for screen readers and the Tab key. They are invisible.
import { element } from "./splash.js";

const SETTLING = 120; // milliseconds without change, before the elements follow the picture
const SAME_TAP = 700; // milliseconds from a pointer's release to the click that it causes
const TAGS = { button: "button", textbox: "input", img: "div", note: "p" };

/** @param {Element} node @param {string} name @param {string | false} value */
function setOrRemove(node, name, value) {
  if (!value) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** @param {HTMLElement} node @param {Described} described */
function describe(node, { role, name, description, box, value, isOn, isEnabled, isTabStop }) {
  if (role === "note") node.tabIndex = -1;
  if (role === "img") node.setAttribute("role", role);
  if (role !== "note") setOrRemove(node, "aria-label", name);
  else if (node.textContent !== name) node.textContent = name;
  setOrRemove(node, "aria-description", description);
  if (role === "button") {
    setOrRemove(node, "aria-pressed", isOn && "true");
    setOrRemove(node, "aria-disabled", !isEnabled && "true");
    node.tabIndex = isTabStop ? 0 : -1;
  }
  if (node instanceof HTMLInputElement && node !== document.activeElement) node.value = value ?? "";
  const [left, top, width, height] = box.map((each) => `${each}px`);
  Object.assign(node.style, { left, top, width, height });
}

export class Elements {
  /** @param {HTMLElement} canvas @param {Send} send @param {() => string | undefined} read */
  constructor(canvas, send, read) {
    this.canvas = canvas;
    this.read = read;
    this.holder = element("elements");
    /** @type {Map<string, HTMLElement>} */
    this.nodes = new Map();
    this.timer = 0;
    let releasedAt = -SAME_TAP;
    const keyOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).dataset.key;
    addEventListener("pointerup", (event) => (releasedAt = event.timeStamp));
    this.holder.addEventListener("click", (event) => {
      const isHandled = event.detail && event.timeStamp - releasedAt < SAME_TAP;
      if (isHandled || !(event.target instanceof HTMLButtonElement)) return;
      send("activate", keyOf(event));
      this.update(true);
    });
    this.holder.addEventListener("mousedown", (event) => {
      event.preventDefault(); // or Space would press this button again, and not play
      canvas.focus();
    });
    // Copying moves the focus while Python is running, and Python must not be called from within.
    addEventListener("focusin", (event) => queueMicrotask(() => send("focus", keyOf(event) ?? "")));
    this.holder.addEventListener("input", (event) => {
      send("replace_typed", /** @type {HTMLInputElement} */ (event.target).value);
    });
  }

  /** Fast play changes the picture on every frame, and need not pay for this. */
  updateSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(), SETTLING);
  }

  /** Returns whether a control has the program's focus ring.
   * @param {boolean} staysInside if the focused element goes, whether the focus moves to a dialog's
   * field or words, or to the board's first square */
  update(staysInside = false) {
    const json = this.read();
    if (!json) return false;
    /** @type {{dialog: string, elements: Described[]}} */
    const { dialog, elements } = JSON.parse(json);
    const hadFocus = this.holder.contains(document.activeElement);
    setOrRemove(this.holder, "role", dialog && "dialog");
    setOrRemove(this.holder, "aria-label", dialog);
    const idOf = (/** @type {Described} */ each) => `${each.role} ${each.key}`;
    const wanted = new Set(elements.map(idOf));
    for (const [id, node] of this.nodes) {
      if (!wanted.has(id) && this.nodes.delete(id)) node.remove();
    }
    for (const [at, each] of elements.entries()) {
      const node = this.nodes.get(idOf(each)) ?? document.createElement(TAGS[each.role]);
      node.dataset.key = each.key;
      describe(node, each);
      this.nodes.set(idOf(each), node);
      if (this.holder.children[at] !== node) this.holder.insertBefore(node, this.holder.children[at]);
    }
    const ringed = elements.find((each) => each.isFocused);
    if (ringed && document.activeElement?.closest("#app")) this.nodes.get(idOf(ringed))?.focus();
    else if (hadFocus && !this.holder.contains(document.activeElement)) {
      const starts = dialog ? ["input", "p"] : ["button[tabindex='-1']:not([aria-disabled])"];
      const first = staysInside && starts.map((each) => this.holder.querySelector(each)).find(Boolean);
      /** @type {HTMLElement} */ (first || this.canvas).focus();
    }
    return Boolean(ringed);
  }

  /** Returns whether the browser is to handle a key, as it does on any button or field.
   * @param {KeyboardEvent} event */
  leavesToBrowser({ key, target }) {
    if (key === "Tab") this.update();
    if (target instanceof HTMLInputElement) return key !== "Enter" && key !== "Escape";
    return key === "Tab" || (target instanceof HTMLButtonElement && (key === "Enter" || key === " "));
  }

  /** A key may have moved the program's focus ring, or taken it away. The focus follows it. */
  followKey() {
    const focused = document.activeElement;
    if (!this.holder.contains(focused)) return;
    const isRinged = this.update(focused instanceof HTMLInputElement);
    const isControl = focused instanceof HTMLButtonElement && focused.tabIndex === 0;
    if (isControl && !isRinged) this.canvas.focus();
  }
}
