// Every example in the manual and in `--help` is run.
// A `console` block is commands after `$ `, each followed by its standard output; a line `…` stands for any lines.
// A command must succeed, unless it ends in a comment such as `# exit 1`.
// A `ts` block must stand word for word in a source file that the page links to.
// A `js` block is a module; each `console.log` ends in a comment with what it prints.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';
import { commands } from '../src/commands/index.js';
import { helpOf, loadAll } from '../src/command-line/command.js';
import { env, hanoi, root, scratchFolder, shell } from './hanoi.js';

const pages = ['.', 'docs', 'packages/core', 'packages/sim', 'apps/cli'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

describe.each(pages)('%s', (page) => {
  const text = readFileSync(join(root, page), 'utf8');
  const blocks = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm'))].map(([, body]) => body);

  if (blocks('console').length > 0)
    test.runIf(has('bash', ...(text.includes('.py') ? ['python', 'sandbox'] : [])))(
      'shows what its commands print',
      () => {
        const folder = scratchFolder();
        for (const example of blocks('console').flatMap((block) => block.split(/^\$ /m).slice(1))) {
          const [, command, shown] = /^((?:.*\\\n)*.*)\n([^]*)$/.exec(example);
          const { status, stdout, stderr } = shell(`set -o pipefail\n${command}`, folder);
          const pattern = shown
            .trimEnd()
            .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
            .replace(/^…$/gm, '[^]*');
          expect(stdout.trimEnd(), command).toMatch(new RegExp(`^${pattern}$`));
          expect(status, command).toBe(Number(/# exit (\d)$/.exec(command)?.[1] ?? 0));
          expect(stderr, command).not.toMatch(/^(hanoi|bash): /m);
        }
      },
    );

  if (blocks('js').length > 0)
    test('shows what its programs print', () => {
      for (const input of blocks('js')) {
        const options = { input, cwd: join(root, 'apps/cli'), env, encoding: 'utf8' };
        const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
        const shown = [...input.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
        expect({ stdout, stderr }).toEqual({ stdout: shown, stderr: '' });
      }
    });

  const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(root, dirname(page), link));

  if (blocks('ts').length > 0)
    test('shows the real source', () => {
      const sources = links.filter((link) => link.endsWith('.ts')).map((link) => readFileSync(link, 'utf8'));
      expect(blocks('ts').filter((code) => !sources.some((source) => source.includes(code)))).toEqual([]);
    });

  test('links only to files that exist', () => {
    expect(links.filter((link) => !existsSync(link))).toEqual([]);
  });
});

describe.each(await loadAll(commands))('$name --help', (command) => {
  const [{ name, options }, help] = [command, helpOf(command)];

  test.runIf(has('bash'))('has examples that are understood', () => {
    expect(hanoi(`${name} --help`).stdout).toContain(`Examples:\n  hanoi ${name} `);
    for (const example of Object.keys(help.examples)) {
      // An example may name a file of the reader's own, but has no other fault.
      expect(shell(`HOME=$PWD; exec </dev/null; hanoi ${name} ${example} >/dev/null`).stderr, example).not.toMatch(
        /^hanoi: (?!Cannot read .*no such file)/m,
      );
    }
  });

  test('has no option that the help or the manual leaves out', () => {
    const manual = pages
      .filter((page) => page.startsWith('docs'))
      .map((page) => readFileSync(join(root, page), 'utf8'))
      .join('');
    expect(Object.keys(options).filter((option) => !help.options[option] || !manual.includes(`--${option}`))).toEqual(
      [],
    );
  });
});

test('the pinned versions agree', () => {
  const manifests = ['.', 'packages/core', 'packages/sim', 'apps/cli', 'apps/web'].map((folder) =>
    JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')),
  );
  const [{ packageManager, scripts }] = manifests;
  expect(new Set(JSON.stringify(scripts).match(/pnpm@[\d.]+/g))).toEqual(new Set([packageManager]));
  expect(new Set(manifests.map(({ version }) => `${version}\n`))).toEqual(new Set([hanoi('--version').stdout]));
  const pins = manifests.flatMap(({ devDependencies }) => Object.entries(devDependencies));
  expect(pins.filter(([, version]) => !/^(\d+\.\d+\.\d+|workspace:\*)$/.test(version))).toEqual([]);
  expect(pins.filter(([name, version]) => pins.some((other) => other[0] === name && other[1] !== version))).toEqual([]);
});
