// Runs the session's jobs in Web Workers. A page on file:// cannot share memory with a worker, so
// the only way to stop one is to end it. Moves have a worker of their own: the computer keeps its
// dice and its search tree there, and a cancelled evaluation must not cost it those.

import { byId } from "./dom.js";
import { load } from "./parts.js";

/** No job is silent for this long, so a worker that is has been ended by the browser. */
const LOST_AFTER_MS = 90_000;

export class Thinking {
  /** @type {Map<boolean, Worker>} */
  #workers = new Map();
  /** @type {string | undefined} */
  #job;
  #cancel = () => {};

  /**
   * @param {(answer: string) => void} onAnswer
   * @param {(why: string) => void} onFailure
   */
  constructor(onAnswer, onFailure) {
    this.source = URL.createObjectURL(new Blob([byId("thinker").textContent], { type: "text/javascript" }));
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
  async #run(job, isMove, onFailure) {
    const due = performance.now() + JSON.parse(job).pace_ms;
    /** @type {(why: string) => void} */
    const fail = (why) => {
      this.#cancel();
      onFailure(why);
    };
    let timer = setTimeout(fail, LOST_AFTER_MS, "no answer came");
    let isCancelled = false;
    this.#cancel = () => {
      isCancelled = true;
      clearTimeout(timer);
      this.#end(isMove);
    };
    try {
      const wasm = await load("thinker");
      if (isCancelled) return;
      const worker = this.#workers.get(isMove) ?? this.#start(isMove, wasm);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ?? "the worker did not start");
      };
      worker.onmessage = ({ data }) => {
        if (data.failure) return fail(data.failure);
        clearTimeout(timer);
        if (data.progress) {
          timer = setTimeout(fail, LOST_AFTER_MS, "no answer came");
          return this.onAnswer(data.progress);
        }
        worker.onerror = () => this.#end(isMove);
        timer = setTimeout(() => this.onAnswer(data.answer), due - performance.now());
        this.#cancel = () => clearTimeout(timer);
      };
      worker.postMessage(job);
    } catch (error) {
      if (!isCancelled) fail(String(error));
    }
  }

  /**
   * @param {boolean} isMove
   * @param {ArrayBuffer} wasm
   */
  #start(isMove, wasm) {
    const worker = new Worker(this.source);
    worker.postMessage(wasm);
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
