import type { Position } from '@hanoi/core';

/** A peg, or the disk of a size. */
export type Support = { readonly peg: number } | { readonly disk: number };

/** Follows a planner's moves, which say what a disk leaves and what it lands on, where others name two pegs. */
export class Supports {
  readonly #stacks: number[][];

  constructor(start: Position) {
    this.#stacks = start.map((stack) => [...stack]);
  }

  /** The two pegs of a move, and whether the disk does leave and land on what it says. */
  follow(disk: number | null, leaves: Support, landsOn: Support): { from: number; to: number; isTrue: boolean } {
    const [from, to] = [leaves, landsOn].map((support) =>
      'peg' in support ? support.peg : this.#stacks.findIndex((stack) => stack.includes(support.disk)),
    );
    const [source = [], target = []] = [this.#stacks[from], this.#stacks[to]];
    const top = source.pop();
    const isTrue = top === disk && isTopOf(source, leaves) && isTopOf(target, landsOn);
    if (top !== undefined) target.push(top);
    return { from, to, isTrue };
  }
}

function isTopOf(stack: readonly number[], support: Support): boolean {
  return stack.at(-1) === ('disk' in support ? support.disk : undefined);
}
