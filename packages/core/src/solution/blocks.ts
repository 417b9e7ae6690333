import type { Move } from '../puzzle/move.js';
import { isMove, type Plan, type Trip } from './plan.js';
import { partsAfter } from './seek.js';
import type { Span } from './span.js';

/** How moves become bytes. */
export interface Encoding {
  /** `movesBefore` counts the single moves before this one in its trip, which tells equal disks apart. */
  encode(move: Move, movesBefore: number): Uint8Array;
  /** No move takes more bytes than this. */
  readonly mostBytes: number;
  /** The size of block to aim for; with 0, every move comes singly. */
  readonly blockBytes: number;
}

/** A whole trip as bytes. The same object comes round again while it is cached, but may be overwritten after that. */
export interface Block {
  readonly bytes: Uint8Array;
  readonly moves: number;
}

export const cacheBytes = 2 ** 23;
const mostEntries = 2 ** 13;
const smallestBlockBytes = 2 ** 14;

/**
 * Walks a span from left to right. Small trips repeat, so each becomes a block once; larger ones are split.
 * Walks that follow one another can share a `buffer` of `cacheBytes`.
 */
export function* walkInBlocks(
  plan: Plan,
  { skip, count }: Span,
  encoding: Encoding,
  buffer?: Uint8Array,
): Generator<Move | Block> {
  const { mostBytes } = encoding;
  const cache = new BlockCache(
    plan,
    encoding,
    buffer ?? new Uint8Array(Math.min(cacheBytes, Number(count) * mostBytes)),
  );
  const waiting = partsAfter(plan, skip).toReversed();
  let { blockBytes } = encoding;
  for (let left = count; left > 0n;) {
    const part = waiting.pop() as Move | Trip;
    if (isMove(part)) {
      left--;
      yield part;
      continue;
    }
    const length = plan.length(part);
    if (length > left || length > blockBytes / mostBytes) {
      const parts = plan.split(part);
      for (let index = parts.length - 1; index >= 0; index--) waiting.push(parts[index]);
      continue;
    }
    if (!cache.hasRoomFor(part, Number(length) * mostBytes)) {
      cache.clear();
      // Many pegs make many different trips. More of them fit if they are smaller.
      if (blockBytes > smallestBlockBytes) blockBytes /= 2;
    }
    left -= length;
    yield cache.blockOf(part);
  }
}

/** Solvers add fields of their own to a trip, so the key takes them all, sorted by name. */
function keyOf(trip: Trip): string {
  let key = '';
  for (const name of Object.keys(trip).sort()) key += `${name} ${trip[name as keyof Trip]};`;
  return key;
}

/** Blocks lie in one buffer, which is reused rather than collected. A trip's parts are cached where they lie inside it. */
class BlockCache {
  readonly #plan: Plan;
  readonly #encoding: Encoding;
  readonly #buffer: Uint8Array;
  readonly #blocks = new Map<string, Block>();
  #end = 0;

  constructor(plan: Plan, encoding: Encoding, buffer: Uint8Array) {
    this.#plan = plan;
    this.#encoding = encoding;
    this.#buffer = buffer;
  }

  hasRoomFor(trip: Trip, bytes: number): boolean {
    return (
      (this.#end + bytes <= this.#buffer.length && this.#blocks.size < mostEntries) || this.#blocks.has(keyOf(trip))
    );
  }

  clear(): void {
    this.#blocks.clear();
    this.#end = 0;
  }

  blockOf(trip: Trip): Block {
    return this.#blocks.get(keyOf(trip)) ?? this.#append(trip);
  }

  #append(trip: Trip): Block {
    const begin = this.#end;
    let singles = 0;
    for (const part of this.#plan.split(trip)) {
      const bytes = isMove(part) ? this.#encoding.encode(part, singles++) : this.#blocks.get(keyOf(part))?.bytes;
      if (bytes) {
        this.#buffer.set(bytes, this.#end);
        this.#end += bytes.length;
      } else {
        this.#append(part as Trip);
      }
    }
    const block = { bytes: this.#buffer.subarray(begin, this.#end), moves: Number(this.#plan.length(trip)) };
    this.#blocks.set(keyOf(trip), block);
    return block;
  }
}
