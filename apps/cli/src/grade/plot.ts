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

const style = `
.hanoi-plot { font: 13px system-ui, sans-serif; color: #222; fill: currentColor }
.hanoi-plot rect { fill: #fff }
@media (prefers-color-scheme: dark) { .hanoi-plot { color: #eee } .hanoi-plot rect { fill: #1b1b1d } }`;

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
  const ticks = sizes.filter((_, index) => index % Math.ceil(sizes.length / mostTicks) === 0);

  const axes = [
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
      `<path d="M${left} ${y(share)}H${right}" stroke="currentColor" opacity="0.18"/>`,
      text(left - 8, y(share), `${share * 100}%`, 'end'),
    ]),
    ...ticks.map((disks) => text(x(disks), bottom + 18, String(disks), 'middle')),
    text((left + right) / 2, bottom + 40, words.disks, 'middle'),
    text(left, top - 24, words.title),
  ];
  const lines = [...curves].flatMap(([label, curve], index) => {
    // Lines stand a little apart, so that equal results and their intervals do not hide each other.
    const shift = (index - (curves.size - 1) / 2) * Math.min(5, pitch / 2 / curves.size);
    const points = [...curve].map(([disks, tally]) => pointOf(Math.round(x(disks) + shift), tally));
    const [colour, dash] = [colours[index % colours.length], dashes[index % dashes.length]];
    const legendY = top + index * legendPitch;
    const path = `${label && `M${legendLeft} ${legendY}h28`}M${points.map(({ place }) => place).join(' ')}`;
    return [
      `<g stroke="${colour}" fill="${colour}" stroke-width="2">`,
      `<path d="${path}" fill="none" stroke-dasharray="${dash}"/>`,
      ...points.map(({ marks }) => marks),
      '</g>',
      text(legendLeft + 36, legendY, label),
    ];
  });

  const width = legendLeft + 48 + 8 * widest([...curves.keys()]);
  const height = Math.max(bottom + 56, top + curves.size * legendPitch);
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const root = `<svg class="hanoi-plot" xmlns="http://www.w3.org/2000/svg" ${size} role="img">`;
  const head = `<title>${words.title}</title><style>${style}</style><rect width="100%" height="100%"/>`;
  return [root, head, ...axes, ...lines, '</svg>\n'].join('\n');
}

const y = (share: number): number => Math.round(bottom - share * (bottom - top));

function pointOf(x: number, { answers, verdicts }: Tally): { place: string; marks: string } {
  const solved = verdicts.optimal + verdicts.solved;
  const [low, high] = wilsonInterval(solved, answers);
  const bar = `<path d="M${x} ${y(low)}V${y(high)}" opacity="0.7"/>`;
  const dot = `<circle cx="${x}" cy="${y(solved / answers)}" r="3"><title>${solved}/${answers}</title></circle>`;
  return { place: `${x},${y(solved / answers)}`, marks: bar + dot };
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

function text(x: number, middle: number, content: string, anchor = 'start'): string {
  // XML has no way to write a lone surrogate, U+FFFE or U+FFFF. Control characters are spelt out already.
  const escaped = content.replace(/[&<>\p{Cs}\uFFFE\uFFFF]/gu, (character) => entities[character] ?? '\uFFFD');
  return `<text x="${x.toFixed(1)}" y="${middle + 4}" text-anchor="${anchor}">${escaped}</text>`;
}
