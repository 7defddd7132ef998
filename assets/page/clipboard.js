// Copying a text, in the first way that the browser allows.
import { element, sentence } from "./splash.js";

/** Rejects if nothing was copied. Only the older way takes a table, or works by plain http or in
 * another site's frame.
 * @param {string} text @param {string} html */
export async function copyText(text, html) {
  if (html || !navigator.clipboard) return copyByCommand(text, html);
  return navigator.clipboard.writeText(text).catch(() => copyByCommand(text, html));
}

/** @param {string} text @param {string} html */
function copyByCommand(text, html) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = document.body.appendChild(document.createElement("textarea"));
  field.readOnly = true; // or a phone would show its keyboard
  field.value = text;
  field.select();
  field.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    if (html) event.clipboardData?.setData("text/html", html);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  if (!isCopied) throw new Error("not copied");
}

/** While the dialog is open, keys and pastes are the browser's. */
export function isCopyingByHand() {
  return element("copy").hasAttribute("open");
}

/** Shows the text, selected, for the user to copy. @param {string} text */
export function offerToCopy(text) {
  const dialog = /** @type {HTMLDialogElement} */ (element("copy"));
  const field = /** @type {HTMLTextAreaElement} */ (element("copy-text"));
  const isTouch = matchMedia("(pointer: coarse)").matches;
  element("copy-advice").textContent = sentence(isTouch ? "copy_by_touch" : "copy_by_keys");
  element("copy-close").textContent = sentence("close");
  field.value = text;
  // The tap that opened the dialog ends in a click on it, which must not deselect or close it.
  let isPressed = false;
  dialog.onpointerdown = () => (isPressed = true);
  dialog.onmousedown = () => isPressed;
  element("copy-close").onclick = (event) => void ((isPressed || !event.detail) && dialog.close());
  if (!dialog.open) dialog.showModal();
  field.focus();
  field.setSelectionRange(0, text.length);
}
