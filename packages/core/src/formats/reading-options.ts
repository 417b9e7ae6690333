import type { Numbering } from '../notation/numbering.js';
import type { FormatName } from './formats.js';

/** How an answer is read. With none of these, its form is worked out from the text. */
export interface ReadingOptions {
  /** A, B, C, … by default. */
  readonly pegNames?: readonly string[];
  /** What numbered pegs count from. */
  readonly pegBase?: 0 | 1;
  /** The first and last line to read, from 1. No list is then chosen over another, and tags mean nothing. */
  readonly lines?: readonly [first: number, last: number];
  /** The format that the answer is in, which settles what its pegs count from. */
  readonly format?: FormatName;
  /** The pattern of each move's line, such as `{disk}: {from} -> {to}`. */
  readonly template?: string;
  /** With `format` or `template`: accept nothing else in the text, nor a wrong count. */
  readonly strict?: boolean;
  /** `each` if equal disks have numbers of their own. */
  readonly numbering?: Numbering;
  /** The encoding of bytes that have no byte-order mark, such as `gb18030`; UTF-8 by default. */
  readonly encoding?: string;
}
