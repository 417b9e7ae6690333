const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const cleanUps = new Set<() => void>();

/** Set while some work wants to hear of an interrupt and end by itself. Its reason is the signal. */
let grace: AbortController | undefined;

function interrupt(signal: NodeJS.Signals): void {
  if (grace && !grace.signal.aborted) return grace.abort(signal);
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  for (const each of signals) process.off(each, interrupt);
  // Dying of the signal itself tells the shell that this was an interrupt.
  process.kill(process.pid, signal);
}

/** Runs `work`, and then `cleanUp`, even if the work fails or Ctrl-C ends it. */
export async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  if (cleanUps.size === 0) for (const signal of signals) process.on(signal, interrupt);
  cleanUps.add(cleanUp);
  try {
    return await work();
  } finally {
    cleanUps.delete(cleanUp);
    cleanUp();
    if (cleanUps.size === 0) for (const signal of signals) process.off(signal, interrupt);
  }
}

/** Tells `work` of the first Ctrl-C, and lets it save what it has before the command dies. A second does not wait. */
export async function withTimeToSave<Result>(work: (interrupted: AbortSignal) => Promise<Result>): Promise<Result> {
  const { signal } = (grace = new AbortController());
  try {
    return await withCleanUp(
      () => (grace = undefined),
      () => work(signal),
    );
  } finally {
    if (signal.aborted) interrupt(signal.reason);
  }
}
