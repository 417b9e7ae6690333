import { isHanoiError, type SearchOptions } from '@hanoi/core';
import type { Questions, Reply, Request } from './protocol.js';

type Handlers<Asked extends Questions<Asked>> = {
  [Kind in keyof Asked]: (given: Asked[Kind][0], options: SearchOptions) => Promise<Asked[Kind][1]>;
};

/** The worker's side of `WorkerClient`. A new question cuts short the one before it. */
export function serve<Asked extends Questions<Asked>>(handlers: Handlers<Asked>): void {
  let running: AbortController | undefined;

  addEventListener('message', async ({ data: { id, kind, given } }: MessageEvent<Request>) => {
    running?.abort();
    const { signal } = (running = new AbortController());
    // Questions that queued up behind a slow one get the chance to replace this one.
    await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) return;

    const send = (reply: Reply): void => void (signal.aborted || postMessage(reply));
    try {
      const onProgress: SearchOptions['onProgress'] = (progress) => send({ id, progress });
      send({ id, answer: await handlers[kind as keyof Asked](given, { signal, onProgress }) });
    } catch (error) {
      send({
        id,
        error: isHanoiError(error) ? { code: error.code, facts: error.facts, message: error.message } : null,
      });
    }
  });
}
