// The screen before Python runs: it says that the page is starting, or why it cannot.
// This script comes first in the file, in ES5, so it runs even when the others cannot.
import { diagnose, lacksFeatures } from "./causes.js";

/** @type {Node} */
var splashAsBuilt;
var hasFailed = false;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Returns a sentence of page.toml, by default in the language on screen.
 * @param {string} name @param {string} [language] */
export function sentence(name, language) {
  var sentences = JSON.parse(element("words").textContent || "");
  return /** @type {string} */ (sentences[language || document.documentElement.lang][name]);
}

/** The user's language is not known yet, so all are shown. @param {string[]} names */
function announce(names) {
  element("status").textContent = "";
  Object.keys(JSON.parse(element("words").textContent || "")).forEach(function (language) {
    var paragraph = element("status").appendChild(document.createElement("p"));
    paragraph.lang = language;
    names.forEach(function (name) {
      paragraph.appendChild(document.createElement("div")).textContent = sentence(name, language);
    });
  });
}

/** Returns the error for a file that is not as we built it. @param {string} evidence */
export function damagedFile(evidence) {
  var error = new Error(evidence);
  error.name = "DamagedFile";
  return error;
}

/** Only the first error is shown, since later ones follow from it. @param {unknown} error */
export function showFailure(error) {
  if (hasFailed || element("splash").hidden) return;
  hasFailed = true;
  diagnose(error, function (failure) {
    announce(["not_started", failure.cause]);
    element("error").textContent = failure.detail;
    element("splash").className = "";
  });
}

/** Puts back the first screen in a copy of the page. @param {Element} copy */
export function resetSplash(copy) {
  /** @type {Element} */ (copy.querySelector("#splash")).replaceWith(splashAsBuilt.cloneNode(true));
}

/** Until this is called, the screen says that a policy blocks our scripts. */
export function watchStart() {
  splashAsBuilt = element("splash").cloneNode(true);
  element("scripts-blocked").hidden = true;
  element("splash").className = "starting";
  announce(["loading"]);
  addEventListener("error", function (event) {
    showFailure(event.error || event.message);
  });
  addEventListener("unhandledrejection", function (event) {
    showFailure(event.reason);
  });
  document.addEventListener("readystatechange", function () {
    if (!element("end")) showFailure(damagedFile("#end"));
  });
  if (lacksFeatures()) showFailure("");
}
