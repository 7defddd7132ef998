// Starting and ending the workers. output/page/workers.py decides what each one does.
import { element, opened } from "./files.js";
import { addressOf } from "./runtime.js";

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
      worker.onerror = (error) => this.hear(number, { error: error.message });
      worker.postMessage({ setup: this.setup });
      this.workers.set(number, worker);
    }
    return worker;
  }

  /** @param {number} number @param {Uint8Array} job @param {boolean} needsFiles */
  start(number, job, needsFiles) {
    this.busy.add(number);
    this.ready(number).postMessage({ job, files: needsFiles ? opened : new Map() });
  }

  /** @param {number} number */
  stop(number) {
    const worker = this.workers.get(number);
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    this.workers.delete(number);
    this.busy.delete(number);
  }

  /** @param {number} number @param {{fraction?: number, outcome?: Uint8Array, error?: string}} news */
  hear(number, { fraction, outcome, error }) {
    if (fraction !== undefined) return this.send("advanced", number, fraction);
    const wasBusy = this.busy.delete(number);
    if (outcome) return this.send("finished", number, outcome);
    this.stop(number);
    if (wasBusy) this.send("died", number, String(error));
  }
}
