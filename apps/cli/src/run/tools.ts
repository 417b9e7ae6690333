// Finding interpreters and compilers. What is on the path may be a version manager's shim, which needs the user's
// home folder, or a stub that only offers to install the real one. So each is run once, and asked where it lives.

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { UsageError } from '../io/errors.js';

/** An installed interpreter or compiler. */
export interface Tool {
  readonly path: string;
  /** The folders that hold its `bin` and `lib`. */
  readonly prefixes: readonly string[];
}

/** All that a command prints, if it succeeds. */
export function printedBy(command: string, ...args: string[]): string | undefined {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: tmpdir(), encoding: 'utf8', input: '' });
  return status === 0 ? stdout + stderr : undefined;
}

export function toolAt(path: string, ...prefixes: string[]): Tool {
  return { path, prefixes: [...[path, realpathSync(path)].map((each) => dirname(dirname(each))), ...prefixes] };
}

/** The first of the commands for which `find` gives a tool. */
function firstOf(commands: readonly string[], find: (command: string) => Tool | undefined): Tool {
  for (const command of commands) {
    const tool = find(command);
    if (tool) return tool;
  }
  throw new UsageError((say) => say.test.noCommand(commands[0]));
}

export function findPython(): Tool {
  const script = 'import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))';
  return firstOf(['python3', 'python', 'py'], (command) => {
    // Python 2 has no -I.
    const places = printedBy(command, '-I', '-c', script)?.match(/^\[".*/m)?.[0];
    return places ? toolAt(...(JSON.parse(places) as [string, string, string])) : undefined;
  });
}

/** The `javac` of a JDK, which has `java` beside it. */
export function findJava(): Tool {
  return firstOf(['javac'], (command) => {
    const home = printedBy(command, '-J-XshowSettings:properties', '-version')?.match(/java\.home = (.*)/)?.[1];
    // The home of Java 8 is a folder within the JDK.
    return home ? toolAt(executableIn(join(home.replace(/[\\/]jre$/, ''), 'bin'), command)) : undefined;
  });
}

export function findCompiler(commands: readonly string[]): Tool {
  return firstOf(commands, (command) => {
    const path = onPath(command);
    return path && printedBy(path, '--version') ? toolAt(path) : undefined;
  });
}

export function onPath(command: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => executableIn(folder, command)).find(existsSync);
}

function executableIn(folder: string, command: string): string {
  return resolve(folder, process.platform === 'win32' ? `${command}.exe` : command);
}
