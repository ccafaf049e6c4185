import { expect, it } from 'vitest';
import { checkSavedSize, readSavedFile } from '@/lib/ledger/saved-file';

const FILE = { format: 'muster-character', texts: { name: 'Zoë 🚀', notes: 'One\r\ntwo' } };
const LINE = JSON.stringify(FILE);
const PRETTY = JSON.stringify(FILE, null, 2);

it.each([
  ['as it was downloaded', Buffer.from(LINE)],
  ['with a byte order mark', Buffer.from(`\uFEFF${LINE}\n`)],
  ['with CRLF', Buffer.from(`\uFEFF${PRETTY}\n`.replaceAll('\n', '\r\n'))],
  ['with CR', Buffer.from(PRETTY.replaceAll('\n', '\r'))],
  ['in UTF-16', Buffer.from(`\uFEFF${LINE}\r\n`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\uFEFF${LINE}`, 'utf16le').swap16()],
])('reads a file %s', (_, bytes) => {
  expect(readSavedFile(bytes)).toEqual(FILE);
});

it.each([
  ['\uFEFF\r\n', 'is empty'],
  ['%PDF-1.3', 'not a Muster character file'],
  [LINE.slice(0, -9), 'cut short'],
  [PRETTY.slice(0, -9), 'cut short'],
  [`${LINE}\n${LINE}\n`, 'more than one character'],
  [`${LINE}\r\n${LINE}`, 'more than one character'],
])('names what is wrong with %j', (text, words) => {
  expect(() => readSavedFile(Buffer.from(text))).toThrow(words);
});

it('refuses a file past 3.5 MB, whatever its spacing, and a huge one by its size alone', () => {
  const sized = (bytes, spacing) => Buffer.from(`{"a":${' '.repeat(spacing)}"${'x'.repeat(bytes - 8)}"}`);
  expect(readSavedFile(sized(3.5 * 2 ** 20, 2 ** 20))).toHaveProperty('a');
  expect(() => readSavedFile(sized(3.5 * 2 ** 20 + 1, 0))).toThrow('at most 3.5 MB');
  expect(() => checkSavedSize(2 ** 30)).toThrow('at most 3.5 MB');
});
