// The parts of Node and of a browser's window with which a beginner's program reads and prints.

import type { RunRequest } from '@hanoi/sim/programs';
import util from 'node-inspect-extracted';
import type { Recorder } from '../recorder.js';
import type { EventLoop } from './event-loop.js';

type Listener = (text?: string) => void;

export class MissingModule extends Error {}

/** The global variables that a program sees, by name. */
export function globalsFor({ files, input, args }: RunRequest, recorder: Recorder, loop: EventLoop): object {
  const nothing = (): void => {};
  const print = (text: unknown): void => recorder.write('printed', String(text));
  const log = (...values: unknown[]): void => print(`${util.format(...values)}\n`);
  const writeHtml = (...html: unknown[]): void => log(html.join('').replace(/<(br|\/p|\/li|\/div)\s*\/?>/gi, '\n'));
  const unread = input.match(/.*\n/g) ?? [];
  const readLine = (): string | null => unread.shift()?.slice(0, -1) ?? null;
  const readAll = (): string | null => unread.splice(0).join('') || null;

  /** Standard input, whole or by lines: as events, as answers to questions, and as something to loop over. */
  function stream(read: () => string | null, ask: (prompt: string) => void = nothing): object {
    function* pieces(): Generator<string> {
      for (let piece = read(); piece !== null; piece = read()) yield piece;
    }
    const self = {
      on(event: string, listener: Listener, most = Infinity) {
        if (event === 'line' || event === 'data')
          loop.add(() => {
            for (const piece of pieces()) if (most-- > 0) listener(piece);
          });
        if (event === 'readable') loop.add(listener);
        if (event === 'close' || event === 'end') loop.add(listener, 1);
        return self;
      },
      once: (event: string, listener: Listener) => self.on(event, listener, 1),
      /** At the end of the input, as in Node, the answer never comes. */
      question(prompt: string, listener?: Listener) {
        ask(prompt);
        return new Promise<string>((answer) => loop.add(() => unread.length > 0 && (listener ?? answer)(read() ?? '')));
      },
      async *[Symbol.asyncIterator]() {
        yield* pieces();
      },
      read,
      fd: 0,
      ...Object.fromEntries(
        ['close', 'pause', 'resume', 'setEncoding', 'setPrompt', 'prompt'].map((name) => [name, nothing]),
      ),
    };
    return self;
  }

  const process = {
    stdin: stream(readAll),
    stdout: { write: print },
    stderr: { write: nothing },
    env: {},
    argv: ['node', files[0].name, ...args],
    nextTick: queueMicrotask.bind(globalThis),
    on: nothing,
    exit(status = 0) {
      recorder.exit(status);
      throw new Error('Exited');
    },
  };
  const readline = {
    createInterface: (given?: { output?: unknown }) => stream(readLine, given?.output ? print : nothing),
  };
  const modules: Record<string, unknown> = {
    process,
    util,
    os: { EOL: '\n' },
    perf_hooks: { performance },
    fs: { readFileSync: () => readAll() ?? '', writeSync: (_: number, text: string) => print(text) },
    readline: { ...readline, promises: readline },
    'readline/promises': readline,
    'readline-sync': { question: readLine, questionInt: () => Number(readLine()) },
    'prompt-sync': () => readLine,
  };
  const module = { exports: {} };

  function require(name: string): unknown {
    const found = modules[name.replace(/^node:/, '')];
    if (!found) throw new MissingModule(`Cannot find module '${name}'`);
    return found;
  }

  return {
    move: (...given: unknown[]) => recorder.move(given),
    console: { ...Object.fromEntries(Object.keys(console).map((name) => [name, nothing])), log, info: log, debug: log },
    prompt: readLine,
    alert: log,
    document: { write: writeHtml, writeln: writeHtml },
    setTimeout: (run: (...given: unknown[]) => void, delay?: number, ...given: unknown[]) =>
      loop.add(() => run(...given), delay),
    setImmediate: (run: () => void) => loop.add(run),
    setInterval: (run: () => void, period = 0) => loop.add(run, period, period),
    clearTimeout: (timer: unknown) => loop.remove(timer),
    clearInterval: (timer: unknown) => loop.remove(timer),
    global: globalThis,
    process,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
  };
}
