import type { Opening, ResolvedPuzzle } from '@hanoi/core';
import type { BoardState, Segment } from '@hanoi/sim';
import { WorkerClient } from './client.svelte.js';
import type { Overview } from './overview.js';

export interface SolverQuestions {
  solve: [{ puzzle: ResolvedPuzzle; step: bigint }, { overview: Overview; segment: Segment }];
  advise: [{ puzzle: ResolvedPuzzle; state: BoardState }, Opening];
}

export function solverWorker(): WorkerClient<SolverQuestions> {
  return new WorkerClient(() => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }));
}
