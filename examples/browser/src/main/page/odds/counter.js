"use strict";

/** Has a worker do a long count, so that the page goes on answering. Only the latest question is answered. */
class Counter {
  static PATIENCE_SECONDS = 60;
  /** Browsers give no worker to a page that is opened as a file. */
  static IS_POSSIBLE = location.protocol !== "file:";
  worker = null;
  timer = null;

  /** Gives the worker's answer, or `{ failure }` in words. */
  ask(question) {
    this.forget();
    if (!Counter.IS_POSSIBLE) return Promise.resolve({ failure: "A longer count needs the page to come from a web server." });
    this.worker ??= new Worker("odds/worker.js");
    return new Promise((resolve) => {
      const fail = (failure) => {
        this.forget();
        resolve({ failure });
      };
      this.timer = setTimeout(fail, Counter.PATIENCE_SECONDS * 1000, `The count was stopped after ${Counter.PATIENCE_SECONDS} seconds.`);
      this.worker.onerror = ({ message = "its script could not be loaded" }) => fail(`The count failed: ${message}.`);
      this.worker.onmessage = ({ data }) => {
        clearTimeout(this.timer);
        this.timer = null;
        resolve(JSON.parse(data));
      };
      this.worker.postMessage(question);
    });
  }

  /** A count cannot be interrupted, so one that is still running goes with its worker. */
  forget() {
    if (this.timer === null) return;
    clearTimeout(this.timer);
    this.worker.onmessage = null;
    // A worker that is stopped while it loads reports that as an error.
    this.worker.onerror = (error) => error.preventDefault();
    this.worker.terminate();
    this.worker = this.timer = null;
  }
}
