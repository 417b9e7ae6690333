// No import of a text file works in tsc, Vite and browsers alike, so the programs are copied into modules.
// After changing a program: `npx vitest run sources --update` in this package.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeLanguages } from './programs.js';

const recursions = ['recursive', 'doubled', 'forbidden', 'any-rules'];

const read = (name) => readFileSync(new URL(`../../programs/${name}`, import.meta.url), 'utf8');

/** A module with a row for each program, which holds what `cut` takes from its text in each language. */
function moduleOf(table, programs, cut) {
  const rowOf = (program) =>
    Object.fromEntries(Object.keys(codeLanguages).map((language) => [language, cut(read(`${program}.${language}`))]));
  return `// Written by sources.test.ts from the \`programs\` folder. Edit the programs, not this file.

// prettier-ignore
export const ${table} = {
${programs.map((program) => `  '${program}': ${JSON.stringify(rowOf(program))},\n`).join('')}};
`;
}

test('sources.ts holds the text of every program', async () => {
  const programs = [...recursions, 'stack', 'layers', 'binary'];
  await expect(moduleOf('sources', programs, (text) => text)).toMatchFileSnapshot('sources.ts');
});

// The page shows only this much, and so need not load the rest.
test('listings.ts holds the function `hanoi` of every recursion', async () => {
  const cut = (text) => {
    const [code, indent] = /^( *)(?:\w+ )+hanoi\(.*(?:\n.+)+/m.exec(text);
    return code.replace(new RegExp(`^${indent}`, 'gm'), '');
  };
  await expect(moduleOf('listings', recursions, cut)).toMatchFileSnapshot('listings.ts');
});
