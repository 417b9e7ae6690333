// Real CPython, by Pyodide.

import type { PyodideInterface } from 'pyodide';
import { serve } from '../../workers/serve.js';
import { Recorder } from '../recorder.js';
import type { InterpreterQuestions } from '../run.js';
import { fetchPyodide } from './fetch-pyodide.js';
import harness from './harness.py?raw';

let pyodide: PyodideInterface;
/** The harness's `run`. Lists and records cross as JSON, which leaves no proxies to free. */
let runScript: ((request: string, tell: unknown, turn: unknown) => void) | undefined;

serve<InterpreterQuestions>({
  async start(folder, options) {
    pyodide ??= await fetchPyodide(folder, options);
    runScript ??= pyodide.runPython(`${harness}\nrun`);
  },

  async run(request) {
    const recorder = new Recorder(request.mostBytes);
    const writerTo = (stream: 'printed' | 'errors', decoder = new TextDecoder()): object => ({
      write(bytes: Uint8Array): number {
        recorder.write(stream, decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    });
    const unread = [new TextEncoder().encode(request.input)];
    pyodide.setStdin({ stdin: () => unread.pop() });
    pyodide.setStdout(writerTo('printed'));
    pyodide.setStderr(writerTo('errors'));
    runScript?.(
      JSON.stringify(request),
      (method: 'move' | 'enter' | 'leave' | 'exit' | 'fail', args: string) =>
        Reflect.apply(recorder[method], recorder, JSON.parse(args)),
      (line: number) => recorder.turn(line),
    );
    return recorder.result();
  },
});
