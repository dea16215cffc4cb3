// This WebSocket reconnects by itself. A phone that slept may hold a socket that looks open
// and is dead, so a quiet one is pinged, and replaced if it does not answer.

const QUIET_MS = 3000;
const ANSWER_MS = 3000;
const LONGEST_PAUSE_MS = 5000;
// Fruitbowl Lite shows the pages in a frame, which offers a way to the server inside the browser.
const connect = window.frameElement?.connect ?? ((url) => new WebSocket(url));

export class Socket {
  #url;
  #listener;
  #socket = null;
  #timer = 0;
  #failures = 0;

  /** `listener` has `heard(message, isFirst)` and `lost()`. */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    addEventListener("online", () => this.#wake());
    addEventListener("pagehide", () => this.close());
    addEventListener("pageshow", (event) => event.persisted && this.#open());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#open();
  }

  /** Returns whether the message was sent. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #open() {
    this.close();
    let isFirst = true;
    this.#socket = connect(this.#url);
    this.#socket.onclose = () => this.#retry();
    this.#socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (!message.error) this.#failures = 0;
      this.#after(QUIET_MS, () => this.#ping());
      this.#listener.heard(message, isFirst);
      isFirst = false;
    };
    // A slow network gets more time with each try.
    this.#after(ANSWER_MS * Math.min(2 + this.#failures, 5), () => this.#retry());
  }

  #ping() {
    this.send({ do: "ping" });
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #retry() {
    this.close();
    this.#listener.lost();
    const pause = Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.#open());
  }

  #wake() {
    if (!this.#socket) this.#open();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#ping();
  }

  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
