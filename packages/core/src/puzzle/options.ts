// The options of every public function. They stand together so that an error can say where a stray one belongs.

import { badValue, excerpt, HanoiError } from './errors.js';

const wording = ['lang', 'pegNames', 'optionName'];
const slice = ['skip', 'limit'];
const search = ['signal', 'onProgress'];
const reading = ['pegBase', 'lines', 'format', 'template', 'strict', 'numbering', 'encoding'];

/** Each row is named after one of the functions that take it. A stray option is sent to the first row that has it. */
const optionsOf = {
  puzzle: ['disks', 'variant', 'pegs', 'from', 'to', 'start', 'goal', 'copies', 'keepOrder', 'forbid', 'costs'],
  solve: ['maxPositions', 'maxMemory', 'approximate'],
  moves: slice,
  solveAsync: search,
  solveFromAsync: [...search, 'copyOrder'],
  formatSolution: [...wording, ...slice, 'format', 'template', 'numbering', 'algorithm'],
  formatMove: [...wording, 'template', 'step'],
  describeError: wording,
  verify: [...wording, ...reading, 'maxPositions', 'maxMemory', 'solver', 'soughtStep'],
  createGame: ['advisor'],
  createTimeline: [...slice, 'speed'],
  nextCallEvent: ['over'],
  programOf: [...wording, 'algorithm'],
  boardSvg: [...wording, 'captions', 'copyOrder', 'title'],
  animatedSvg: [...wording, 'solution'],
  diagramSvg: [...wording, 'solution', 'algorithm', 'step'],
};

type Row = keyof typeof optionsOf;

/**
 * Refuses options that are not an object, or that hold a value under a name which `taker` does not know.
 * `takes` is its row, or its own list.
 */
export function checkOptions(taker: string, options: object, takes: Row | readonly string[] = taker as Row): void {
  if (typeof options !== 'object' || options === null) throw badValue(taker, options, 'options');
  const known = typeof takes === 'string' ? optionsOf[takes] : takes;
  const stray = Object.keys(options).find((key) => !known.includes(key) && Reflect.get(options, key) !== undefined);
  if (stray === undefined) return;

  const name = excerpt(stray);
  const home = Object.entries(optionsOf).find(([, names]) => names.includes(name))?.[0] ?? null;
  const place = home === 'puzzle' ? 'the puzzle' : `the options of ${home}`;
  const advice = home ? `it belongs in ${place}` : `use ${known.join(', ')}`;
  throw taker === 'puzzle'
    ? new HanoiError('unknown-field', { name, known, home }, `a puzzle has no field ${name}; ${advice}`)
    : new HanoiError('unknown-option', { name, known, home, taker }, `${taker} has no option ${name}; ${advice}`);
}
