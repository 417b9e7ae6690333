import { solve } from '@hanoi/core';
import { describeReport } from '@hanoi/core/messages';
import { formatMove } from '@hanoi/core/notation';
import { verify } from '@hanoi/sim';
import { button, enter, expect, expectPosition, field, headline, test } from './fixtures.js';

const verdict = (page) => page.locator('.verdict');
const linesOf = (puzzle, options) => [...solve(puzzle)].map((move) => formatMove(move, options));

test('an answer gets its verdict, its line at fault, and a replay up to the failure', async ({ page }) => {
  const solution = solve({ disks: 3 });
  const answer = ['My answer:', ...linesOf({ disks: 3 }).with(4, 'Move disk 2 from B to A')].join('\n');
  await page.goto('#/check?disks=3');
  await field(page, 'Answer').fill(answer);
  await expect(verdict(page).getByRole('heading')).toHaveText('Illegal move');
  await expect(page.getByRole('status')).toHaveText(describeReport(verify({ disks: 3 }, answer)));
  await expect(page.locator('.quote')).toHaveText('Line 6 Move disk 2 from B to A');
  await expect(page.locator('.fault')).toHaveText('6');
  await expectPosition(page, solution.positionAt(4));
  await expect(page.locator('.mark.wrong')).toBeVisible();

  await button(page, 'Step back').click();
  await expectPosition(page, solution.positionAt(3));
  await button(page, 'Play').click();
  await expect(headline(page)).toHaveText('Move 5 cannot be made from here');
});

test('the answer stays when the puzzle is set after it', async ({ page }) => {
  await page.goto('#/check?disks=3');
  await field(page, 'Answer').fill('[[1,0,1],[2,0,2],[1,1,2]]');
  await expect(verdict(page)).toContainText('Unfinished');
  await button(page, 'Fewer disks').click();
  await expect(verdict(page)).toContainText('Optimal');
  await button(page, 'Clear').click();
  await expect(verdict(page)).toHaveCount(0);
  await button(page, 'Try an example').click();
  await expect(verdict(page)).toContainText('Illegal move');
});

test('the control that a refusal names settles it', async ({ page }) => {
  await page.goto('#/check?disks=2');
  await field(page, 'Answer').fill('Goal: A->C\nA->B\nA->C\nB->C');
  await expect(verdict(page)).toContainText('“Lines”');
  await button(page, 'Read only lines 2–4').click();
  await expect(verdict(page)).toContainText('Optimal');
  await expect(page.locator('summary')).toContainText('Lines 2-4');
});

test('an answer for another size can be checked as that', async ({ page }) => {
  await page.goto('#/check?disks=4&pegs=4');
  await field(page, 'Answer').fill(linesOf({ disks: 3, pegs: 4 }).join('\n'));
  await expect(verdict(page)).toContainText('These moves solve 3 disks; the puzzle has 4.');
  await button(page, 'Check as 3 disks').click();
  await expect(verdict(page)).toContainText('Optimal');
});

test('a quoted move leads to its line', async ({ page }) => {
  const lines = linesOf({ disks: 6 }).with(49, 'Move disk 6 from B to A');
  const box = field(page, 'Answer');
  await page.goto('#/check?disks=6');
  await box.fill(lines.join('\n'));
  await expect(page.locator('.fault')).toHaveText('50');
  await box.evaluate((area) => area.scrollTo(0, 0));
  await expect(page.locator('.fault')).toHaveCount(0);
  await page.locator('.quote').click();
  await expect(page.locator('.fault')).toHaveText('50');
  await expect(box).toBeFocused();
  expect(await box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(lines[49]);
});

test('files are dropped or opened, in any encoding', async ({ page }) => {
  const text = linesOf({ disks: 2 }, { lang: 'zh' }).join('\r\n');
  await page.goto('#/check?disks=2');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${text}`, 'utf16le') });
  await expect(field(page, 'Answer')).toHaveValue(text.replaceAll('\r', ''));
  await expect(verdict(page)).toContainText('Optimal');

  // 从A移到B in GB18030.
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.of(0xb4, 0xd3, 0x41, 0xd2, 0xc6, 0xb5, 0xbd, 0x42)], 'b.txt'));
    return transfer;
  });
  await field(page, 'Answer').dispatchEvent('drop', { dataTransfer });
  await expect(verdict(page)).toContainText('“File encoding”');
  await page.getByText('How to read it').click();
  await page.getByLabel('File encoding').selectOption('GB18030');
  await expect(field(page, 'Answer')).toHaveValue('从A移到B');
  await expectPosition(page, [[2], [1], []]);
});

test('a file too large to show still gets its line at fault and its position', async ({ page }) => {
  const lines = linesOf({ disks: 17 }).with(99_999, 'Move disk 17 from B to A');
  await page.goto('#/check?disks=17');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'big.txt', mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) });
  await expect(page.locator('.quote')).toHaveText('Line 100,000 Move disk 17 from B to A');
  await expect(page.getByText('too long to keep')).toBeVisible();
  await expectPosition(page, solve({ disks: 17 }).positionAt(99_999));
  await page.getByRole('button', { name: 'Replay the first' }).click();
  await expectPosition(page, solve({ disks: 17 }).positionAt(0));
});

test('a range of lines is in sight while in force, and goes with its answer', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const [box, summary] = [field(page, 'Answer'), page.locator('summary')];
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.selectText();
    await box.press('ControlOrMeta+v');
  };
  await page.goto('#/check?disks=2');
  for (const replace of [paste, (text) => box.fill(text)]) {
    await box.fill('A->B\nA->C\nB->A\nA->B');
    await summary.click();
    await enter(field(page, 'Lines'), '1-3');
    await summary.click();
    await expect(summary).toContainText('Lines 1-3');
    // Mending a move keeps the range.
    await box.evaluate((area) => area.setSelectionRange(13, 14));
    await box.press('C');
    await expect(verdict(page)).toContainText('Optimal');

    await replace('A->B\nA->C\nB->C\nA->C');
    await expect(verdict(page)).toContainText('Illegal move');
    await expect(summary).toHaveText('How to read it');
  }
});

test('the answer, and how to read it, survive a reload', async ({ page }) => {
  const answer = 'C->A\nA->B\nA->C\nB->C';
  await page.goto('#/check?disks=2');
  await field(page, 'Answer').fill(answer);
  await page.getByText('How to read it').click();
  await enter(field(page, 'Lines'), '2-');
  await expect(verdict(page)).toContainText('Optimal');
  await page.reload();
  await expect(field(page, 'Answer')).toHaveValue(answer);
  await expect(verdict(page)).toContainText('Optimal');
});

test('a stored answer of version 1 opens, even if its options are damaged', async ({ page }) => {
  await page.addInitScript(() => sessionStorage.setItem('hanoi:answer', '{"version":1,"text":"A->C","lines":"9-2"}'));
  await page.goto('#/check?disks=1');
  await expect(verdict(page)).toContainText('Optimal');
});

test('in a list on one line, the faulty move is marked and brought into sight', async ({ page }) => {
  const moves = [...solve({ disks: 7 })].map(({ disk, from, to }) => [disk, from, to]).with(99, [7, 0, 1]);
  await page.goto('#/check?disks=7');
  await field(page, 'Answer').fill(`答案如下：\n\t步骤 = ${JSON.stringify(moves)}`);
  await expect(page.locator('.quote mark')).toHaveText('[7,0,1]');
  await expect(page.locator('.quote')).toContainText(JSON.stringify(moves.slice(98, 101)).slice(1, -1));
  await expect(page.locator('.marks mark')).toHaveText('[7,0,1]');
  await expect(page.locator('.marks mark')).toBeInViewport({ ratio: 1 });
});

test('the line that first goes astray is marked, and the bug is named', async ({ page }) => {
  const written = [];
  (function hanoi(n, from, via, to) {
    if (n === 0) return;
    hanoi(n - 1, from, via, to);
    written.push(`${from} -> ${to}`);
    hanoi(n - 1, via, from, to);
  })(4, 'A', 'B', 'C');
  await page.goto('#/check?disks=4');
  await field(page, 'Answer').fill(['Moves:', ...written].join('\n'));
  await expect(verdict(page)).toContainText('the first recursive call passes its pegs on unchanged');
  // The first move is legal, but to the wrong peg. The second cannot be made.
  await expect(page.locator('.fault.astray')).toHaveText('2');
  await expect(page.locator('.fault.wrong')).toHaveText('3');
  await expect(page.locator('.quote')).toHaveText(['Line 2 A -> C', 'Line 3 A -> C']);
});
