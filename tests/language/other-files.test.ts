import { expect, test } from 'vitest';
import example from '@/lib/language/example.text';
import { refuseOtherFiles } from '@/lib/language/other-files';

test.each([
  ['a PDF', '%PDF-1.7\n1 0 obj', /plain text/],
  ['a word processor’s file', 'PK\x03\x04\x14\0\x06\0', /plain text/],
  ['a character', '{\n  "format": "muster-character",\n  "version": 2', /a character’s file/],
])('%s is not taken for a game', (_, text, words) => {
  expect(() => refuseOtherFiles(text)).toThrow(words);
});

test.each([example, 'name: [Half a game', ''])('any other text may be a draft (%#)', (text) => {
  expect(() => refuseOtherFiles(text)).not.toThrow();
});
