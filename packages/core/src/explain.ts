export { type Bits, bitsAt } from './explain/bits.js';
export { type CountMethod, type Derivation, derivationOf, deriveCount } from './explain/derivation.js';
export {
  type CallEvent,
  callEventAt,
  nextCallEvent,
  previousCallEvent,
  type CallStepOptions,
} from './explain/call-events.js';
export {
  createViews,
  type Layer,
  type LayerEntry,
  type MoveView,
  type PartView,
  type TripView,
  type Views,
} from './explain/views.js';
export { type Listing, listingOf } from './explain/listing.js';
export { type CodeLanguage, codeLanguages } from './explain/programs.js';
export { programOf, type ProgramOptions } from './formats/program.js';
