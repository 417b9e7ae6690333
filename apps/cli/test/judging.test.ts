// Programs as people write them, in the languages that need an interpreter or a compiler. JavaScript is tested in sim.
import { expect, test } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';
import { testFiles } from './students.js';

/** Each program has its result, and then the changes that it needs. */
function check(extension, programs) {
  const files = Object.entries(programs).map(([name, [text]]) => [`${name}/${name}.${extension}`, text]);
  const { rows } = testFiles(Object.fromEntries(files));
  const outcomes = rows.map(({ student, result, changes }) => [
    student,
    [result, ...changes.map(({ kind }) => kind)].join(' '),
  ]);
  const expected = Object.entries(programs).map(([name, [, outcome]]) => [name, outcome]);
  expect(Object.fromEntries(outcomes)).toEqual(Object.fromEntries(expected));
}

const python = (move = 'print(p, "->", r)') => `def go(k, p, q, r):
    if k > 0:
        go(k - 1, p, r, q)
        ${move}
        go(k - 1, q, p, r)
`;
const abc = "'A', 'B', 'C'";

test.runIf(has('python'))('Python that fixes its size, or asks for more', () => {
  check('py', {
    byName: [`${python()}go(p='A', q='B', r='C', k=64)`, 'optimal size'],
    trials: [
      `${python()}if __name__ == "__main__":\n    go(2, ${abc})\n    if True:\n        print("again")\n    for _ in [go(3, ${abc})]:\n        pass\n    print("done")`,
      'optimal size stopped',
    ],
    loop: [`${python()}for n in range(1, 5):\n    print(f"{n} disks")\n    go(n, ${abc})`, 'optimal size'],
    iterative: [
      `width, tall = 9, 4\nprint("=" * width)\nfor m in range(1, 2 ** tall):\n    pegs = "ABC" if tall % 2 else "ACB"\n    print(pegs[(m & m - 1) % 3], "->", pegs[((m | m - 1) + 1) % 3])`,
      'optimal size',
    ],
    pauses: [`${python('print(p, "->", r); input()')}input("Ready?")\ngo(int(input()), ${abc})`, 'optimal input'],
    slow: [`import time\n${python('print(p, "->", r); time.sleep(60)')}go(3, ${abc})`, 'optimal size no-sleep'],
    again: [`${python()}while True:\n    go(int(input()), ${abc})\n    if input("Again?") == "no": break`, 'optimal'],
    line: [`${python()}n, a, b, c = input().split()\ngo(int(n), a, b, c)`, 'optimal input'],
    asker: [
      `${python()}def ask(text):\n    return input(text).strip()\nn = int(ask("Disks?"))\nx = ask("From?")\nz = ask("To?")\ny = ask("Via?")\ngo(n, x, y, z)`,
      'optimal input',
    ],
    ignored: [`${python()}n = int(input())\ngo(3, ${abc})`, 'illegal'],
    exitCode: [`${python()}go(int(input()), ${abc})\nraise SystemExit(3)`, 'optimal'],
  });
});

test.runIf(has('python'))('Python that prints no moves', () => {
  const inClass = python('r.append(p.pop())').replaceAll('go(k -', 'self.go(k -').replace('(k,', '(self, k,');
  const solution = (pegs) =>
    `class Solution:\n    def hanota(self, A: List[int], B: List[int], C: List[int]) -> None:\n        self.go(len(A), ${pegs})\n${inClass.replace(/^/gm, '    ')}`;
  check('py', {
    exercise: [solution('A, B, C'), 'optimal call watched'],
    exerciseToB: [solution('A, C, B'), 'unfinished call watched'],
    named: [
      `from __future__ import annotations\nrods = {'A': list(range(4, 0, -1)), 'B': [], 'C': []}\n${python('rods[r].append(rods[p][-1]); rods[p].pop()')}go(4, ${abc})\nprint(rods)`,
      'optimal size size watched',
    ],
    returned: [
      'def go(k, p, r, q):\n    return go(k - 1, p, q, r) + [(p, r)] + go(k - 1, q, r, p) if k else []\nassert len(go(2, 1, 3, 2)) == 3',
      'optimal call collected',
    ],
    yielded: [python('yield k, p, r').replaceAll('  go(', '  yield from go('), 'optimal call collected'],
    carried: [python('moves.append(f"{p} to {r}")').replaceAll(/(, .)\)/g, '$1, moves)'), 'optimal call collected'],
  });
});

const c = `#include <stdio.h>
void go(int k, char p, char q, char r) { if (k) { go(k - 1, p, r, q); printf("%c -> %c\\n", p, r); go(k - 1, q, p, r); } }
`;

test.runIf(has('c'))('C', () => {
  check('c', {
    define: [`#define N (64) // disks\n${c}int used[N] = {0};\nint main() { go(N, ${abc}); }`, 'optimal size'],
    constant: [`${c}int main() { static int n = 3; go(n, ${abc}); return n; }`, 'optimal size'],
    trials: [`${c}int main() { go(1, ${abc}); puts("Next"); go(2, ${abc}); }`, 'optimal size stopped'],
    again: [`${c}int main() { int n; while (1) { scanf("%d", &n); go(n, ${abc}); } }`, 'optimal once'],
    untilEnd: [`${c}int main() { int n; while (scanf("%d", &n)) { go(n, ${abc}); } }`, 'optimal once'],
    cases: [
      `${c}int main() { int t, n; scanf("%d", &t); while (t--) { scanf("%d", &n); go(n, ${abc}); } }`,
      'optimal input once',
    ],
    alone: [c, 'optimal call'],
    fromWindows: [
      `#include <stdlib.h>\n#define N 3\n${c}int main()\n{\n  go(N, ${abc});\n}\n`.replaceAll('\n', '\r\n'),
      'optimal size',
    ],
    unused: [`${c}int main() { puts("A -> C"); }`, 'undecided'],
  });
});

test.runIf(has('c'))('C++', () => {
  const numbered =
    'void toh(int N, int from, int to, int aux) { if (N) { toh(N - 1, from, aux, to); printf("%d %d\\n", from, to); toh(N - 1, aux, to, from); } }';
  check('cpp', {
    pegsFirst: [
      `#include <iostream>\n${c}int main() { char x, y, z; int n; std::cin >> x >> z >> y >> n; go(n, x, y, z); }`,
      'optimal input',
    ],
    object: [
      `${c}struct Game { int n; Game(int n) : n(n) {} void play() { go(n, ${abc}); } };\nint main() { Game game(3); game.play(); }`,
      'optimal size',
    ],
    returned: [
      '#include <vector>\nstd::vector<std::vector<int>> all;\nvoid go(int k, int p, int q, int r) { if (k) { go(k - 1, p, r, q); all.push_back({p, r}); go(k - 1, q, p, r); } }\nstd::vector<std::vector<int>> solution(int n) { go(n, 1, 2, 3); return all; }',
      'optimal call',
    ],
    exercise: [`#include <cstdio>\nclass Solution { public: ${numbered} };`, 'optimal call'],
  });
});

test.runIf(has('java'))('Java', () => {
  const go = (move) =>
    `void go(int k, char p, char q, char r, List<String> moves) { if (k > 0) { go(k - 1, p, r, q, moves); ${move}(p + " -> " + r); go(k - 1, q, p, r, moves); } }`;
  const inClass = (body) => `import java.util.*;\nclass Towers { ${body} }`;
  const main = `public static void main(String[] args) { new Towers().go(DISKS, ${abc}, null); }`;
  check('java', {
    field: [inClass(`static final int DISKS = 5; ${go('System.out.println')} ${main}`), 'optimal size'],
    alone: [inClass(go('moves.add')), 'optimal call'],
    returned: [
      inClass(
        'List<int[]> all = new ArrayList<>(); void go(int k, int p, int q, int r) { if (k > 0) { go(k - 1, p, r, q); all.add(new int[] {p, r}); go(k - 1, q, p, r); } } int[][] solution(int n) { go(n, 1, 2, 3); return all.toArray(new int[0][]); }',
      ),
      'optimal call',
    ],
    privateDraft: [
      inClass(
        `private void solveDraft(int k) { solveDraft(k); } private ${go('System.out.println')} public void start(int n) { go(n, ${abc}, null); }`,
      ),
      'optimal call',
    ],
    moduleWords: [
      inClass(
        'void go(int k, int from, int to, int with) { if (k > 0) { go(k - 1, from, with, to); System.out.println(from + " " + to); go(k - 1, with, to, from); } }',
      ),
      'optimal call',
    ],
  });
});
