import { plural } from '@hanoi/core/messages';
import { groupDigits, parseCount, roughly, scientific } from '@hanoi/core/notation';

const superscripts = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Writes `2^64` as `2⁶⁴`. */
function raisePowers(text: string): string {
  return text.replace(/\^(\d+)/g, (_, digits: string) =>
    [...digits].map((digit) => superscripts[Number(digit)]).join(''),
  );
}

/** A count with its digits grouped, or as a power of ten if it is too long to read. */
export function spellCount(count: bigint | number): string {
  return raisePowers(roughly(count));
}

/** Reads a step, which may be written as a power: `2^63`, `2**64 - 1`, `3⁴⁰+5`. */
export function parseStep(text: string): bigint {
  const plain = text.replace(/[⁰¹²³⁴-⁹]+/, '^$&').normalize('NFKC');
  const [, base, exponent, sign, rest = '0'] =
    /^\s*(\d{1,3})\s*(?:\^|\*\*)\s*(\d{1,5})\s*(?:([-−+])(.+))?$/.exec(plain) ?? [];
  if (!base) return parseCount(plain, 'step');
  const step = BigInt(base) ** BigInt(exponent) + (sign === '+' ? 1n : -1n) * parseCount(rest, 'step');
  return parseCount(String(step), 'step');
}

/** One or two steps, or the ends of a longer list. */
export function spellSteps(steps: readonly bigint[], and: string): string {
  return steps.length <= 2
    ? steps.map(spellCount).join(and)
    : `${spellCount(steps[0])} … ${spellCount(steps[steps.length - 1])}`;
}

/** A step in at most `room` characters. Neighbouring steps differ in their last digits, so those are kept. */
export function shortStep(step: bigint, room: number): string {
  const isShort = step < 10n ** BigInt(room);
  const text = groupDigits(isShort ? step : 10n ** BigInt(room) + (step % 10n ** BigInt(room)));
  return text.length <= room ? text : `…${text.slice(1 - room).replace(/^,/, '')}`;
}

type TimeUnit = 'second' | 'minute' | 'hour' | 'day' | 'year';

const secondsIn: readonly (readonly [TimeUnit, bigint])[] = [
  ['year', 31_557_600n],
  ['day', 86_400n],
  ['hour', 3_600n],
  ['minute', 60n],
];

/** A number of seconds in the largest unit that it fills twice. */
export function spellDuration(seconds: bigint, lang: string): { text: string; isExact: boolean } {
  const [unit, length] = secondsIn.find(([, each]) => seconds >= 2n * each) ?? ['second', 1n];
  const amount = (seconds + length / 2n) / length;
  const format = new Intl.NumberFormat(lang, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    ...(amount >= 1_000_000n && { notation: 'compact', compactDisplay: 'long', maximumSignificantDigits: 3 }),
  });
  // Languages run out of names for numbers past the trillions.
  const text =
    amount < 10n ** 14n ? format.format(amount) : format.format(5).replace('5', raisePowers(scientific(amount)));
  return {
    text: text.replace(/([\d⁰-⁹¹²³])(\p{sc=Han})/u, '$1 $2'),
    isExact: seconds % length === 0n && amount < 1_000_000n,
  };
}

/** `1 move`, `1,024 moves` */
export const counted = (count: number | bigint, noun: string): string =>
  `${groupDigits(count)} ${plural(Number(count), noun)}`;
