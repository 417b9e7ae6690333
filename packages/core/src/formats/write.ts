import { runAlgorithm } from '../algorithms/algorithms.js';
import { checkLimit } from '../puzzle/errors.js';
import type { Move } from '../puzzle/move.js';
import { checkOptions } from '../puzzle/options.js';
import { cacheBytes, type Encoding, walkInBlocks } from '../solution/blocks.js';
import type { Plan } from '../solution/plan.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import type { Solution } from '../solution/solution.js';
import { type Span, spanOf } from '../solution/span.js';
import { createLayout, type Layout, type WriteOptions } from './layout.js';
import { blank, leastWidth, StepNumberer } from './step-numbers.js';

/** A piece of output, as UTF-8. Use the bytes before asking for the next piece: they may be overwritten. */
export interface Chunk {
  readonly bytes: Uint8Array;
  /** How many moves it holds. */
  readonly moves: number;
}

/** Large enough that the work between blocks vanishes. Stamped blocks must also stay in the processor's cache. */
const [plainBlockBytes, stampedBlockBytes] = [2 ** 20, 2 ** 19];
const batchCharacters = 2 ** 16;

const encoder = new TextEncoder();
const encode = (text: string): Uint8Array => encoder.encode(text);

/**
 * Writes a solution of any length in pieces. Each small trip is rendered once, and its bytes are then handed out again.
 * @throws HanoiError if an option is bad.
 */
export function writeSolution(solution: Solution, options: WriteOptions = {}): IterableIterator<Chunk> {
  checkOptions('writeSolution', options, 'formatSolution');
  const [puzzle, plan] = [PlannedSolution.puzzleOf(solution), PlannedSolution.planOf(solution)];
  const layout = createLayout(puzzle, options);
  const span = spanOf(options, solution.moveCount);
  const body = options.algorithm
    ? oneByOne(runAlgorithm(options.algorithm, puzzle, options), layout, span.skip)
    : (layout.stepsPerMove > 0 ? byWidth : fromBlocks)(plan, layout, span);
  return framed(layout, span, body);
}

/**
 * A solution as one text, as `hanoi solve` prints it. For a longer one, use {@link writeSolution}.
 * @throws HanoiError if an option is bad, or past 2^20 moves.
 */
export function formatSolution(solution: Solution, options: WriteOptions = {}): string {
  checkOptions('formatSolution', options);
  checkLimit('formattedMoves', spanOf(options, solution.moveCount).count);
  const decoder = new TextDecoder();
  return Array.from(writeSolution(solution, options), ({ bytes }) => decoder.decode(bytes)).join('');
}

function* framed({ format }: Layout, { count }: Span, body: Iterable<Chunk>): Generator<Chunk> {
  yield { bytes: encode(format.header?.(count) ?? ''), moves: 0 };
  let leading = format.separator?.length ?? 0;
  for (const chunk of body) {
    yield leading > 0 ? { ...chunk, bytes: chunk.bytes.subarray(leading) } : chunk;
    leading = 0;
  }
  yield { bytes: encode(format.footer ?? ''), moves: 0 };
}

function* oneByOne(moves: Iterable<Move>, layout: Layout, skip: bigint): Generator<Chunk> {
  let [text, count, step] = ['', 0, skip];
  let movesBefore = Number(skip % BigInt(layout.perSize));
  for (const move of moves) {
    text += layout.text(move, layout.stepsPerMove > 0 ? String(++step) : '', movesBefore++);
    count++;
    if (text.length < batchCharacters) continue;
    yield { bytes: encode(text), moves: count };
    [text, count] = ['', 0];
  }
  if (count > 0) yield { bytes: encode(text), moves: count };
}

/** Cuts the span where step numbers gain a digit, as a block has room for one width only. */
function* byWidth(plan: Plan, layout: Layout, span: Span): Generator<Chunk> {
  const end = span.skip + span.count;
  const [blockBuffer, numberedBuffer] = [new Uint8Array(cacheBytes), new ArrayBuffer(cacheBytes)];
  for (let { skip } = span; skip < end;) {
    const width = String(skip + 1n).length;
    const widest = 10n ** BigInt(width) - 1n;
    const count = (end < widest ? end : widest) - skip;
    const numberer = new StepNumberer(layout.stepsPerMove, width, numberedBuffer);
    yield* fromBlocks(plan, layout, { skip, count }, { width, numberer, blockBuffer });
    skip += count;
  }
}

/** What it takes to write step numbers. */
interface Steps {
  /** The number of digits in every step of the span. */
  readonly width: number;
  readonly numberer: StepNumberer;
  readonly blockBuffer: Uint8Array;
}

function* fromBlocks(plan: Plan, layout: Layout, span: Span, steps?: Steps): Generator<Chunk> {
  const width = steps?.width ?? 0;
  const encoding: Encoding = {
    encode(move, movesBefore) {
      const textWith = (digit: string): Uint8Array => encode(layout.text(move, digit.repeat(width), movesBefore));
      if (width === 0) return textWith('');
      // Rendered with two different steps, the bytes that differ are the step's.
      const ones = textWith('1');
      return textWith('0').map((byte, index) => (byte === ones[index] ? byte : blank));
    },
    mostBytes: encode(layout.longestText('0'.repeat(width))).length,
    blockBytes: width === 0 ? plainBlockBytes : width < leastWidth ? 0 : stampedBlockBytes,
  };

  let done = span.skip;
  for (const piece of walkInBlocks(plan, span, encoding, steps?.blockBuffer)) {
    if (!('bytes' in piece)) {
      const text = layout.text(piece, width > 0 ? String(done + 1n) : '', Number(done++ % BigInt(layout.perSize)));
      yield { bytes: encode(text), moves: 1 };
      continue;
    }
    yield steps ? { ...piece, bytes: steps.numberer.numbered(piece, done + 1n) } : piece;
    done += BigInt(piece.moves);
  }
}
