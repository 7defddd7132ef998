// A worker does the page's jobs, one at a time; or it runs one student's program, and is ended.
import { diagnose } from "./causes.js";
import { loadFonts, measurer } from "./fonts.js";
import { FILES, addressOf, bytesOf, forPython, readSite, startPython } from "./runtime.js";

const REPORT_EVERY = 100; // milliseconds
const [OUT_OF_TIME, OUT_OF_MEMORY] = [2, 15]; // the signals in runs/own/in_browser.py
const RUNNING_SHARE = 0.9; // of a job's progress

/** @type {Setup} */
let setup;
/** @type {Promise<Pyodide>} */
let started;
let reportedAt = 0;

/** @param {boolean} doesJobs */
async function start(doesJobs) {
  // A module cannot be a worker of a page on disk, and this is how Pyodide tells that we are none.
  Object.assign(globalThis, { importScripts: undefined });
  const site = readSite(await setup.parts.site);
  const python = await startPython(setup.parts, site);
  if (doesJobs) python.pyimport("nqueens_viz.frontends.web.worker");
  if (doesJobs) await loadFonts(Reflect.get(self, "fonts"), setup.fonts, site);
  return python;
}

/** @param {Pyodide} python @param {Files} files */
function takeFiles(python, files) {
  for (const [name, content] of files) {
    python.FS.writeFile(`${FILES}/${name}`, new Uint8Array(content), { canOwn: true });
  }
}

/** @param {number} fraction */
function report(fraction) {
  if (performance.now() - reportedAt < REPORT_EVERY) return;
  reportedAt = performance.now();
  postMessage({ fraction });
}

/** @param {Uint8Array} job @param {Files} files */
async function doJob(job, files) {
  const python = await started;
  takeFiles(python, files);
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  Object.assign(globalThis, { measure: context && measurer(context) });
  const jobs = python.pyimport("nqueens_viz.frontends.web.worker");
  for (;;) {
    const reply = jobs.work(forPython(python, job), report);
    const [data, seconds, grace, memory] = reply.toJs();
    reply.destroy();
    if (!seconds) return postMessage({ outcome: data }, { transfer: [data.buffer] });
    const { remains, failure } = await haveRun({ order: data, seconds, memory, files }, grace);
    if (failure?.cause === "policy") return postMessage({ failure });
    const programs = python.pyimport("nqueens_viz.features.student_program.running.in_browser");
    if (remains) programs.deliver(forPython(python, remains));
    else programs.deliver_nothing(failure ? "died" : "time", failure?.detail ?? "");
  }
}

/** @param {Program} program @param {number} grace @returns {Promise<ProgramNews>} */
async function haveRun(program, grace) {
  const child = new Worker(addressOf(setup.script));
  let clock = 0;
  const news = await new Promise((resolve) => {
    child.onerror = (error) => diagnose(error.message ?? "", (failure) => resolve({ failure }));
    child.onmessage = ({ data }) => {
      if (!data.hasBegun) return resolve(data);
      const began = performance.now();
      clock = setInterval(() => {
        const seconds = (performance.now() - began) / 1000;
        report(RUNNING_SHARE * Math.min(seconds / program.seconds, 1));
        if (seconds > program.seconds + grace) resolve({});
      }, 2 * REPORT_EVERY);
    };
    child.postMessage({ setup, program });
  });
  clearInterval(clock);
  child.terminate();
  return news;
}

/** @param {Program} program */
async function runProgram({ order, seconds, memory, files }) {
  const python = await started;
  takeFiles(python, files);
  // A bare stand-in for the package skips its slow imports.
  python.runPython(`
import sys, types
sys.modules["nqueens_viz"] = types.ModuleType("nqueens_viz")
sys.modules["nqueens_viz"].__path__ = ["/site/nqueens_viz"]`);
  const { main } = python.pyimport("nqueens_viz.features.student_program.running.in_browser");
  postMessage({ hasBegun: true });
  const deadline = performance.now() + 1000 * seconds;
  // Python looks here for a signal now and then, so this is the program's clock.
  let signal = 0;
  python.setInterruptBuffer({
    get 0() {
      if (signal) return 0; // a second would interrupt the handling of the first
      if (performance.now() > deadline) signal = OUT_OF_TIME;
      if (python._module.HEAP8.length > memory) signal = OUT_OF_MEMORY;
      return signal;
    },
    set 0(_cleared) {},
  });
  const handBack = (/** @type {unknown} */ remains) => postMessage({ remains: bytesOf(remains) });
  main(forPython(python, order), handBack);
}

onmessage = async ({ data }) => {
  try {
    if (data.setup) {
      setup = data.setup;
      started = start(!data.program);
    }
    if (data.program) await runProgram(data.program);
    if (data.job) await doJob(data.job, data.files);
  } catch (error) {
    diagnose(error, (failure) => postMessage({ failure }));
  }
};
