// How far the exact search gets: time and peak memory of the whole command, by kind of puzzle and size.

const measured = 'node --import "$BENCH/peak-memory.js" "$HANOI"';

/** The same scattered position in every run. The largest size is on the first peg, so that it has to move. */
function scattered(disks, pegs, { copies = 1, seed = 1883 } = {}) {
  const position = Array.from({ length: pegs }, () => []);
  for (let index = disks * copies - 1; index >= 0; index--) {
    const size = Math.floor(index / copies) + 1;
    seed = (seed * 48271) % 2147483647;
    position[size === disks ? 0 : seed % pegs].push(size);
  }
  return position.join('/');
}

const kinds = {
  'four pegs, scattered': [[16, 19], (disks) => `--start ${scattered(disks, 4)}`],
  'four pegs, two moves in': [[20], (disks) => `--start ${disks}..3//2/1`],
  'four in a row': [[16, 18], (disks) => `${disks} --pegs 4 --variant adjacent`],
  'four in a cycle': [[16], (disks) => `${disks} --pegs 4 --variant cyclic`],
  'four pegs with costs': [[15], (disks) => `${disks} --pegs 4 --cost A-D=5,B-C=3,A:B=2`],
  'four pegs, both ends scattered': [
    [15],
    (disks) =>
      `--start ${scattered(disks, 4)} --goal ${scattered(disks, 4, { seed: 7 }).replace(/^(.*?)\/(.*)/, '$2/$1')}`,
  ],
  'five pegs, scattered': [[12], (disks) => `--start ${scattered(disks, 5)}`],
  'three pegs, doubled and scattered': [[32], (disks) => `--start ${scattered(disks, 3, { copies: 2 })}`],
};

export function measureReach(shell) {
  return Object.entries(kinds).flatMap(([puzzle, [sizes, argumentsFor]]) =>
    sizes.map((disks) => {
      const { output, seconds } = shell(`${measured} count ${argumentsFor(disks)} 2>/dev/null || echo refused`);
      const peak = Math.round(shell('cat peak').output / 1e6);
      return { puzzle, disks, moves: output.trim(), seconds: Number(seconds.toFixed(2)), 'peak MB': peak };
    }),
  );
}
