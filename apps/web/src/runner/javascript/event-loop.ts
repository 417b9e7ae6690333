interface Timer {
  time: number;
  readonly run: () => void;
  /** For a timer that repeats. */
  readonly period?: number;
}

/** Timers that keep their order but never wait, so that a program which pauses between moves still ends in time. */
export class EventLoop {
  #now = 0;
  #timers: Timer[] = [];

  add(run: () => void, delay = 0, period?: number): Timer {
    const timer = { time: this.#now + delay, run, period };
    this.#timers.push(timer);
    return timer;
  }

  remove(timer: unknown): void {
    this.#timers = this.#timers.filter((other) => other !== timer);
  }

  /** Runs timers, and the promises that they settle, until none is left or `isOver`. */
  async drain(isOver: () => boolean): Promise<void> {
    for (await promisesSettled(); !isOver(); await promisesSettled()) {
      const timer = this.#timers.sort((a, b) => a.time - b.time).shift();
      if (!timer) return;
      this.#now = timer.time;
      if (timer.period !== undefined) this.#timers.push(Object.assign(timer, { time: timer.time + timer.period }));
      timer.run();
    }
  }
}

/** Unlike `setTimeout`, a message has no least delay. */
function promisesSettled(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => (port1.onmessage = resume)).finally(() => port1.close());
}
