export {
  describeBits,
  describeDerivation,
  describeError,
  describeIllegalMove,
  describeReason,
  type MessageOptions,
} from './messages/describe.js';
export { languageOf, languages } from './messages/languages.js';
export { plural } from './messages/phrases.js';
export { describeDiagnosis, describeProblem, describeReport } from './messages/reports/describe.js';
