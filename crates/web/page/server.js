// The socket to the server that the page came from, if it came from one. It is open only for a live game.

/** The server adds this to the page. It holds the server's address on the local network, if it has one. */
const SERVER = document.querySelector("meta[name=server]")?.getAttribute("content");
/** The server says something every ten seconds. */
const SILENCE_MS = 25_000;
/** Watchers of a game that has gone must not use up their school's wrong codes. */
const RETRY_MS = { first: 250, longest: 5000, whenRefused: 120_000 };

export const newSecret = () => (SERVER === undefined ? undefined : crypto.getRandomValues(new BigUint64Array(2)).join(""));

/** For links. The computer that serves a room may have the page at an address that is only its own. */
export const pageAddress = () => (["localhost", "127.0.0.1"].includes(location.hostname) && SERVER) || location.href.split("#")[0];

export class Server {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {string | undefined} */
  #call;
  #seat = "";
  #retryMs = RETRY_MS.first;
  #timer = 0;

  /** @param {(news: string | undefined) => void} onNews none when the connection is lost */
  constructor(onNews) {
    this.onNews = onNews;
    // A phone that was locked may hold a socket that died meanwhile.
    for (const event of ["visibilitychange", "online"]) addEventListener(event, () => document.hidden || this.#connect());
    addEventListener("offline", () => this.#socket && this.#lose(false));
  }

  /** @param {string | undefined} call what the server should know now */
  want(call) {
    if (call === this.#call) return;
    const { code, key } = JSON.parse(call ?? "{}");
    const isSameSeat = this.#seat === code + key;
    [this.#call, this.#seat] = [call, code + key];
    if (!call || !isSameSeat) this.#connect();
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(call);
  }

  #connect() {
    this.#close();
    if (!this.#call) return;
    // A proxy can route by the code.
    const address = new URL(`live?game=${JSON.parse(this.#call).code}`, location.href);
    const socket = (this.#socket = new WebSocket(address.href.replace("http", "ws")));
    socket.onopen = () => socket.send(this.#call ?? "");
    socket.onclose = () => this.#lose(false);
    socket.onmessage = ({ data }) => {
      this.#expect();
      if (!data) return;
      if ("Err" in JSON.parse(data)) this.#lose(true);
      else this.#retryMs = RETRY_MS.first;
      this.onNews(data);
    };
    this.#expect();
  }

  #expect() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(false), SILENCE_MS);
  }

  /**
   * Pages that lost one server together come back at different times. A hidden one waits to be seen.
   * @param {boolean} isRefused
   */
  #lose(isRefused) {
    this.#close();
    this.#retryMs = Math.min(2 * this.#retryMs, isRefused ? RETRY_MS.whenRefused : RETRY_MS.longest);
    this.#timer = setTimeout(() => document.hidden || this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    if (!isRefused) this.onNews(undefined);
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = undefined;
  }
}
