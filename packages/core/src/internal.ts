// What @hanoi/sim and the two apps share with core. None of it is promised to stay.

export { badValue, checkLimit, excerpt } from './puzzle/errors.js';
export { defaultPegNames, findPeg, foldName } from './puzzle/pegs.js';
export { resolvePosition } from './puzzle/resolve.js';
export { pegPairs, thirdPeg } from './puzzle/rules.js';
export { type Scatter, scatters, seededPuzzles } from './puzzle/seeded.js';
export { nameIn, withBigintJson } from './puzzle/values.js';

export { solutionOfMoves } from './solution/planned-solution.js';
export { largestMoveAfter, reasonOf } from './solution/reason.js';
export { checkStep, spanOf } from './solution/span.js';

export { solveByFormula } from './solvers/choose-formula.js';

export { runAlgorithm } from './algorithms/algorithms.js';
export { derivationOf } from './explain/derivation.js';
export { listingOf } from './explain/listing.js';
export { type CodeLanguage, codeLanguages } from './explain/programs.js';
export { textbookOf } from './algorithms/tower-puzzle.js';

export { diskNumber, numbersPerSize } from './notation/numbering.js';
export { groupDigits, parseCount, roughly, scientific } from './notation/numbers.js';
export { parsePegNames } from './notation/peg-names.js';
export { csvCell, printable } from './notation/plain-text.js';
export { puzzleOptionNames } from './notation/puzzle-options.js';
export { parseTemplate, type Placeholder } from './notation/template.js';

export type { Catalogue } from './messages/catalogue.js';
export { catalogueOf, describeProblem } from './messages/describe.js';
export { plural } from './messages/phrases.js';

export { formats } from './formats/formats.js';
export { createLayout, type Layout } from './formats/layout.js';
export { programOf } from './formats/program.js';
