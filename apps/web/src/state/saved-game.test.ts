import { createHistory } from '@hanoi/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { SavedGame } from './saved-game.js';

const key = 'hanoi:game:disks=3';

function setUp(text, overrides = {}) {
  const items = new Map(text === undefined ? [] : [[key, text]]);
  const store = {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
    ...overrides,
  };
  vi.stubGlobal('localStorage', store);
  const saved = new SavedGame('disks=3');
  return { items, saved, ...saved.load(() => createHistory(3)) };
}

afterEach(() => vi.unstubAllGlobals());

function full() {
  throw new Error('The quota is exceeded');
}

// Every later release must read this text under this key.
const version1 = '{"version":1,"moves":[[0,2],[0,1],[2,1]],"undone":1}';

test('a game of version 1 is read', () => {
  const { history, trouble } = setUp(version1);
  expect(trouble).toBeUndefined();
  expect(history.position).toEqual([[3], [2], [1]]);
  expect(history.undone).toEqual([{ disk: 1, from: 2, to: 1 }]);
});

test('a game is written as version 1', () => {
  const { items, saved, history } = setUp();
  for (const [from, to] of [
    [0, 2],
    [0, 1],
    [2, 1],
  ])
    history.play({ from, to });
  history.undo();
  expect(saved.save(history)).toBeUndefined();
  expect([...items]).toEqual([[key, version1]]);
});

test.each([
  '',
  'null',
  '[]',
  version1.slice(0, 30),
  '{"version":1,"moves":[[1,2]],"undone":0}',
  '{"version":1,"moves":[["0","2"]],"undone":0}',
  '{"version":1,"moves":[7],"undone":0}',
  '{"version":1,"moves":[[null,{}]],"undone":0}',
  '{"version":1,"moves":[[0,99]],"undone":0}',
  '{"version":1,"moves":[[]],"undone":0}',
  '{"version":1,"moves":[],"undone":1}',
  '{"version":1,"moves":[]}',
])('the damaged game %j is set aside', (text) => {
  const { items, saved, history, trouble } = setUp(text);
  expect(trouble).toBe('damaged');
  expect(history.moves).toEqual([]);
  saved.save(history);
  expect(items.get(`${key}:damaged:1`)).toBe(text);
});

test('a second damaged game does not replace the first', () => {
  const { items, saved } = setUp('first');
  items.set(key, 'second');
  saved.load(() => createHistory(3));
  expect([...items.values()]).toEqual(['first', 'second']);
});

test.each([
  ['{"version":2}', {}, 'newer'],
  ['damaged, with no room for a copy', { setItem: full }, 'no-storage'],
])('%s is never written over', (text, overrides, expected) => {
  const { items, saved, history, trouble } = setUp(text, overrides);
  expect([trouble, saved.save(history)]).toEqual([expected, expected]);
  expect([...items]).toEqual([[key, text]]);
});

test('full storage keeps the last game that fitted', () => {
  const { items, saved, history } = setUp(version1, { setItem: full });
  history.redo();
  expect(saved.save(history)).toBe('no-storage');
  expect(items.get(key)).toBe(version1);
});
