// The worker's own engine, on rewritten code. A worker serves one run, so its globals are the program's to spoil.

import { serve } from '../../workers/serve.js';
import { Recorder } from '../recorder.js';
import type { InterpreterQuestions } from '../run.js';
import { EventLoop } from './event-loop.js';
import { globalsFor, MissingModule } from './globals.js';
import { instrument, recorderName } from './instrument.js';

const realTimeout = setTimeout;

serve<InterpreterQuestions>({
  async start() {},

  async run(request) {
    const [recorder, loop] = [new Recorder(request.mostBytes), new EventLoop()];

    function crash(error: unknown): void {
      // Engines word a stack differently, but each gives the script's name and then the line.
      const lines = [...((error as Error)?.stack ?? '').matchAll(/your-code:(\d+)/g)].map(([, line]) => Number(line));
      recorder.fail({ kind: error instanceof MissingModule ? 'unsupported' : 'crash', message: String(error) }, lines);
    }

    Object.assign(globalThis, globalsFor(request, recorder, loop), { [recorderName]: recorder });
    globalThis.onunhandledrejection = (event) => {
      event.preventDefault();
      crash(event.reason);
    };
    try {
      globalThis.eval(`(async () => {${instrument(request.files[0].text)}\n})()\n//# sourceURL=your-code`).catch(crash);
    } catch (error) {
      const line = (error as { loc?: { line: number } }).loc?.line;
      recorder.fail({ kind: 'syntax', line, message: String(error).replace(/ \(\d+:\d+\)$/, '') });
    }
    await loop.drain(() => recorder.status !== null).catch(crash);
    // The browser tells of a rejected promise a moment later.
    await new Promise((resume) => realTimeout(resume, 1));
    return recorder.result();
  },
});
