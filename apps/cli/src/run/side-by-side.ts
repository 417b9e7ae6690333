import { availableParallelism } from 'node:os';

/**
 * Works on as many items at once as there are processors, and gives the results in order. Once `interrupted`, it gives
 * those that had finished. After a failure, the rest are abandoned.
 */
export async function* sideBySide<Item, Result>(
  items: readonly Item[],
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
  interrupted: AbortSignal,
): AsyncGenerator<Result> {
  const over = new AbortController();
  const signal = AbortSignal.any([interrupted, over.signal]);
  const begun: Promise<Result>[] = [];
  const waiting = items.values();
  const beginNext = (): void => {
    const next = waiting.next();
    if (next.done || signal.aborted) return;
    const result = work(next.value, signal);
    begun.push(result);
    result.then(beginNext, () => {});
  };
  Array.from({ length: availableParallelism() }, beginNext);
  try {
    for (let result; (result = begun.shift());) {
      const [outcome] = await Promise.allSettled([result]);
      if (outcome.status === 'fulfilled') yield outcome.value;
      else if (!interrupted.aborted) throw outcome.reason;
    }
  } finally {
    over.abort();
    await Promise.allSettled(begun);
  }
}
