import { createSolver, type Solver } from '@hanoi/core';
import { createVerifier, Decoder, type TextRange, type Verifier } from '@hanoi/sim';
import { serve } from './serve.js';
import { LineFinder } from './line-finder.js';
import type { CheckerQuestions, Fault } from './checker.js';

const chunkSize = 2 ** 20;

/** A worker serves one puzzle, so its search is not repeated at each keystroke. */
let solver: Solver | undefined;

async function* chunksOf(answer: Blob, isWanted: () => boolean): AsyncGenerator<[bytes: Uint8Array, at: number]> {
  for (let at = 0; at < answer.size && isWanted(); at += chunkSize) {
    yield [new Uint8Array(await answer.slice(at, at + chunkSize).arrayBuffer()), at];
  }
}

serve<CheckerQuestions>({
  async check({ puzzle, answer, options }, { signal, onProgress }) {
    solver ??= createSolver(puzzle);
    // Searching first lets a long search show its progress and be stopped. The verifier reports any fault itself.
    await solver.solveAsync({ signal, onProgress }).catch(() => {});

    // The answer is read again for each question rather than kept, since it may be larger than memory.
    async function read(soughtStep?: number): Promise<Verifier> {
      const checker = createVerifier(puzzle, { ...options, solver, soughtStep });
      for await (const [bytes, at] of chunksOf(answer, () => !checker.isDone && !signal?.aborted)) {
        onProgress?.({ searched: at, total: answer.size });
        checker.write(bytes);
      }
      checker.end();
      return checker;
    }

    const faults: Fault[] = [];
    async function addFault(kind: Fault['kind'], step: number | null, line?: number | null): Promise<void> {
      const span: TextRange | undefined =
        (step ? (await read(step)).sought : undefined) ?? (line ? { line, start: 0, end: 0 } : undefined);
      if (!span) return;
      const [decoder, finder] = [new Decoder(options.encoding), new LineFinder(span)];
      for await (const [bytes] of chunksOf(answer, () => !finder.isDone && !signal?.aborted))
        finder.write(decoder.write(bytes));
      finder.write(decoder.end());
      faults.push({ ...span, kind, quote: finder.quote });
    }

    const checker = await read();
    const report = checker.end();
    const { expected, failure } = report;
    if (expected && expected.step !== failure?.step) await addFault('astray', expected.step);
    await addFault('wrong', failure?.step ?? null, failure?.line ?? report.problem?.line);
    return { report, moves: checker.openingMoves(), faults };
  },
});
