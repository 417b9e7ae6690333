import type { HanoiError, Progress } from '@hanoi/core';

/** What a worker can be asked: for each kind of question, what is given and what is answered. */
export type Questions<Asked> = Record<keyof Asked, [given: unknown, answer: unknown]>;

export interface Request {
  readonly id: number;
  readonly kind: string;
  readonly given: unknown;
}

/** A `HanoiError` crosses as its fields, since cloning would drop them. Any other error crosses as null. */
export type Reply = { readonly id: number } & (
  { progress: Progress } | { answer: unknown } | { error: Pick<HanoiError, 'code' | 'facts' | 'message'> | null }
);
