// The programs that some tests need besides Node. A test that lacks one is skipped, and `npm test` ends by saying so.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { CHROMIUM_PATH, FIREFOX_PATH, NEW_GCC_FOLDER, PATH = '' } = process.env;

/** The path of the first of these commands that is on the path. */
const onPath = (...commands) =>
  commands
    .flatMap((command) =>
      PATH.split(delimiter).flatMap((folder) => [command, `${command}.exe`].map((name) => join(folder, name))),
    )
    .find(existsSync);

/** Being on the path proves nothing: macOS and Windows ship stubs, and a system may forbid a sandbox. */
const runs = (command, ...args) => spawnSync(command, args, { stdio: 'ignore' }).status === 0;

/** For each: how it is found, the tests that need it, and what to install. The packages' names are Debian's. */
export const prerequisites = {
  bash: { find: () => runs('bash', '-c', 'true'), tests: 'the command in a shell', install: 'bash' },
  python: { find: () => runs('python3', '--version'), tests: 'Python programs', install: 'python3' },
  c: { find: () => runs('cc', '--version') && runs('c++', '--version'), tests: 'C and C++ programs', install: 'g++' },
  newGcc: {
    find: () => NEW_GCC_FOLDER,
    tests: 'old C under a new compiler',
    install: 'GCC 14 or later, and name the folder of its cc and c++ in NEW_GCC_FOLDER',
  },
  java: { find: () => runs('javac', '-version'), tests: 'Java programs', install: 'default-jdk-headless' },
  sandbox: {
    find: () => runs('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'prlimit', '--version'),
    tests: 'contained programs',
    install: 'bubblewrap, on Linux',
  },
  tmux: { find: () => runs('tmux', '-V'), tests: 'the command in a terminal', install: 'tmux' },
  chromium: {
    find: () =>
      CHROMIUM_PATH || onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'),
    tests: 'the web app',
    install: 'chromium, or name one in CHROMIUM_PATH',
  },
  firefox: {
    find: () => FIREFOX_PATH || onPath('firefox', 'firefox-esr'),
    tests: 'the web app in Firefox',
    install: 'firefox-esr, or name one in FIREFOX_PATH',
  },
};

/** Whether all of these are there: `test.runIf(has('python', 'java'))`. */
export const has = (...names) => names.every((name) => prerequisites[name].find());
