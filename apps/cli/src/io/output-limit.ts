import { roughly } from '@hanoi/core/notation';
import { UsageError } from './errors.js';
import type { Output } from './output.js';

const mostMoves = { terminal: 2n ** 20n, file: 2n ** 32n };

/** Keeps a terminal or a disk from being filled by accident. A pipe always streams: its reader can stop it. */
export function refuseHugeOutput({ kind }: Output, moves: bigint): void {
  if (kind === 'pipe' || moves <= mostMoves[kind]) return;
  throw new UsageError((say) => say.errors.hugeOutput(roughly(moves), roughly(mostMoves[kind]), kind));
}
