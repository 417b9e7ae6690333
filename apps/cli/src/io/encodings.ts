// What `--encoding` means for a class, whose names and files were written on many machines.

import { decode, decodeExactly } from '@hanoi/sim';
import { isAscii, isUtf8 } from 'node:buffer';

/** Western Windows writes the names in a zip in code page 437, and no text. */
export const isCp437 = (encoding = ''): boolean => /^(cp|ibm)-?437$/i.test(encoding);

/** The encoding that the option gives to all but the names in a zip. */
export const textEncoding = (option?: string): string | undefined => (isCp437(option) ? undefined : option);

/**
 * Names that were written together are all in one encoding: a short one may be valid UTF-8 by chance. Undefined if they
 * cannot be read exactly, since a garbled name would put a mark against nobody.
 */
export function nameDecoder(names: readonly Buffer[], option?: string): ((name: Buffer) => string) | undefined {
  if (names.every((name) => isUtf8(name))) return String;
  const encoding = textEncoding(option);
  const isExact = names.every((name) => decodeExactly(name, encoding) !== undefined);
  return isExact ? (name) => decode(name, encoding) : undefined;
}

/** The option may be meant for the names, or for classmates' files. It must not garble a student's that is in UTF-8. */
export function encodingInClass(start: Uint8Array, encoding?: string): string | undefined {
  return isUtf8(start) && !isAscii(start) ? undefined : encoding;
}
