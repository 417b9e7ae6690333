// The last step of `npm test`: says which tests this machine could not run, and what to install for them.
import { prerequisites } from './prerequisites.js';

const missing = Object.values(prerequisites).filter(({ find }) => !find());
if (missing.length === 0) console.log('Nothing was skipped.');
for (const { tests, install } of missing) console.log(`Skipped the tests of ${tests}. Install ${install}.`);
