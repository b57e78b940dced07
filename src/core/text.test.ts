import { expect, it } from 'vitest';
import { decodeText } from './decode.ts';
import { cleanText, formatCount, ordinal, quote } from './text.ts';

it.each([
  ['UTF-8', Buffer.from('J♦ é')],
  ['UTF-8 with a mark', Buffer.from('\ufeffJ♦ é')],
  ['UTF-16 with a mark', Buffer.from('\ufeffJ♦ é', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffJ♦ é', 'utf16le').swap16()],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe('J♦ é');
});

it('decodes plain UTF-16 without a mark, either way round', () => {
  const bytes = Buffer.from('{"a": 1}\r\n', 'utf16le');
  expect(decodeText(bytes)).toBe('{"a": 1}\r\n');
  expect(decodeText(bytes.swap16())).toBe('{"a": 1}\r\n');
});

it('reads a stray byte beside a word as a space, and never drops one that may be a cell', () => {
  const read = (text: string) => cleanText(decodeText(Buffer.from(text, 'latin1')));
  expect(read('\xa0\xa0AH\xa02C \xa03D\xa0\nCaf\xe9\n')).toBe('  AH 2C  3D \nCaf \n');
  expect(read('\xb7 2 \x96 4')).toBe('\ufffd 2 \ufffd 4');
});

it('evens out pasted text', () => {
  expect(cleanText('\ufeff４\u00a0–\u200b♦\ufe0f\r\n“x”\r')).toBe('4 -♦\n"x"\n');
});

it('quotes text so that it cannot drive a terminal', () => {
  expect(quote('a\x1b[2J\nb')).toBe('"a\ufffd[2J b"');
  expect(quote('x'.repeat(99))).toBe(`"${'x'.repeat(40)}…"`);
});

it('words numbers', () => {
  expect([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 21st 113th');
  expect([999, 1296, -16_777_216].map(formatCount)).toEqual(['999', '1,296', '-16,777,216']);
});
