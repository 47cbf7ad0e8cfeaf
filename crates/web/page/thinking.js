// Runs the session's jobs in Web Workers. A page on file:// cannot share memory with a worker, so
// the only way to stop one is to end it. Moves have a worker of their own: the computer keeps its
// dice and its search tree there, and a cancelled evaluation must not cost it those.

import { byId } from "./dom.js";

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
    if (!job) return;

    const worker = this.#workers.get(isMove) ?? this.#start(isMove);
    const due = performance.now() + JSON.parse(job).pace_ms;
    this.#cancel = () => {
      worker.onmessage = null;
      worker.terminate();
      this.#workers.delete(isMove);
    };
    worker.onmessage = ({ data }) => {
      const timer = setTimeout(() => this.onAnswer(data), due - performance.now());
      this.#cancel = () => clearTimeout(timer);
    };
    worker.postMessage(job);
  }

  /** @param {boolean} isMove */
  #start(isMove) {
    const worker = new Worker(this.source);
    worker.onerror = (event) => this.onFailure(event.message);
    worker.postMessage(this.wasm);
    this.#workers.set(isMove, worker);
    return worker;
  }
}
