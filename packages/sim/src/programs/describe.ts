// Turns a judgement into sentences. The words themselves are in `text`.

import { describeDiagnosis, describeReport, type MessageOptions } from '@hanoi/core/messages';
import { pegName, printable } from '@hanoi/core/notation';
import type { Change, Judgement, Trial } from './judgement.js';
import { en } from './text/en.js';
import { zh } from './text/zh.js';

/** How a judgement is worded. */
export interface JudgementWording extends MessageOptions {
  /** The time limit of a run. */
  readonly seconds: number;
}

const catalogueOf = ({ lang = 'en' }: MessageOptions): typeof en => ({ en, zh })[lang];

/** Words the first fault and its bug, and then what was changed, in lines that are safe to print on a terminal. */
export function describeJudgement(judgement: Judgement, options: JudgementWording): string {
  const say = catalogueOf(options);
  const { failed, diagnosis, otherGoal } = judgement;
  const { pegNames, optionName = (option) => `--${option}` } = options;
  const peg = otherGoal !== null && printable(pegName(otherGoal, pegNames));
  const lines = failed
    ? [describeTrial(failed, options, diagnosis), peg && say.otherGoal(peg, optionName('to'))]
    : [[say.passed, peg && say.endsOn(peg)].filter(Boolean).join(say.separator)];
  return [...lines, ...describeChanges(judgement, options)].filter(Boolean).join('\n');
}

/** Words one size, with any message of the compiler or the crash on further lines. */
export function describeTrial(
  { puzzle, result, doubt, report, run }: Trial,
  { seconds, lang, pegNames, optionName }: JudgementWording,
  diagnosis = report?.diagnosis ?? null,
): string {
  const say = catalogueOf({ lang });
  if (report) return say.atSize(puzzle.disks, describeReport({ ...report, diagnosis }, { lang, pegNames, optionName }));
  if (doubt) return [say.doubts[doubt], ...gistOf(run.errors)].join('\n');
  if (result === 'not-built') return [say.notBuilt, ...gistOf(run.errors)].join('\n');

  const mishap =
    result === 'timed-out' ? say.timedOut(seconds) : result === 'endless' ? say.endless : say.crashed(run.status);
  // A compiled program that overflows its stack says nothing, and a bad pointer ends it with the same signal.
  const advice = diagnosis ? describeDiagnosis(diagnosis, { lang }) : run.status === 'SIGSEGV' && say.badMemory;
  const sentences = [mishap, advice].filter(Boolean).join(say.separator);
  return [say.atSize(puzzle.disks, sentences), ...gistOf(run.errors)].join('\n');
}

/** Says what was done to the program, a sentence for each change. */
export function describeChanges({ changes, trials }: Judgement, options: MessageOptions = {}): string[] {
  const say = catalogueOf(options);
  const sizes = trials.map(({ puzzle }) => puzzle.disks);
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  const isRange = sizes.length > 2 && last - first === sizes.length - 1;
  const sentenceOf = (change: Change): string => {
    switch (change.kind) {
      case 'size':
        return say.fixedSize(
          change.line,
          change.file,
          change.written,
          isRange ? say.range(first, last) : sizes.join(say.comma),
        );
      case 'stopped':
      case 'once':
        return say[change.kind](change.line, change.file);
      case 'call':
        return say.called(change.call);
      case 'input':
        return say.typed(change.lines.map((line) => line || say.enter).join(say.comma));
      default:
        return say[change.kind];
    }
  };
  return [...new Set(changes.map((change) => printable(sentenceOf(change))))];
}

/** A compiler's or a crash's own message, without repeats and stack frames. A long one keeps its ends. */
function gistOf(message: string): string[] {
  // Java names the student's file and line only in a frame. Its own frames have a module before a slash.
  const isFrame = (line: string): boolean => /^\s+at .*[\d)]( \{)?$/.test(line) && !/^[^/]*\.java:\d+\)$/.test(line);
  const all = message.split(/\r?\n/).filter((line) => line.trim() !== '' && !isFrame(line));
  const lines = [...new Set(all)].map((line) => printable(line.replaceAll('\t', ' ').slice(0, 200)));
  return lines.length > 13 ? [...lines.slice(0, 7), '…', ...lines.slice(-5)] : lines;
}
