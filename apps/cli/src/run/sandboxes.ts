import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { capPassedBy, prlimit } from './caps.js';
import type { ProcessOptions } from './process.js';
import { onPath } from './tools.js';

/** Where a command runs. */
export interface Place {
  /** The only place where it can write. */
  readonly folder: string;
  /** Whether what it writes there is wanted afterwards. */
  readonly isKept: boolean;
  /** Where its tools are installed, such as `~/.pyenv/versions/3.12.1`. */
  readonly prefixes: readonly string[];
}

/** Turns a command into one that has no network, and reads nothing but its folder, its tools and the system's. */
export type Sandbox = (
  command: readonly string[],
  place: Place,
) => { readonly command: readonly string[] } & Pick<ProcessOptions, 'watch'>;

/** A prefix may be a home folder or `/`, so only these parts of it are shown. */
const toolParts = /^(bin|lib(32|64|exec)?|include|conf|jre|pyvenv\.cfg|\w+-(\w+-)?linux-\w+)$/;
const systemParts = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;
const stores = ['/usr/share', '/nix/store', '/home/linuxbrew/.linuxbrew', '/opt/homebrew'];

function partsOf(folder: string, wanted: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => wanted.test(name)).map((name) => join(folder, name));
}

function readablePaths(prefixes: readonly string[]): string[] {
  const tools = [...new Set(['/', '/usr', '/usr/local', ...prefixes])].flatMap((prefix) => partsOf(prefix, toolParts));
  const paths = [...tools, ...partsOf('/etc', systemParts), ...stores].filter(existsSync);
  return paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
}

const originals = '/hanoi-files';

const bubblewrap: Sandbox = (command, { folder, isKept, prefixes }) => ({
  command: [
    ...[String(onPath('bwrap')), '--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...readablePaths(prefixes).flatMap((path) => ['--ro-bind', path, path]),
    ...(isKept ? ['--bind', folder, folder] : ['--ro-bind', folder, originals, '--tmpfs', folder]),
    ...['--proc', '/proc', '--dev', '/dev', '--chdir', folder],
    // Root could otherwise write the kernel's settings in /proc, even with no capabilities.
    ...['/proc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...prlimit,
    ...(isKept ? [] : ['sh', '-c', `cp -R ${originals}/. . && exec "$@"`, 'sh']),
    ...command,
  ],
  watch: (pid) => capPassedBy(pid, folder, originals),
});

const seatbelt: Sandbox = (command, { folder, prefixes }) => {
  const under = (path: string): string => `(subpath ${JSON.stringify(realpathSync(path))})`;
  const developerTools = ['/Library/Developer', '/Applications/Xcode.app', '/private/var/select'].filter(existsSync);
  const profile = `(version 1) (deny default) (import "system.sb")
    (allow process-exec process-fork sysctl-read file-read-metadata) (allow signal (target same-sandbox))
    (allow file-read* ${[...readablePaths(prefixes), ...developerTools].map(under).join(' ')})
    (allow file-read* file-write* ${under(folder)})`;
  return { command: ['sandbox-exec', '-p', profile, ...command] };
};

/** That one is installed does not mean that the system allows it. */
export function installedSandbox(): Sandbox | undefined {
  if (onPath('bwrap')) return bubblewrap;
  return onPath('sandbox-exec') ? seatbelt : undefined;
}
