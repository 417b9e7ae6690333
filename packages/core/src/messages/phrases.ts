// Small helpers for the catalogues.

import { roughly } from '../notation/numbers.js';

/** A long list keeps its ends. */
export function shortList(items: readonly string[], separator: string): string {
  return (items.length > 12 ? [...items.slice(0, 3), '…', items.at(-1)] : items).join(separator);
}

/** An English noun, with an s unless there is one of it. */
export function plural(count: number | bigint, noun: string): string {
  return Number(count) === 1 ? noun : `${noun}s`;
}

export const moves = (count: number | bigint): string => `${roughly(count)} ${plural(count, 'move')}`;
