import { expect, test } from 'vitest';
import { decode, decodeExactly, Decoder } from './decode.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');

const files = [
  ['UTF-8', Buffer.from('Zoë 张三 😀'), undefined, 'Zoë 张三 😀'],
  ['UTF-8 with a mark, against the label', Buffer.from('\ufeffZoë'), 'gbk', 'Zoë'],
  ['UTF-16 with a mark', utf16('\ufeff1 3\n'), undefined, '1 3\n'],
  ['big-endian UTF-16 with a mark', utf16('\ufeff张三').swap16(), 'latin1', '张三'],
  ['UTF-16 by its label', utf16('AC'), 'utf-16le', 'AC'],
  ['GBK', Buffer.from('d5c5c8fd', 'hex'), 'GBK', '张三'],
  ['one character of GBK', Buffer.from('d5c5', 'hex'), 'gb18030', '张'],
  ['windows-1252', Buffer.from('8a6feb80', 'hex'), 'windows-1252', 'Šoë€'],
  ['nothing', Buffer.alloc(0), undefined, ''],
];

test.each(files)('%s is decoded whole, exactly, and a byte at a time', (_, bytes, encoding, text) => {
  expect(decode(bytes, encoding)).toBe(text);
  expect(decodeExactly(bytes, encoding)).toBe(text);
  const decoder = new Decoder(encoding);
  expect([...bytes].map((byte) => decoder.write(Uint8Array.of(byte))).join('') + decoder.end()).toBe(text);
});

test('nothing is guessed about bytes that are not UTF-8', () => {
  const bytes = Buffer.from('Zoë', 'latin1');
  expect(decode(bytes)).toBe('Zo\ufffd');
  expect(decodeExactly(bytes)).toBeUndefined();
});

test('a short first line is not held back', () => {
  expect(new Decoder().write(Buffer.from('u\n'))).toBe('u\n');
});

test.each(['klingon', '', 'iso-2022-kr'])('the label %j is refused', (label) => {
  expect(() => decode(new Uint8Array(), label)).toThrow(expect.objectContaining({ code: 'unknown-name' }));
});
