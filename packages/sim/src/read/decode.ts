// Bytes become text by the web's own rule: a byte-order mark wins, else the encoding that is named, else UTF-8.
// Pages get the browser's decoder from this import, and Node the library's, since Node's own misreads windows-1252.

import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { HanoiError } from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';

const usualEncodings = ['utf-8', 'utf-16le', 'gb18030', 'big5', 'shift_jis', 'euc-kr', 'windows-1251', 'windows-1252'];
const longestMark = 3;

/** The standard name for a label of the WHATWG Encoding Standard, such as `GBK` or `latin1`. */
export function checkEncoding(label = 'utf-8'): string {
  const encoding = normalizeEncoding(label);
  // The standard sends the labels that it has given up to "replacement", which decodes nothing.
  if (encoding !== null && encoding !== 'replacement') return encoding;
  const facts = { field: 'encoding', name: excerpt(label), known: usualEncodings };
  throw new HanoiError('unknown-name', facts, `unknown encoding ${facts.name}`);
}

/**
 * The text of a whole file, without its byte-order mark. Bytes that are not valid in the encoding become U+FFFD.
 * @throws HanoiError if the encoding is unknown.
 */
export function decode(bytes: Uint8Array, encoding?: string): string {
  return legacyHookDecode(bytes, checkEncoding(encoding));
}

/** Like {@link decode}, for text that must not be garbled: undefined if the bytes are not valid in the encoding. */
export function decodeExactly(bytes: Uint8Array, encoding?: string): string | undefined {
  const decoder = new Decoder(encoding, { fatal: true });
  try {
    return decoder.write(bytes) + decoder.end();
  } catch {
    return undefined;
  }
}

/** Does what {@link decode} does for bytes that come in chunks, cut anywhere. */
export class Decoder {
  readonly #encoding: string;
  readonly #fatal: boolean;
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  /** The first bytes, while they may yet turn out to be a mark. */
  #opening: Uint8Array = new Uint8Array();

  /**
   * With `fatal`, bytes that are not valid in the encoding make `write` or `end` throw a TypeError.
   * @throws HanoiError if the encoding is unknown.
   */
  constructor(encoding?: string, { fatal = false } = {}) {
    this.#fatal = fatal;
    this.#encoding = checkEncoding(encoding);
  }

  /** The text of the characters that this chunk completes. */
  write(bytes: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(bytes, { stream: true });
    const opening = this.#opening.length === 0 ? bytes : Uint8Array.from([...this.#opening, ...bytes]);
    const mayBeMark = opening.length < longestMark && opening.every((byte) => byte > 127);
    this.#opening = mayBeMark ? Uint8Array.from(opening) : new Uint8Array();
    return mayBeMark ? '' : this.#decoderFor(opening).decode(opening, { stream: true });
  }

  /** The text of what is left. */
  end(): string {
    return this.#decoderFor(this.#opening).decode(this.#opening);
  }

  #decoderFor(opening: Uint8Array): InstanceType<typeof TextDecoder> {
    return (this.#decoder ??= new TextDecoder(getBOMEncoding(opening) ?? this.#encoding, { fatal: this.#fatal }));
  }
}
