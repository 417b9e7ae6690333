// The share of answers that are solved, against the number of disks, as SVG. Its colours follow the reader's scheme.

import { widest } from '../terminal/columns.js';
import type { Catalogue } from '../text/en.js';
import type { Summary, Tally } from './summary.js';

/** The edges of the axes' box. The legend stands to its right. */
const [left, top, right, bottom] = [64, 44, 544, 324];
const [legendLeft, legendPitch, mostTicks] = [right + 24, 22, 16];

/** Each has a contrast of 3 or more on both backgrounds. Dashes tell lines apart where colour cannot. */
const colours = ['#2f7fd1', '#d9620f', '#109a72', '#c458a5', '#9a8400', '#8a6fe0', '#7f7f7f'];
const dashes = ['none', '8 4', '2 4'];

const style = `svg { font: 13px system-ui, sans-serif } rect { fill: #fff } text { fill: #222 } .grid { stroke: #ddd }
@media (prefers-color-scheme: dark) { rect { fill: #1b1b1d } text { fill: #e6e6e6 } .grid { stroke: #3c3c40 } }`;

/** Wilson's 95% score interval. Unlike the normal one, it keeps a width where none or all are solved. */
export function wilsonInterval(solved: number, answers: number): [low: number, high: number] {
  const z = 1.96;
  const margin = z * Math.sqrt((solved * (answers - solved)) / answers + z ** 2 / 4);
  const end = (sign: number): number => (solved + z ** 2 / 2 + sign * margin) / (answers + z ** 2);
  return [end(-1), end(1)];
}

export function plotSvg(summary: Summary, { plot: words }: Catalogue): string {
  const curves = curvesOf(summary, words);
  const sizes = [...new Set([...curves.values()].flatMap((curve) => [...curve.keys()]))].sort((a, b) => a - b);
  const pitch = (right - left) / (Math.max(...sizes) - sizes[0] + 1);
  const x = (disks: number): number => left + pitch * (disks - sizes[0] + 0.5);
  const y = (share: number): number => Math.round(bottom - share * (bottom - top));
  const ticks = sizes.filter((_, index) => index % Math.ceil(sizes.length / mostTicks) === 0);

  const axes = [
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
      `<path class="grid" d="M${left} ${y(share)}H${right}"/>`,
      text(left - 8, y(share), `${share * 100}%`, 'end'),
    ]),
    ...ticks.map((disks) => text(x(disks), bottom + 18, String(disks), 'middle')),
    text((left + right) / 2, bottom + 40, words.disks, 'middle'),
    text(left, top - 24, words.title),
  ];
  const lines = [...curves].map(([label, curve], index) => {
    // Lines stand a little apart, so that equal results and their intervals do not hide each other.
    const shift = (index - (curves.size - 1) / 2) * Math.min(5, pitch / 2 / curves.size);
    const points = [...curve].map(([disks, { answers, verdicts }]) => {
      const solved = verdicts.optimal + verdicts.solved;
      const [at, level, [low, high]] = [
        (x(disks) + shift).toFixed(1),
        y(solved / answers),
        wilsonInterval(solved, answers),
      ];
      const bar = `<path d="M${at} ${y(low)}V${y(high)}" opacity="0.55"/>`;
      return {
        place: `${at},${level}`,
        marks: `${bar}<circle cx="${at}" cy="${level}" r="3"><title>${solved}/${answers}</title></circle>`,
      };
    });
    const [colour, row] = [colours[index % colours.length], top + index * legendPitch];
    const key = label && `M${legendLeft} ${row}h28`;
    const line = `<path d="${key}M${points.map(({ place }) => place).join(' ')}" fill="none" stroke-dasharray="${dashes[index % dashes.length]}"/>`;
    const marks = points.map((point) => point.marks).join('');
    return `<g stroke="${colour}" fill="${colour}" stroke-width="2">${line}${marks}</g>${text(legendLeft + 36, row, label)}`;
  });

  const width = legendLeft + (curves.has('') && curves.size === 1 ? 0 : 48 + 8 * widest([...curves.keys()]));
  const height = Math.max(bottom + 56, top + curves.size * legendPitch);
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" data-plot="hanoi">`;
  const head = [`<title>${words.title}</title>`, `<style>${style}</style>`, '<rect width="100%" height="100%"/>'];
  return [root, ...head, ...axes, ...lines, '</svg>\n'].join('\n');
}

/** The tallies by label and size. A line stands for one value of the kept fields, on one number of pegs. */
function curvesOf({ groups }: Summary, words: Catalogue['plot']): Map<string, Map<number, Tally>> {
  const hasSeveralPegs = new Set(groups.flatMap(({ puzzle }) => puzzle?.pegs ?? [])).size > 1;
  const curves = new Map<string, Map<number, Tally>>();
  for (const { labels, puzzle, tally } of groups) {
    if (!puzzle) continue;
    const kept = labels.slice(0, -2).map((label) => label || '-');
    const label = [...kept, ...(hasSeveralPegs ? [words.pegs(puzzle.pegs)] : [])].join(' · ');
    curves.set(label, (curves.get(label) ?? new Map()).set(puzzle.disks, tally));
  }
  return curves;
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function text(x: number, y: number, content: string, anchor = 'start'): string {
  // XML has no way to write a lone surrogate, U+FFFE or U+FFFF. Control characters are spelt out already.
  const escaped = content.replace(/[&<>\p{Cs}\uFFFE\uFFFF]/gu, (character) => entities[character] ?? '\uFFFD');
  return `<text x="${x.toFixed(1)}" y="${y + 4}" text-anchor="${anchor}">${escaped}</text>`;
}
