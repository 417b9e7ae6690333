import AxeBuilder from '@axe-core/playwright';
import { button, expect, expectPosition, headline, link, test } from './fixtures.js';

const editor = (page) => page.getByRole('textbox', { name: 'Your code' });
const outcome = (page) => page.getByRole('region', { name: 'Outcome' });
const rows = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

async function write(page, source) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

/** Keeps the time limit from striking on a busy machine. */
const stopClock = (page) => page.clock.pauseAt(Date.now() + 3_600_000);

/** Gives a mark for each size: + passes, x fails. Code that was not judged has none. */
async function run(page, source) {
  await write(page, source);
  await button(page, 'Run').click();
  await outcome(page).getByRole('heading').waitFor({ timeout: 90_000 });
  const titles = await outcome(page)
    .locator('.sizes button')
    .evaluateAll((all) => all.map(({ title }) => title));
  return titles.map((title) => (title.startsWith('Passes') ? '+' : 'x')).join('');
}

/** A row is the source, the marks, and perhaps a part of the outcome and the marked line. */
async function runAll(page, programs) {
  for (const [source, marks, sentence = '', line] of programs) {
    await test.step(source, async () => {
      const got = { source, marks: await run(page, source), text: await outcome(page).textContent() };
      const marked = await page.locator('.cm-line.fault').allTextContents();
      expect.soft({ ...got, marked }).toEqual({
        source,
        marks,
        text: expect.stringContaining(sentence),
        marked: line ? [source.split('\n')[line - 1]] : [],
      });
    });
  }
}

const [passes, fails] = ['++++++', 'xxxxxx'];
const py = (middle, parameters = 'n, a, b, c') => `def hanoi(${parameters}):\n  if n > 0:\n    ${middle}\n`;
const js = (middle) => `function hanoi(n, a, b, c) {\n  if (n == 0) return\n  ${middle}\n}\n`;
const around = (move) => `hanoi(n - 1, a, c, b); ${move}; hanoi(n - 1, b, a, c)`;
const call = (n) => `hanoi(${n}, "A", "B", "C")`;
const printingPy = py(around('print(a, "->", c)'));
const asksPy = call('int(input())');
const printingJs = js(around('console.log("Move disk %d from %s to %s", n, a, c)'));

test('Python is fetched at the first run, and runs programs as people write them', async ({ page }) => {
  test.slow();
  const fetched = [];
  page.context().on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
  await page.goto('#/code');
  await stopClock(page);
  await expect(editor(page)).toContainText('def hanoi(n, from_, via, to):');
  expect(fetched).toEqual([]);
  await button(page, 'Run').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(outcome(page)).toContainText('Fails at n = 2', { timeout: 90_000 });

  const sizeLast = py('hanoi(a, c, b, n - 1); print(a, "->", c); hanoi(b, a, c, n - 1)', 'a, b, c, n');
  const onLists = `class Solution:
  def hanota(self, A: List[int], B: List[int], C: List[int]) -> None:
    def hanoi(n, a, b, c):
      if n: ${around('c.append(a.pop())')}
    hanoi(len(A), A, B, C)`;
  await test.step('only the size is changed, and the page says so', () =>
    runAll(page, [
      [py(around('move(n, a, c); print("here", n)')), passes, 'Nothing calls the function'],
      [printingPy + call(3), passes, 'Line 4 fixes the size at 3, so it was run with 1 to 6 there.'],
      [printingPy + call(64), passes, 'fixes the size at 64'],
      [`${sizeLast}hanoi(1, 2, 3, 3)`, passes],
      [onLists, passes, 'between its lists'],
      [`all = []\n${py(around('all.append((a, c))'))}${call(30)}\nprint(all)`, passes],
      ['def hanoi(n, a, b, c):\n  return hanoi(n-1, a, c, b) + [(a, c)] + hanoi(n-1, b, a, c) if n else []', passes],
      [py('yield from hanoi(n-1, a, c, b); yield n, a, c; yield from hanoi(n-1, b, a, c)'), passes],
      [py('hanoi(n-1, src, aux, dest); move(src, dest); hanoi(n-1, aux, dest, src)', 'n, src, dest, aux'), passes],
      [printingPy + call('int(input()) + 1'), fails],
    ]));

  const streams = 'import io, sys\nsys.stdout.reconfigure(encoding="utf-8")\n';
  const rewrapped = 'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n';
  await test.step('input and output are those of python3', () =>
    runAll(page, [
      [`${printingPy}if __name__ == "__main__": ${call('int(input("盘子数:"))')}`, passes],
      [`${printingPy}${call(3)}\ninput("Press Enter")`, passes],
      [`${py(around('print(a, "->", c); input()'))}input("Ready?")\n${asksPy}\nlast = input("Bye")`, passes],
      [`${printingPy}while True:\n  ${asksPy}\n  if input("Again?") == "no": break`, passes],
      [`${rewrapped}${printingPy}${call('int(sys.argv[1])')}\nsys.exit()`, passes],
      [streams + py(around('sys.stdout.buffer.write(f"{a} → {c}\\n".encode())')) + call('int(open(0).read())'), passes],
      [`import os\nassert not os.path.exists("left")\nopen("left", "w")\n${printingPy}${asksPy}`, passes],
      [`import builtins, math\n${printingPy}${asksPy}\nbuiltins.print = math.floor = lambda *a: 0`, passes],
      [`import math\n${printingPy}${call('math.floor(int(input()))')}`, passes],
    ]));

  await test.step('a fault marks its line', () =>
    runAll(page, [
      ['def hanoi(n, a, b, c):\n  if n == 1\n    pass', '', "SyntaxError: expected ':'", 2],
      [`import functools\n@functools.cache\n${py('hanoi(n + 1, a, c, b)')}`, fails, 'base case', 5],
      [`import turtle\n${printingPy}`, '', 'Not judged', 1],
      [py('move(n, a, c) if n == 1 else hanio()') + asksPy, '+xxxxx', 'NameError', 3],
      [`${printingPy}prnt("done")`, fails, 'NameError', 4],
      [py('move(a, c, n)'), fails, 'move takes', 3],
      [py(around('move(a, c, n)')), fails, 'move takes', 3],
      [`${py(around('move(n, a, c)'))}${asksPy}\nmove("done")`, fails, 'move takes', 5],
      ['def hanoi(n, a, b, c):\n  hanoi(n - 1, a, c, b)', fails, 'base case', 2],
      ['n = int(input())\nwhile n:\n  for i in range(3):\n    pass', fails, 'A loop kept going round', 2],
      [py('while n: print("Move disk 1 from A to C" * 9)') + asksPy, fails, 'kept printing', 3],
    ]));

  await test.step('pasted code is mended on request', async () => {
    const pasted = py(around('print（a，“→”，c）')).replace(/^ */gm, (indent) =>
      `  ${indent}`.replaceAll(' ', '\u00a0'),
    );
    await runAll(page, [[pasted, '', 'no-break or invisible spaces', 1]]);
    await expect(outcome(page)).toContainText(/full-width.*indented as a whole/);
    await button(page, 'Mend it and run').click();
    await expect(outcome(page)).toContainText('Every size passes');
    await expect(editor(page)).toContainText('print(a,"→",c)');
  });

  await page.goto('#/code?disks=2&variant=double');
  expect(await run(page, py(around('move(n, a, c); move(n, a, c)')))).toBe(passes);
  expect(fetched).toHaveLength(1);
});

test('JavaScript runs as a function, or as a script for Node or a browser', async ({ page }) => {
  test.slow();
  await page.goto('#/code?code=js');
  await stopClock(page);
  const onLists = js(around('c.push(a.pop())'));
  await runAll(page, [
    [js(around('move(n, a, c)')), passes, 'Nothing calls the function'],
    [`${printingJs}const height = 64\n${call('height')}`, passes, 'Line 5 fixes the size at 64'],
    [`${onLists}const A = [3, 2, 1], B = [], C = []\nhanoi(A.length, A, B, C)`, passes, 'between its lists'],
    [
      'const towers = (n, a, b, c) => n ? [...towers(n-1, a, c, b), { from: a, to: c }, ...towers(n-1, b, a, c)] : []',
      passes,
    ],
    [js(around('move(n, a, c)')) + call('prompt("n?")'), passes],
    [`${js(around('process.stdout.write(`${a} to ${c}\\n`)'))}${call('+process.argv[2]')}`, passes],
    [`${printingJs}${call('+require("fs").readFileSync(0, "utf8")')}; process.exit()`, passes],
    [`${printingJs}require('readline').createInterface({}).on('line', (n) => ${call('+n')})`, passes],
    [`${printingJs}let n = ''\nprocess.stdin.on('data', (text) => (n += text)).on('end', () => ${call('+n')})`, passes],
    [
      `import { createInterface } from 'node:readline/promises'\nexport ${printingJs}
       const n = await createInterface({}).question('n?')\nsetTimeout(() => ${call('+n')}, 60_000)`,
      passes,
    ],
    [`Object.defineProperty(Array.prototype, 'top', { get() {} })\n${printingJs}`, passes],
    [`require('chalk')\n${printingJs}`, '', 'Not judged', 1],
    [js(around('console.log(a + "x", "->", c + "x")')), '', 'Not judged'],
    [js('if (n {'), '', 'SyntaxError', 3],
    [js('hanoi(n - 1, a, c, b)\n  mvoe(n, a, c)'), fails, 'mvoe is not defined', 4],
    ['async function main() {\n  const n = await prompt()\n  n.oops()\n}\nmain()', fails, 'TypeError', 3],
    [js('const timer = setInterval(() => { move(a, c); clearInterval(timer) }, 60_000)'), '+xxxxx'],
    [js('hanoi(n, a, c, b)'), fails, 'base case', 3],
    [js('for (;;) move(1, a, c)'), fails, 'kept printing or moving', 3],
    [js('while (n) try { for (;;); } catch {}'), fails, 'A loop kept going round', 3],
    [js('console.log("<b>hello</b>")'), fails, '<b>hello</b>'],
  ]);
});

test('a program that ends on the other peg is accepted in one click', async ({ page }) => {
  await page.goto('#/code?code=js');
  expect(await run(page, `${printingJs}hanoi(3, "A", "C", "B")`)).toBe(fails);
  await button(page, 'Accept either peg').click();
  await expect(outcome(page)).toContainText('Every size passes');
  await expect(outcome(page)).toBeFocused();
  await expectPosition(page, [[], [4, 3, 2, 1], []]);
  await button(page, 'Accept only C').click();
  await expect(outcome(page)).toContainText('Fails at n = 1');
});

test('a double click runs the code, and its outcome does not outlive an edit', async ({ page }) => {
  await page.goto('#/code?code=js');
  await write(page, printingJs);
  await button(page, 'Run').dblclick();
  await expect(outcome(page)).toContainText('Every size passes');
  await editor(page).press('x');
  await expect(outcome(page)).not.toContainText('passes');
  await button(page, 'Run').click();
  await expect(outcome(page)).toContainText('x is not defined');
  await editor(page).press('y');
  await expect(outcome(page)).toContainText(/x is not defined.*changed the code since/s);
});

test('the smallest failing size is replayed, with its calls beside the right ones', async ({ page }) => {
  await page.goto('#/code?code=js');
  expect(await run(page, js('hanoi(n - 1, a, b, c); move(n, a, c); hanoi(n - 1, b, a, c)'))).toBe('+xxxxx');
  await expect(outcome(page)).toContainText('the first recursive call passes its pegs on unchanged');
  await expect(headline(page)).toHaveText('Move 2 cannot be made from here');
  await expectPosition(page, [[2], [], [1]]);
  await expect(rows(page, 'Your calls')).toHaveText(['hanoi(2, A, B, C)', 'hanoi(1, A, B, C)', 'hanoi(1, B, A, C)']);
  await expect(rows(page, 'The right calls')).toHaveText([
    'hanoi(2, A, B, C)',
    'hanoi(1, A, C, B)',
    'hanoi(1, B, A, C)',
  ]);
  await expect(page.locator('mark')).toHaveText(['hanoi(1, A, B, C)', 'hanoi(1, A, C, B)']);

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator('.transport')).toBeInViewport({ ratio: 1 });

  await button(page, 'Fails at n = 3').click();
  await expectPosition(page, [[3, 2], [], [1]]);

  await page.setViewportSize({ width: 360, height: 760 });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(page.locator('[aria-live]')).toHaveCount(1);
});

test('the exercise follows the puzzle bar', async ({ page }) => {
  await page.goto('#/code?code=js&disks=2&variant=adjacent&peg-names=L,M,R');
  expect(await run(page, js(around('move(n, a, c)')))).toBe(fails);
  const roundabout = 'hanoi(n-1, a, b, c); move(n, a, b); hanoi(n-1, c, b, a); move(n, b, c); hanoi(n-1, a, b, c)';
  expect(await run(page, js(roundabout))).toBe(passes);
  await expect(rows(page, 'The right calls').nth(2)).toHaveText('hanoi(1, R, M, L)');
  await expectPosition(page, [[], [], [2, 1]]);
});

test('Stop, the time limit and a new puzzle end code that no count can halt', async ({ page }) => {
  await page.goto('#/code?code=js');
  await write(page, 'prompt(); eval("for (;;);")');
  await stopClock(page);
  await button(page, 'Run').click();
  await button(page, 'Stop').click();
  await expect(outcome(page)).toHaveText('The run was stopped.');
  await button(page, 'Run').click();
  await expect(async () => {
    await page.clock.runFor(5000);
    expect(await outcome(page).textContent()).toContain('ran out of time');
  }).toPass({ intervals: [100] });
  await button(page, 'Run').click();
  await button(page, 'More disks').click();
  expect(await run(page, printingJs)).toBe(passes);
});

test('a failed download of Python is said and tried again, and a slow one is not timed', async ({ page }) => {
  test.slow();
  await page.context().route('**/*.wasm', (route) => route.fulfill({ body: '<html>Sign in</html>' }));
  await page.goto('#/code');
  await stopClock(page);
  await write(page, printingPy);
  await button(page, 'Run').click();
  await expect(outcome(page)).toContainText('Python could not be fetched');

  await page.context().route('**/*.wasm', (route) => page.clock.runFor(60_000).then(() => route.continue()));
  await button(page, 'Run').click();
  await expect(outcome(page)).toContainText('Every size passes', { timeout: 90_000 });
});

test('JavaScript runs with no network once the page has come', async ({ page }) => {
  await page.goto('#/code?code=js');
  await page.context().setOffline(true);
  // A pass would fetch the way back to the lesson.
  expect(await run(page, js('move(n, a, c)'))).toBe('+xxxxx');
});

test('each language keeps its draft, outside the link, and nothing runs before Run', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.goto('#/code');
  await write(page, 'mine = 1');
  await link(page, 'JavaScript').click();
  await expect(editor(page)).toContainText('function hanoi');
  await link(page, 'Python').click();
  await page.reload();
  await expect(editor(page)).toHaveText('mine = 1');
  expect(await page.evaluate(() => JSON.parse(localStorage['hanoi:code:py']))).toEqual({
    version: 1,
    source: 'mine = 1',
  });
  expect(page.url()).not.toContain('mine');
  expect(workers).toEqual([]);
});

test('nothing typed is lost to Start again, in any tab, and undo outlasts the puzzle', async ({ page }) => {
  await page.goto('#/code');
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const source of ['first', 'second']) {
    await write(page, source);
    await button(page, 'Start again').click();
    await expect(editor(page)).toContainText('def hanoi');
  }
  await write(page, 'third');
  await button(page, 'More disks').click();
  await link(page, 'JavaScript').click();
  await link(page, 'Python').click();
  await editor(page).press('ControlOrMeta+z');
  await expect(editor(page)).toContainText('def hanoi');
  await editor(page).press('ControlOrMeta+y');

  await page.reload();
  await expect(editor(other)).toHaveText('third');
  for (const source of ['second', 'first', 'third']) {
    await button(other, 'Bring back my code').click();
    await expect(editor(page)).toHaveText(source);
  }
});

test('on a phone, a wrapped line keeps its indentation', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('#/code');
  await write(page, `        ${'word '.repeat(12)}`);
  const [first, ...wrapped] = await page.locator('.cm-line').evaluate((line) => {
    const range = document.createRange();
    range.selectNodeContents(line);
    range.setStart(line.firstChild, 8);
    return [...range.getClientRects()].map(({ left }) => left);
  });
  expect(Math.min(...wrapped)).toBeGreaterThan(first);
  expect(wrapped).not.toEqual([]);
});

test('the editor does not trap the keyboard', async ({ page }) => {
  await page.goto('#/code');
  await button(page, 'Run').press('Tab');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(editor(page)).not.toBeFocused();

  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.type('?');
  await page.keyboard.press('Tab');
  expect(await editor(page).textContent()).toBe('    ?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor(page)).not.toBeFocused();
});
