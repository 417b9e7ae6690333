export { decode, decodeExactly, Decoder } from './read/decode.js';
export { LineEnds } from './read/1-split/line-ends.js';
export type { TextRange } from './read/5-choose/player.js';
export { readMoves } from './read/moves.js';
export { checkReadingOptions, parseLines } from './read/options.js';
export { refusedReport } from './verify/report.js';
export { goalKey } from './verify/verifier.js';
