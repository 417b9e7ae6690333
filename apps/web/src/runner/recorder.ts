import type { Run } from '@hanoi/sim/programs';
import { type Argument, type Call, type Fault, runLimits, type TracedRun } from './run.js';

const mostCallsKept = 5000;
/** A loop that has turned this often may be the endless one. */
const busyTurns = 1000;

/** How each fault would show in a process. The rest are uncaught errors. */
const endings: Partial<Record<Fault['kind'], Partial<Run>>> = {
  syntax: { stopped: 'not-built' },
  'too-deep': { errors: 'RecursionError' },
  'endless-loop': { stopped: 'timed-out' },
  'endless-output': { stopped: 'endless' },
  'timed-out': { stopped: 'timed-out' },
};

const kept = (value: unknown): Argument => (typeof value === 'string' || typeof value === 'number' ? value : null);

/** Is told all that a program does, in either language. Once the run is over, it throws at each call and loop. */
export class Recorder {
  /** Null until the run is over. Nothing after that counts, even if the code catches what was thrown. */
  status: number | null = null;

  readonly #mostCharacters: number;
  readonly #written = { printed: '', errors: '', moves: '' };
  readonly #calls: Call[] = [];
  readonly #open: string[] = [];
  readonly #counts = { calls: 0, turns: 0 };
  readonly #turnsByLine = new Map<number, number>();
  #fault: Fault | null = null;

  constructor(mostCharacters: number) {
    this.#mostCharacters = mostCharacters;
  }

  write(stream: 'printed' | 'errors' | 'moves', text: string): void {
    if (this.#written[stream].length + text.length > this.#mostCharacters) this.#failInLoop('endless-output');
    if (this.status === null) this.#written[stream] += text;
  }

  /** The page's own `move`. The arguments are disk, from and to, or only the pegs. */
  move(args: readonly unknown[]): void {
    const [disk, from, to] = [Number(args.at(-3)), kept(args.at(-2)), kept(args.at(-1))];
    const isShaped = args.length === 2 || (args.length === 3 && Number.isInteger(disk));
    if (!isShaped || from === null || to === null) this.fail({ kind: 'bad-move' });
    this.#haltIfOver();
    this.write('moves', `${JSON.stringify(args.length === 3 ? { disk, from, to } : { from, to })}\n`);
  }

  enter(name: string, given: Record<string, unknown>): void {
    if (this.#open.length >= runLimits.depth) this.fail({ kind: 'too-deep' });
    if (++this.#counts.calls > runLimits.calls) this.#failInLoop('timed-out');
    this.#haltIfOver();
    if (this.#calls.length < mostCallsKept) {
      const args = Object.fromEntries(Object.entries(given).map(([parameter, value]) => [parameter, kept(value)]));
      this.#calls.push({ name, args, depth: this.#open.filter((open) => open === name).length });
    }
    this.#open.push(name);
  }

  leave(): void {
    this.#open.pop();
  }

  /** The loop on a line goes round once more. */
  turn(line: number): void {
    if (++this.#counts.turns > runLimits.turns) this.#failInLoop('endless-loop');
    this.#haltIfOver();
    this.#turnsByLine.set(line, (this.#turnsByLine.get(line) ?? 0) + 1);
  }

  exit(status: number): void {
    this.status ??= status;
  }

  /** The first fault stands. `lines` are those of an uncaught error's stack, innermost first, and give it its place. */
  fail(fault: Fault, lines: readonly number[] = []): void {
    if (this.status === null) [this.status, this.#fault] = [1, fault];
    // The call that never comes to an end is the one that fills the stack, and need not be the innermost.
    const at = this.#fault?.kind === 'too-deep' ? Math.floor(lines.length / 2) : 0;
    this.#fault &&= { ...this.#fault, line: this.#fault.line ?? lines[at] };
  }

  result(): TracedRun {
    const [{ printed, errors, moves }, fault] = [this.#written, this.#fault];
    const lastWords = fault?.message ?? fault?.kind ?? '';
    // Code may print for its own sake, so calls of `move` count first.
    const run = { status: this.status ?? 0, output: moves || printed, errors: errors + lastWords };
    return { ...run, ...(fault && endings[fault.kind]), printed, calls: this.#calls, fault };
  }

  /** Blames the busy loop with the fewest turns, since the loops inside an endless one turn more often than it does. */
  #failInLoop(kind: Fault['kind']): void {
    const busy = [...this.#turnsByLine].filter(([, turns]) => turns >= busyTurns).sort(([, a], [, b]) => a - b);
    this.fail({ kind, line: busy.at(0)?.[0] });
  }

  #haltIfOver(): void {
    if (this.status !== null) throw new Error('Halted');
  }
}
