import type { Progress } from '@hanoi/core';
import type { RunRequest } from '@hanoi/sim/programs';
import { version } from 'pyodide/package.json';
import { WorkerClient } from '../workers/client.svelte.js';
// The workers come with the page as text, so starting one for each run fetches nothing.
import JavaScriptWorker from './javascript/javascript.worker.js?worker&inline';
import PythonWorker from './python/python.worker.js?worker&inline';
import { Recorder } from './recorder.js';
import { type InterpreterQuestions, type RunLanguage, runLimits, type TracedRun } from './run.js';

/** The site as a single file comes without Python, which is many times its size. */
export const hasPython = import.meta.env.MODE !== 'file';

/** The interpreter could not be fetched or started. The next run tries again. */
export class NotStarted extends Error {}

const workers: Record<RunLanguage, WorkerClient<InterpreterQuestions>> = {
  py: new WorkerClient(() => new PythonWorker()),
  js: new WorkerClient(() => new JavaScriptWorker()),
};

/** The bytes of Python that have come, until it has started. */
export const pythonProgress = (): Progress | null => workers.py.progress;

/** Runs a program once, as `python3` or `node` would. Rejects with `NotStarted`, or with the signal's reason. */
export async function runIn(language: RunLanguage, request: RunRequest, signal: AbortSignal): Promise<TracedRun> {
  signal.throwIfAborted();
  const worker = workers[language];
  const stop = (): void => worker.stop();
  signal.addEventListener('abort', stop);
  let clock: ReturnType<typeof setTimeout> | undefined;
  try {
    await worker.ask('start', new URL(`pyodide-${version}/`, location.href).href);
    // The recorder halts most endless code, and knows its line. The clock is for the rest.
    clock = setTimeout(stop, runLimits.seconds * 1000);
    return await worker.ask('run', request);
  } catch (error) {
    // An interpreter that has itself failed cannot be used again.
    worker.close();
    signal.throwIfAborted();
    if (clock === undefined) throw new NotStarted();
    if ((error as Error).name !== 'AbortError') throw error;
    const recorder = new Recorder(0);
    recorder.fail({ kind: 'timed-out' });
    return recorder.result();
  } finally {
    clearTimeout(clock);
    signal.removeEventListener('abort', stop);
    // Python takes seconds to start, so it tidies itself. JavaScript's worker goes, with whatever the code left in it.
    if (language === 'js') worker.close();
  }
}
