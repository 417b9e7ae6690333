export { decode, decodeExactly, Decoder } from './read/decode.js';
export { LineEnds } from './read/line-ends.js';
export type { TextRange } from './read/list/result.js';
export { checkReadingOptions, parseLines } from './read/settings.js';
export { readMoves, type TypedMove } from './read/typed-moves.js';
export { refusedReport } from './verify/report.js';
export { type Answer, goalKey } from './verify/verifier.js';
