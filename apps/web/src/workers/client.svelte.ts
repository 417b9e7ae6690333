import { HanoiError, type Progress } from '@hanoi/core';
import type { Questions, Reply, Request } from './protocol.js';

/** Puts questions to a worker, so that no search holds up the page. The worker starts at the first question. */
export class WorkerClient<Asked extends Questions<Asked>> {
  /** Null unless a search is under way. */
  progress = $state.raw<Progress | null>(null);

  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #id = 0;
  #pending: { resolve: (answer: unknown) => void; reject: (error: Error) => void } | undefined;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Only the latest question is answered: the promise of an earlier one never settles. */
  ask<Kind extends keyof Asked & string>(kind: Kind, given: Asked[Kind][0]): Promise<Asked[Kind][1]> {
    this.#worker ??= this.#connect();
    this.#worker.postMessage({ id: ++this.#id, kind, given } satisfies Request);
    return new Promise((resolve, reject) => (this.#pending = { resolve, reject }));
  }

  /** Ends the worker, and rejects the open question: by default with an `AbortError`. */
  stop(reason: Error = new DOMException('Cancelled', 'AbortError')): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#id++;
    this.progress = null;
    this.#pending?.reject(reason);
  }

  /** Ends the worker, and leaves the open question unsettled. */
  close(): void {
    this.#pending = undefined;
    this.stop();
  }

  #connect(): Worker {
    const worker = this.#start();
    const crash = new Error('The worker failed');
    worker.onerror = () => this.stop(crash);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.id !== this.#id) return;
      this.progress = 'progress' in data ? data.progress : null;
      if ('answer' in data) this.#pending?.resolve(data.answer);
      if ('error' in data) {
        const { error } = data;
        this.#pending?.reject(error ? new HanoiError(error.code, error.facts, error.message) : crash);
      }
    };
    return worker;
  }
}
