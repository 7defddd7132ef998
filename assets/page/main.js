// The page: it starts Python, and stands between the browser and frontends/web/loop.py.
import { copyText, offerToCopy } from "./clipboard.js";
import { Elements } from "./elements.js";
import { download, keepSettings, keptSettings } from "./files.js";
import { keepAttempt, keptAttempts, photograph, withLessons } from "./files.js";
import { loadFonts, measurer } from "./fonts.js";
import { followDialog, keepPlace, keptPlace, listenForBack } from "./history.js";
import { listen } from "./input.js";
import { painterOf } from "./painter.js";
import { unpacked } from "./parts.js";
import { bytesOf, forPython, readSite, startPython } from "./runtime.js";
import { element, showFailure } from "./splash.js";
import { Workers } from "./workers.js";

const BUSY_WAIT = 250; // milliseconds between looks at the workers
const SPARE_WORKER_AFTER = 1500; // milliseconds; then the first job need not wait for one

const asBuilt = /** @type {Element} */ (document.documentElement.cloneNode(true));
const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
/** @type {any} */
let loop;
/** @type {Pyodide} */
let python;
/** @type {Workers} */
let workers;
/** @type {Elements | undefined} */
let elements;
let [isFrameDue, hasNews] = [false, false];

/** @type {Send} */
function send(method, ...values) {
  hasNews = true;
  askForFrame();
  const given = values.map((each) => (each instanceof Uint8Array ? forPython(python, each) : each));
  return loop[method](...given);
}

function askForFrame() {
  if (!isFrameDue) requestAnimationFrame(frame);
  isFrameDue = true;
}

/** @param {number} now */
function frame(now) {
  const isForced = hasNews;
  isFrameDue = hasNews = false;
  if (loop.frame(now / 1000, isForced)) askForFrame();
}

/** @param {HTMLElement | Document} where @param {"textContent" | "title" | "lang"} field @param {string} text */
function setIfNew(where, field, text) {
  if (Reflect.get(where, field) !== text) Reflect.set(where, field, text);
}

/** See frontends/web/browser.py. */
const browser = {
  measure: measurer(
    /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d")),
  ),
  paint: painterOf(canvas),
  /** @param {string} title @param {string} language @param {string} sentence
   * @param {string} notice @param {boolean} isBusy */
  show(title, language, sentence, notice, isBusy) {
    setIfNew(document, "title", title);
    setIfNew(document.documentElement, "lang", language);
    element("sentence").ariaBusy = String(isBusy);
    setIfNew(element("sentence"), "textContent", sentence);
    setIfNew(element("notice"), "textContent", notice);
    elements?.updateSoon();
  },
  follow_dialog: followDialog,
  /** An iPhone has no full screen, and the page then stays as it is. @param {boolean} isWanted */
  fill(isWanted) {
    if (isWanted) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  },
  /** @param {string} text @param {string} html */
  copy(text, html) {
    copyText(text, html).catch(() => {
      send("refused", "copy", text);
      offerToCopy(text);
    });
  },
  paste() {
    const reading = navigator.clipboard?.readText() ?? Promise.reject();
    reading.then((text) => send("paste", text), () => send("refused", "paste", ""));
  },
  choose: () => element("chooser").click(),
  /** @param {string} settings */
  remember: (settings) => void keepSettings(settings).catch(() => send("refused", "remember", "")),
  attempts: keptAttempts,
  /** @param {string} name @param {string} attempt */
  keep: (name, attempt) => void keepAttempt(name, attempt).catch(() => send("refused", "keep", "")),
  keep_place: keepPlace,
  /** @param {string} question @param {string} typed */
  ask: (question, typed) => prompt(question, typed) ?? "",
  /** @param {string} name @param {unknown} data */
  save: (name, data) => download(name, new Blob([bytesOf(data)])),
  photograph,
  /** @param {string} name @param {string} lessons */
  duplicate: (name, lessons) => download(name, withLessons(asBuilt, lessons)),
  /** @param {number} number @param {unknown} job @param {boolean} needsFiles */
  start: (number, job, needsFiles) => workers.start(number, bytesOf(job), needsFiles),
  /** @param {number} number */
  stop: (number) => workers.stop(number),
};

function fit() {
  const { width, height } = canvas.getBoundingClientRect();
  const density = devicePixelRatio;
  const pixels = [width, height].map((side) => Math.max(1, Math.round(side * density)));
  send("resize", ...pixels, density);
  elements?.updateSoon();
}

/** A window may move to a screen of another density, and keep its size. */
function followDensity() {
  fit();
  const same = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  same.addEventListener("change", followDensity, { once: true });
}

async function main() {
  if (getComputedStyle(canvas).position !== "fixed") throw new Error("The styles were not applied.");
  const holders = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-part]")]);
  const parts = Object.fromEntries(holders.map((each) => [each.dataset.part, unpacked(each)]));
  const fonts = JSON.parse(element("fonts").textContent ?? "");
  const site = parts.site.then(readSite);
  [python] = await Promise.all([
    startPython(parts, site),
    site.then((/** @type {Site} */ files) => loadFonts(document.fonts, fonts, files)),
  ]);
  const settled = Object.keys(parts).map(async (name) => [name, await parts[name]]);
  workers = new Workers(Object.fromEntries(await Promise.all(settled)), fonts, send);
  const facts = {
    address: location.href.split("#")[0],
    fragment: location.hash.slice(1),
    language: navigator.language,
    touch: matchMedia("(pointer: coarse)").matches,
    settings: keptSettings(),
    place: keptPlace(),
    task: JSON.parse(element("task").textContent ?? ""),
    lessons: JSON.parse(element("lessons").textContent ?? ""),
  };
  python.runPython("import gc; gc.disable()"); // nothing that a start makes is garbage
  const { state_at } = python.pyimport("nqueens_viz.cli.window");
  loop = python.pyimport("nqueens_viz.frontends.web.loop").Loop(browser, state_at, JSON.stringify(facts));
  followDensity();
  frame(performance.now());
  python.runPython("gc.freeze(); gc.set_threshold(10_000); gc.enable()");
  element("splash").hidden = true;
  canvas.focus();
  elements = new Elements(canvas, send, () => loop.accessible());
  elements.updateSoon();
  listen(element("app"), elements, send);
  listenForBack(() => send("close_dialog"));
  addEventListener("resize", fit);
  addEventListener("hashchange", () => send("visit", location.hash.slice(1)));
  for (const name of ["storage", "pageshow"]) addEventListener(name, () => send("record_changed"));
  addEventListener("fullscreenchange", () => document.fullscreenElement || send("left_fullscreen"));
  setInterval(() => workers.busy.size && askForFrame(), BUSY_WAIT);
  setTimeout(() => workers.ready(0), SPARE_WORKER_AFTER);
  const queens = { python, loop, readyAt: performance.now() };
  Object.assign(globalThis, { queens }); // for the tests, and for the curious
}

main().catch((error) => {
  showFailure(error);
  throw error;
});
