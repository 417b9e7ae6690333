// Code that is pasted from a web page, or typed with a Chinese keyboard, can look right and still not parse.

import type { RunLanguage } from '../../runner/run.js';
import { syntaxes } from './editor.js';

export type Flaw = 'spaces' | 'indented' | 'punctuation';

/** JavaScript takes every kind of space, but for the invisible ones. */
const oddSpaces = { py: /[^\S \t\n]|[\u200b\u2060]/g, js: /[\u200b\u2060]/g };
const curlyQuotes = /[“”＂].*?[“”＂]|[‘’＇].*?[‘’＇]/g;
const wideMarks = /[！-～。、【】–—−]/g;
/** The rest become plain by Unicode's own normalisation. */
const plainMarks: Record<string, string> = { '。': '.', '、': ',', '【': '[', '】': ']', '–': '-', '—': '-', '−': '-' };

/** The code without such flaws, and which it had. Strings and comments stay as they are. */
export function mend(language: RunLanguage, source: string): { source: string; flaws: Flaw[] } {
  const flaws = new Set<Flaw>();

  function replace(flaw: Flaw, pattern: RegExp, plain: (found: string) => string): void {
    const tree = syntaxes[language].parser.parse(source);
    source = source.replace(pattern, (found, at: number) => {
      if (/String$|Comment$/.test(tree.resolveInner(at, 1).name)) return found;
      flaws.add(flaw);
      return plain(found);
    });
  }

  replace('punctuation', curlyQuotes, (found) => `"${found.slice(1, -1)}"`);
  replace('spaces', oddSpaces[language], (found) => (/[\u200b\u2060\ufeff]/.test(found) ? '' : ' '));
  replace('punctuation', wideMarks, (found) => plainMarks[found] ?? found.normalize('NFKC'));

  const indent = /^[ \t]*(?=[^\s#])/m.exec(source)?.[0];
  if (language === 'py' && indent) {
    source = source.replace(new RegExp(`^${indent}`, 'gm'), '');
    flaws.add('indented');
  }
  return { source, flaws: [...flaws] };
}
