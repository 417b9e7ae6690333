// Steps through the recursion as a debugger would, by call, move and return, at any size and without running it.

import { withBigintJson } from '../puzzle/json.js';
import { checkOptions } from '../puzzle/options.js';
import { checkStep } from '../solution/span.js';
import type { TripView, Views } from './views.js';

/** A place in the run of the recursion. `step` and `beat` name it. */
export interface CallEvent {
  /** How many moves have been made. */
  readonly step: bigint;
  /** How many returns and calls have happened since that move. */
  readonly beat: number;
  /** What has just happened. */
  readonly kind: 'start' | 'call' | 'move' | 'return';
  /** The open calls, outermost first. The last is the one that is entered, makes the move, or returns. */
  readonly calls: readonly TripView[];
}

/** How far to step. */
export interface CallStepOptions {
  /** Whether to pass over a whole call at once, which carries its tower. */
  readonly over?: boolean;
}

/**
 * The event of a step's move, or with `beat`, one of the returns and calls after it; too large a beat gives the last.
 * @throws HanoiError if there is no such step.
 */
export function callEventAt(views: Views, step: bigint | number, beat = 0): CallEvent {
  const events = eventsFrom(views, checkStep('step', step, 0n, views.root?.lastStep ?? 0n));
  return events[beat] ?? events[events.length - 1];
}

/** The event after this one; null once the outermost call has returned. Stepping over never skips that call. */
export function nextCallEvent(
  views: Views,
  { step, beat }: CallEvent,
  options: CallStepOptions = {},
): CallEvent | null {
  checkOptions('nextCallEvent', options);
  const isLastStep = step === (views.root?.lastStep ?? 0n);
  const next = eventsFrom(views, step).at(beat + 1) ?? (isLastStep ? null : callEventAt(views, step + 1n));
  return options.over && next?.kind === 'call' && next.calls.length > 1 ? endOfCall(views, next, 'return') : next;
}

/** The event before this one; null at the start. Stepping over a return goes back to just before its call. */
export function previousCallEvent(views: Views, event: CallEvent, options: CallStepOptions = {}): CallEvent | null {
  checkOptions('previousCallEvent', options, 'nextCallEvent');
  const { step, beat } = options.over && event.kind === 'return' ? endOfCall(views, event, 'call') : event;
  if (beat > 0) return callEventAt(views, step, beat - 1);
  return step > 0n ? callEventAt(views, step - 1n, Infinity) : null;
}

/** The event at which the innermost open call is entered, or returns. */
function endOfCall(views: Views, { calls }: CallEvent, end: 'call' | 'return'): CallEvent {
  const { firstStep, lastStep } = calls[calls.length - 1];
  const events = eventsFrom(views, end === 'call' ? firstStep - 1n : lastStep);
  return events.find((event) => event.kind === end && event.calls.length === calls.length) as CallEvent;
}

/** A step's move, the returns of the calls that it ends, and the calls that lead to the next move. */
function eventsFrom(views: Views, step: bigint): CallEvent[] {
  const open = views.callsAt(step);
  const nextOpen = step < (views.root?.lastStep ?? 0n) ? views.callsAt(step + 1n) : [];
  const staying = open.filter((call) => call.lastStep > step).length;
  const events: CallEvent[] = [];
  const add = (kind: CallEvent['kind'], calls: TripView[]): number =>
    events.push(withBigintJson({ step, beat: events.length, kind, calls }));

  add(step === 0n ? 'start' : 'move', open);
  for (let depth = open.length; depth > staying; depth--) add('return', open.slice(0, depth));
  for (let depth = staying + 1; depth <= nextOpen.length; depth++) add('call', nextOpen.slice(0, depth));
  return events;
}
