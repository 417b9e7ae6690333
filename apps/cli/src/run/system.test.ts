import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { killTree, statusOf } from './system.js';

vi.mock('node:child_process');

test.each([
  [3221225725, 'win32', 'SIGSEGV'],
  [3221226505, 'win32', '0xc0000409'],
  [4294967295, 'win32', 4294967295],
  [139, 'win32', 139],
  [139, 'linux', 'SIGSEGV'],
  [255, 'linux', 255],
])('exit code %d on %s is %s', (code, platform, status) => expect(statusOf(code, platform)).toBe(status));

test('on Windows a process is ended with its children', () => {
  killTree(42, 'win32');
  expect(spawnSync).toHaveBeenCalledWith('taskkill', ['/pid', '42', '/t', '/f'], expect.anything());
});
