export { excerpt } from './puzzle/errors.js';
export { defaultPegNames, findPeg, pegName } from './puzzle/pegs.js';
export type { Language, TextOptions } from './notation/language.js';
export { formatMove, type MoveOptions, parseMove } from './notation/move.js';
export { diskNumber, type Numbering, numbersPerSize } from './notation/numbering.js';
export { groupDigits, parseCount, roughly, scientific } from './notation/numbers.js';
export { parsePegNames } from './notation/peg-names.js';
export { csvCell, printable } from './notation/plain-text.js';
export { formatPosition, parsePosition } from './notation/position.js';
export {
  formatPuzzleOptions,
  type NamedPuzzle,
  parsePuzzleOptions,
  puzzleOptionNames,
  type PuzzleOptions,
} from './notation/puzzle-options.js';
export { type FormatName, formats } from './formats/formats.js';
export type { ReadingOptions } from './formats/reading-options.js';
export type { WriteOptions } from './formats/layout.js';
export { type Chunk, formatSolution, writeSolution } from './formats/write.js';
