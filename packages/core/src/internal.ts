// What @hanoi/sim needs of core beyond its public names. None of it is promised to stay, and no app may import it.

export { badValue } from './puzzle/errors.js';
export { checkOptions } from './puzzle/options.js';
export { foldName } from './puzzle/pegs.js';
export { pegPairs } from './puzzle/rules.js';
export { hintOf, openingOf } from './solution/hint.js';
export { spanOf } from './solution/span.js';
export { textbookOf } from './algorithms/tower-puzzle.js';
export { parseTemplate, type Placeholder } from './notation/template.js';
export type { Catalogue } from './messages/catalogue.js';
export { catalogueOf } from './messages/describe.js';
