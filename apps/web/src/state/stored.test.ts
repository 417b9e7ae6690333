import { afterEach, expect, test, vi } from 'vitest';
import { Stored } from './stored.js';

function setUp(text) {
  const items = new Map([['hanoi:note', text]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  return { items, stored: new Stored('note', 1) };
}

afterEach(() => vi.unstubAllGlobals());

test.each([undefined, '', 'null', '7', '{"text":"a"}', '{"version":1,'])(
  '%j reads as empty, and is replaced',
  (text) => {
    const { items, stored } = setUp(text);
    expect([stored.read(), stored.write({ text: 'b' }), stored.read().text]).toEqual([{}, true, 'b']);
    expect(items.get('hanoi:note')).toBe('{"version":1,"text":"b"}');
  },
);

test('a newer version is neither read nor written over', () => {
  const { items, stored } = setUp('{"version":2,"text":"a"}');
  expect([stored.read(), stored.write({ text: 'b' })]).toEqual([{}, false]);
  expect(items.get('hanoi:note')).toBe('{"version":2,"text":"a"}');
});

test.each([
  [1, false],
  [2, true],
])('a record of version %i exists, and after removal that is %s', (version, stays) => {
  const { stored } = setUp(JSON.stringify({ version }));
  expect(stored.exists()).toBe(true);
  stored.remove();
  expect(stored.exists()).toBe(stays);
});

test('without storage nothing is kept', () => {
  vi.stubGlobal('localStorage', undefined);
  const stored = new Stored('note', 1);
  expect([stored.write({ text: 'b' }), stored.read()]).toEqual([false, {}]);
});
