// `npm run bench [-- NAME…]`: measures, and never fails on a figure. Needs a C compiler, bash and an idle machine.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compareAlgorithms } from './algorithms.js';
import { measureClasses } from './classes.js';
import { measureFootprints } from './footprints.js';
import { races, runRaces } from './races.js';
import { measureReach } from './reach.js';

const sections = ['algorithms', 'classes', 'footprints', 'reach'];
const known = [...Object.keys(races), ...sections];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${known.join(', ')}.`);
  process.exit(2);
}

const here = fileURLToPath(new URL('.', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'hanoi-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
// Extra certificates add a tenth of a second to each start of Node.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, BENCH: here, HANOI: join(here, '../dist/hanoi.js') };

/** Runs a shell command in the scratch folder, and gives its output and the seconds it took. */
function shell(command) {
  const began = performance.now();
  const output = execFileSync('bash', ['--norc', '-o', 'pipefail', '-c', command], {
    cwd: scratch,
    env,
    encoding: 'utf8',
  });
  return { output, seconds: (performance.now() - began) / 1000 };
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
const chosenRaces = chosen.filter((name) => name in races);
if (chosenRaces.length > 0) console.table(runRaces(chosenRaces, shell));
if (chosen.includes('footprints')) console.table(measureFootprints(shell));
if (chosen.includes('reach')) console.table(measureReach(shell));
if (chosen.includes('classes')) console.table(measureClasses(shell));
if (chosen.includes('algorithms')) console.table(compareAlgorithms());
