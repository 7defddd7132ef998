// Starting and ending the workers. frontends/web/workers.py decides what each one does.
import { diagnose } from "./causes.js";
import { opened } from "./files.js";
import { addressOf } from "./runtime.js";
import { element, sentence } from "./splash.js";

export class Workers {
  /** @param {Parts} parts @param {Record<string, string>} fonts @param {Send} send */
  constructor(parts, fonts, send) {
    const script = element("worker").textContent ?? "";
    this.setup = { parts, fonts, script };
    this.address = addressOf(script);
    this.send = send;
    /** @type {Map<number, Worker>} */
    this.workers = new Map();
    /** @type {Set<number>} */
    this.busy = new Set();
  }

  /** @param {number} number */
  ready(number) {
    let worker = this.workers.get(number);
    if (!worker) {
      worker = new Worker(this.address);
      worker.onmessage = ({ data }) => this.hear(number, data);
      worker.onerror = (error) => this.fail(number, error.message ?? "");
      worker.postMessage({ setup: this.setup });
      this.workers.set(number, worker);
    }
    return worker;
  }

  /** @param {number} number @param {Uint8Array} job @param {boolean} needsFiles */
  start(number, job, needsFiles) {
    this.busy.add(number);
    try {
      this.ready(number).postMessage({ job, files: needsFiles ? opened : new Map() });
    } catch (error) {
      this.fail(number, error);
    }
  }

  /** Reports the cause, unless the worker is stopped meanwhile.
   * @param {number} number @param {unknown} error */
  fail(number, error) {
    const worker = this.workers.get(number);
    diagnose(error, (failure) => {
      if (this.workers.get(number) === worker) this.hear(number, { failure });
    });
  }

  /** @param {number} number */
  stop(number) {
    const worker = this.workers.get(number);
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    this.workers.delete(number);
    this.busy.delete(number);
  }

  /** @param {number} number @param {{fraction?: number, outcome?: Uint8Array, failure?: Failure}} news */
  hear(number, { fraction, outcome, failure }) {
    if (fraction !== undefined) return this.send("advanced", number, fraction);
    const wasBusy = this.busy.delete(number);
    if (outcome) return this.send("finished", number, outcome);
    this.stop(number);
    if (!wasBusy || !failure) return;
    const detail = failure.detail && ` (${failure.detail})`;
    this.send("died", number, sentence(failure.cause) + detail);
  }
}
