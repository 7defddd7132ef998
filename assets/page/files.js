// Files and the settings. None of them leaves this computer.
import { painterOf } from "./painter.js";
import { resetSplash } from "./splash.js";

const SETTINGS = "nqueens-viz settings";
const ATTEMPT = "nqueens-viz practice ";
const THIS_TAB = Math.random().toString(36).slice(2); // so that no tab writes over another's work
const KEPT_FOR = 60_000; // milliseconds, for the browser to read a download

/** The files opened last, and the programs, which may import each other. @type {Files} */
export const opened = new Map();

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

/** @param {string} name @param {string} frame */
export function photograph(name, frame) {
  const canvas = document.createElement("canvas");
  painterOf(canvas)(frame);
  canvas.toBlob((picture) => picture && download(name, picture));
}

/** Returns a copy of the page that holds these lessons, and no task, so it opens on the first.
 * @param {Element} page as it was before Python ran @param {string} lessons as JSON */
export function withLessons(page, lessons) {
  const copy = /** @type {Element} */ (page.cloneNode(true));
  for (const [id, json] of Object.entries({ lessons, task: '""' })) {
    const holder = /** @type {Element} */ (copy.querySelector(`#${id}`));
    holder.textContent = json.replaceAll("<", "\\u003c"); // or a text could end its element
  }
  resetSplash(copy);
  return new Blob(["<!doctype html>\n", copy.outerHTML], { type: "text/html" });
}

/** Each is read at once, since a browser cannot read a file again once it has changed.
 * @param {File[]} files @param {Send} send */
export async function openFiles(files, send) {
  for (const file of files) {
    if (file.size > send("largest_file")) return send("refused", "size", file.name);
    try {
      opened.set(file.name, await file.arrayBuffer());
    } catch {
      return send("refused", "read", file.name);
    }
  }
  const names = files.map((file) => file.name);
  if (!names.length) return;
  for (const name of opened.keys()) {
    if (!names.includes(name) && !/\.(pyw?|ipynb)$/i.test(name)) opened.delete(name);
  }
  send("drop", ...names);
}

export function keptSettings() {
  try {
    return localStorage.getItem(SETTINGS) ?? "";
  } catch {
    return ""; // the browser keeps nothing for this page
  }
}

export function keptAttempts() {
  try {
    const kept = Object.entries(localStorage).filter(([name]) => name.startsWith(ATTEMPT));
    return JSON.stringify(Object.fromEntries(kept));
  } catch {
    return "{}";
  }
}

/** @param {string} name @param {string} attempt */
export async function keepAttempt(name, attempt) {
  localStorage.setItem(`${ATTEMPT}${name}-${THIS_TAB}`, attempt);
}

/** @param {string} settings */
export async function keepSettings(settings) {
  localStorage.setItem(SETTINGS, settings);
}
