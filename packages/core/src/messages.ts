export {
  describeBits,
  describeDerivation,
  describeDiagnosis,
  describeError,
  describeIllegalMove,
  describeProblem,
  describeReason,
  describeReport,
  type MessageOptions,
} from './messages/describe.js';
export { languageOf, languages } from './messages/languages.js';
export { plural } from './messages/phrases.js';
