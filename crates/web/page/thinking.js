// Runs the session's jobs in Web Workers. A page on file:// cannot share memory with a worker, so
// the only way to stop one is to end it. Moves have a worker of their own: the computer keeps its
// dice and its search tree there, and a cancelled evaluation must not cost it those.

import { byId } from "./dom.js";

/** No job takes this long, so a worker that does has been ended by the browser. */
const LOST_AFTER_MS = 90_000;

export class Thinking {
  /** @type {Map<boolean, Worker>} */
  #workers = new Map();
  /** @type {string | undefined} */
  #job;
  #cancel = () => {};

  /**
   * @param {ArrayBuffer} wasm
   * @param {(answer: string) => void} onAnswer
   * @param {(why: string) => void} onFailure
   */
  constructor(wasm, onAnswer, onFailure) {
    const scripts = [byId("bindings").textContent, byId("worker").textContent].join("\n");
    this.source = URL.createObjectURL(new Blob([scripts], { type: "text/javascript" }));
    this.wasm = wasm;
    this.onAnswer = onAnswer;
    this.onFailure = onFailure;
  }

  /**
   * Makes this the job in hand, unless it already is.
   * @param {string | undefined} job
   * @param {boolean} isMove
   */
  want(job, isMove) {
    if (job === this.#job) return;
    this.#cancel();
    this.#cancel = () => {};
    this.#job = job;
    // A fresh worker gets a second try before anyone is told.
    if (job) this.#run(job, isMove, () => this.#run(job, isMove, this.onFailure));
  }

  /**
   * @param {string} job
   * @param {boolean} isMove
   * @param {(why: string) => void} onFailure
   */
  #run(job, isMove, onFailure) {
    const due = performance.now() + JSON.parse(job).pace_ms;
    /** @type {(why: string) => void} */
    const fail = (why) => {
      this.#cancel();
      onFailure(why);
    };
    let timer = setTimeout(fail, LOST_AFTER_MS, "no answer came");
    this.#cancel = () => {
      clearTimeout(timer);
      this.#end(isMove);
    };
    try {
      const worker = this.#workers.get(isMove) ?? this.#start(isMove);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ?? "the worker did not start");
      };
      worker.onmessage = ({ data }) => {
        if (data.failure) return fail(data.failure);
        if (data.progress) return this.onAnswer(data.progress);
        worker.onerror = () => this.#end(isMove);
        clearTimeout(timer);
        timer = setTimeout(() => this.onAnswer(data.answer), due - performance.now());
        this.#cancel = () => clearTimeout(timer);
      };
      worker.postMessage(job);
    } catch (error) {
      clearTimeout(timer);
      timer = setTimeout(fail, 0, String(error));
    }
  }

  /** @param {boolean} isMove */
  #start(isMove) {
    const worker = new Worker(this.source);
    worker.postMessage(this.wasm);
    this.#workers.set(isMove, worker);
    return worker;
  }

  /** @param {boolean} isMove */
  #end(isMove) {
    const worker = this.#workers.get(isMove);
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    this.#workers.delete(isMove);
  }
}
