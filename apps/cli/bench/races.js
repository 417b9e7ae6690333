// Each race runs the command and a baseline in turn, so that a slow spell of the machine slows both.
import { median } from './median.js';

const hanoi = 'node "$HANOI"';
const twoGibibytes = 'head -c 2147483648 /dev/zero | cat >/dev/null';

const writing = (disks, format, target) => ({
  target,
  ours: `${hanoi} solve ${disks} --format ${format} >/dev/null`,
  baseline: `./write ${disks} ${format} >/dev/null`,
  alike: [`${hanoi} solve 20 --format ${format} | cksum`, `./write 20 ${format} | cksum`],
});

/** `alike` is a pair of commands whose output must match, which shows that both sides do the same work. */
export const races = {
  judge: writing(29, 'judge', 0.1),
  text: writing(28, 'text', 0.2),
  csv: writing(27, 'csv', 1.25),
  pipe: { target: 2.5, ours: `${hanoi} solve 29 --format judge | cat >/dev/null`, baseline: twoGibibytes },
  variant: {
    target: 2.5,
    ours: `${hanoi} solve 64 --variant cyclic --format judge --skip ${10 ** 15} --limit ${2 ** 29} | cat >/dev/null`,
    baseline: twoGibibytes,
  },
  verify: {
    target: 0.5,
    setUp: './write 24 judge >moves',
    ours: `${hanoi} verify -n 24 <moves`,
    baseline: './check 24 <moves',
  },
  search: {
    target: 0.5,
    ours: `${hanoi} count 13 --pegs 4 --variant adjacent`,
    baseline: './search 13',
    alike: [`${hanoi} count 10 --pegs 4 --variant adjacent`, './search 10'],
  },
  five: {
    target: 0.8,
    ours: `${hanoi} count 11 --pegs 5 --variant adjacent`,
    baseline: './five 11',
    alike: [`${hanoi} count 8 --pegs 5 --variant adjacent`, './five 8'],
  },
  hint: { target: 2, ours: `${hanoi} hint --position 14,7,3,2/13,10,8,5/4,1/12,11,9,6`, baseline: './search 13' },
  costs: { target: 4, ours: `${hanoi} count 13 --pegs 4 --cost A-D=5,B-C=3,A:B=2`, baseline: './search 13' },
  iterate: {
    target: 0.05,
    ours: 'node "$BENCH/iterate.js" solve 22',
    baseline: 'node "$BENCH/iterate.js" textbook 22',
    alike: ['node "$BENCH/iterate.js" solve 15', 'node "$BENCH/iterate.js" textbook 15'],
  },
  start: { target: 2.5, rounds: 31, ours: `${hanoi} solve 3`, baseline: 'node -e 0' },
};

export function runRaces(names, shell) {
  shell('for name in write check search five; do cc -O3 -march=native "$BENCH/baselines/$name.c" -o $name; done');
  return Object.fromEntries(names.map((name) => [name, runRace(name, shell)]));
}

function runRace(name, shell) {
  const { target, setUp = 'true', ours, baseline, alike, rounds = 5 } = races[name];
  shell(setUp);
  if (alike && shell(alike[0]).output !== shell(alike[1]).output) throw new Error(`${name}: the two sides disagree`);
  const times = Array.from({ length: rounds }, () => [shell(ours).seconds, shell(baseline).seconds]);
  const middle = (figure) => Number(median(times.map(figure)).toFixed(3));
  const ratio = middle(([a, b]) => a / b);
  return { 'ours (s)': middle(([a]) => a), 'baseline (s)': middle(([, b]) => b), ratio, target, met: ratio <= target };
}
