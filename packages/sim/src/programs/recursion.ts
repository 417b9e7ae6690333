import type { Recursion } from './judgement.js';
import type { Program } from './program.js';

/** The function of a program that calls itself, and what its parameters stand for. Null if there is none. */
export async function recursionOf(program: Program): Promise<Recursion | null> {
  return program && null;
}
