// Every part that loads late says so when it fails, and can be tried again.
// These tests fail requests on purpose, so they use a page of their own, whose console is not watched.

import { button, expect, expectPosition, field, figure, link, test } from './fixtures.js';

async function openOffline(context) {
  const page = await context.newPage();
  await page.goto('#/watch?disks=3&step=2');
  await page.locator('.board').waitFor();
  await context.setOffline(true);
  return page;
}

const parts = {
  'Save a picture': [button, (page) => button(page, 'PNG')],
  Share: [button, (page) => button(page, 'Copy link')],
  More: [button, (page) => field(page, 'Pegs')],
  中文: [button, (page) => link(page, '演示')],
  Binary: [link, (page) => page.getByText('Step 2 in binary')],
  Check: [link, (page) => field(page, 'Answer')],
};

for (const [name, [control, contentOf]] of Object.entries(parts)) {
  test(`${name} says that it failed, and comes when it is tried again`, async ({ context }) => {
    const page = await openOffline(context);
    await control(page, name).click();
    await expect(page.getByRole('alert')).toContainText('could not be fetched');
    await button(page, 'Try again').click();
    await expect(page.getByRole('alert')).toContainText('could not be fetched');

    await context.setOffline(false);
    await button(page, 'Try again').click();
    await expect(contentOf(page)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a part that is opened anew is fetched anew, with its styles', async ({ context }) => {
  const page = await openOffline(context);
  await button(page, 'Save a picture').click();
  await page.getByRole('alert').waitFor();
  await page.keyboard.press('Escape');
  await context.setOffline(false);
  await button(page, 'Save a picture').click();
  await expect(page.getByRole('img', { name: 'This position' })).toHaveCSS('object-fit', 'contain');
});

test('a reload, for a browser that remembers the failure, keeps the place', async ({ context }) => {
  const page = await openOffline(context);
  await link(page, 'Binary').click();
  await page.getByRole('alert').waitFor();
  await context.setOffline(false);
  await button(page, 'Reload the page').click();
  await expect(page.getByText('Step 2 in binary')).toBeVisible();
});

test('a worker that failed to load is started again', async ({ context }) => {
  const page = await context.newPage();
  for (const [address, count] of [
    ['#/watch?disks=1&pegs=4&variant=cyclic', 'Fewest moves'],
    ['#/play?disks=1&pegs=4&variant=cyclic', 'Best'],
  ]) {
    await context.route('**/solver.worker-*', (route) => route.abort());
    await page.goto(address);
    await expect(page.locator('.panel')).toContainText('may be offline');
    await context.unrouteAll();
    await button(page, 'Search again').click();
    await expect(figure(page, count)).toHaveText('3');
  }
});

for (const [file, query] of [
  ['index-*.js', ''],
  ['en-*.js', ''],
  ['embed-*.js', '&embed=1'],
]) {
  test(`without ${file} the page is not left blank`, async ({ context }) => {
    const page = await context.newPage();
    await context.route(`**/${file}`, (route) => route.abort());
    await page.goto(`#/watch?disks=1${query}`);
    await expect(page.getByRole('alert')).toContainText('could not be fetched');
    await context.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectPosition(page, [[1], [], []]);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
