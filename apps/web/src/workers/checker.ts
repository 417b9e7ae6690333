import type { Move, Report, ResolvedPuzzle } from '@hanoi/core';
import type { ReadingOptions } from '@hanoi/core/notation';
import type { TextRange } from '@hanoi/sim';
import { WorkerClient } from './client.svelte.js';
import type { Quote } from './line-finder.js';

/** A place in an answer to point at: the first move to go astray, or what is illegal or cannot be read. */
export interface Fault extends TextRange {
  readonly kind: 'astray' | 'wrong';
  readonly quote: Quote;
}

export interface CheckedAnswer {
  readonly report: Report;
  /** The first of the legal moves, for the replay. */
  readonly moves: readonly Move[];
  /** In the answer's order. */
  readonly faults: readonly Fault[];
}

export interface CheckerQuestions {
  check: [{ puzzle: ResolvedPuzzle; answer: Blob; options: ReadingOptions }, CheckedAnswer];
}

export function checkerWorker(): WorkerClient<CheckerQuestions> {
  return new WorkerClient(() => new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }));
}
