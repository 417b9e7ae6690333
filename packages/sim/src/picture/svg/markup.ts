// SVG as text. Whatever is written through these functions stays text, whoever chose it.

import { printable } from '@hanoi/core/notation';
import type { Box, Size } from '../geometry.js';

export const [paper, shade, wood, ink, faintInk] = ['#fffdf8', '#f3eee3', '#cfc6b6', '#26231e', '#6b6458'];

/** A part of a picture, with its top left corner at the origin. */
export interface Drawing extends Size {
  readonly parts: readonly string[];
}

type Attributes = Readonly<Record<string, string | number>>;

const margin = 24;

/** A drawing on paper, as a standalone document. */
export function svgDocument({ width, height, parts }: Drawing, title: string): string {
  const page = { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
  const root = attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    width: page.width,
    height: page.height,
    viewBox: [page.x, page.y, page.width, page.height].map(round).join(' '),
    role: 'img',
    'font-family': 'system-ui, sans-serif',
    'font-weight': 600,
  });
  const lines = [element('title', {}, title), rect(page, 0, paper), ...parts];
  return `<svg${root}>\n${lines.filter(Boolean).join('\n')}\n</svg>\n`;
}

/** Sets drawings out in rows of `columns`. Each row is as tall as its tallest drawing, and they stand on its floor. */
export function grid(cells: readonly Drawing[], columns: number, gap: number): Drawing {
  const pitch = Math.max(0, ...cells.map(({ width }) => width)) + gap;
  const parts: string[] = [];
  let floor = -gap;
  for (let first = 0; first < cells.length; first += columns) {
    const row = cells.slice(first, first + columns);
    floor += gap + Math.max(...row.map(({ height }) => height));
    for (const [column, cell] of row.entries()) {
      parts.push(group({ transform: `translate(${round(column * pitch)} ${round(floor - cell.height)})` }, cell.parts));
    }
  }
  return { width: Math.min(columns, cells.length) * pitch - gap, height: floor, parts };
}

export function group(values: Attributes, parts: readonly string[]): string {
  return `<g${attributes(values)}>${parts.join('')}</g>`;
}

export function rect({ x, y, width, height }: Box, rx: number, fill: string, more: Attributes = {}): string {
  return element('rect', { x, y, width, height, rx, fill, ...more });
}

export function text(x: number, y: number, content: string, size: number, fill: string, anchor = 'middle'): string {
  // The baseline is set by hand, as some editors ignore `dominant-baseline`.
  return content && element('text', { x, y: y + size * 0.35, 'font-size': size, 'text-anchor': anchor, fill }, content);
}

export function element(name: string, values: Attributes, content?: string): string {
  return `<${name}${attributes(values)}${content === undefined ? '/>' : `>${escape(content)}</${name}>`}`;
}

/** About the width of the widest of these texts. Fonts differ, so it errs on the wide side. */
export function textWidth(texts: readonly string[], size: number): number {
  const ems = (line: string): number =>
    [...line].reduce((sum, letter) => sum + (/[ ,:()]/.test(letter) ? 0.42 : /[^ -ɏ]|[MW]/.test(letter) ? 1 : 0.68), 0);
  return Math.max(0, ...texts.map(ems)) * size;
}

export function round(value: number): number {
  return Number(value.toFixed(2));
}

function attributes(values: Attributes): string {
  const spell = (value: string | number): string => (typeof value === 'number' ? String(round(value)) : escape(value));
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${spell(value)}"`)
    .join('');
}

/** XML has no way to write most control characters, a lone surrogate or U+FFFE and U+FFFF. */
function escape(content: string): string {
  return printable(content)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
