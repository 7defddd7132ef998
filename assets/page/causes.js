// Finding out why Python failed, on the main thread or in a worker. A cause needs evidence.
// The syntax here is ES5, because a browser that is too old must be able to run it.

var REPORT_WAIT = 250; // milliseconds; a browser reports a refusal a little after the error
var NEEDED = /^(inline|eval|wasm-eval|blob|data|trusted-types-sink)\b/;
var NO_MEMORY = /out of memory|MemoryError|allocation fail|(not|to) allocate/i;
var EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

/** What a policy has refused us. Our own allows all that we need. @type {string[]} */
var refusals = [];

addEventListener("securitypolicyviolation", function (event) {
  var directive = event.effectiveDirective;
  var isNeeded = NEEDED.test(event.blockedURI) && !/^(img|font|connect)|-attr$/.test(directive);
  var refusal = directive + " " + event.blockedURI.split(":")[0];
  if (event.disposition === "report" || !isNeeded || refusals.indexOf(refusal) >= 0) return;
  refusals.push(refusal);
});

function hasWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)));
  } catch (error) {
    return NO_MEMORY.test(String(error));
  }
}

export function lacksFeatures() {
  var hasExceptions = "WebAssembly" in self && "Exception" in WebAssembly;
  return !(hasExceptions && "DecompressionStream" in self && "OffscreenCanvas" in self);
}

/** Returns the name of a sentence in page.toml. @param {string} error @returns {Cause} */
function causeOf(error) {
  if (error.indexOf("DamagedFile") === 0) return "damaged";
  if (refusals.length || /Content.Security.Policy|\bCSP\b/.test(error)) return "policy";
  if (NO_MEMORY.test(error)) return "no_memory";
  if (!hasWebAssembly()) return "no_webassembly";
  // The parts have passed their checksums, so code that does not compile is too new.
  return lacksFeatures() || error.indexOf("CompileError") === 0 ? "too_old" : "unknown";
}

/** @param {unknown} error @param {(failure: Failure) => void} report */
export function diagnose(error, report) {
  var text = String(error).trim();
  setTimeout(function () {
    var cause = causeOf(text);
    var lastLine = text.slice(text.lastIndexOf("\n") + 1).slice(0, 300);
    report({ cause: cause, detail: (cause === "policy" && refusals.join(", ")) || lastLine });
  }, REPORT_WAIT);
}
