// Keeps the site on the device, and changes to a newer build when nobody would notice.

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #isOutdated = false;

  /** @param {() => boolean} isAtRest */
  constructor(isAtRest) {
    this.isAtRest = isAtRest;
  }

  /** Plain HTTP and private windows have no service workers, and do without. */
  async start() {
    const container = navigator.serviceWorker;
    const registration = (this.#registration = await container?.register("service.js").catch(() => undefined));
    if (!registration) return;
    let hasBuild = Boolean(container.controller);
    container.oncontrollerchange = () => {
      [this.#isOutdated, hasBuild] = [hasBuild, true];
      this.takeIfSafe();
    };
    registration.onupdatefound = () => registration.installing?.addEventListener("statechange", () => this.takeIfSafe());
    registration.onupdatefound(new Event("updatefound"));
    // An installed app may never be loaded again, but only brought back.
    addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    this.takeIfSafe();
  }

  takeIfSafe() {
    if (!this.isAtRest()) return;
    if (this.#isOutdated) location.reload();
    else this.#registration?.waiting?.postMessage("take over");
  }
}
