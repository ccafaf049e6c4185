import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { readPdf } from '../exports/support/pdf';
import { filesIn, muster, rolled, saved } from './support/muster';

const TWO = ['--seed', '1', '--count', '2'];

it('prints Markdown with a rule between characters', async () => {
  const { stdout } = await muster('roll', 'hardnova', ...TWO, '--format', 'markdown');
  expect(stdout.split('\n---\n\n').map((sheet) => sheet.split('\n')[0])).toEqual([
    '# Unnamed recruit',
    '# Unnamed recruit',
  ]);
});

it('prints CSV with one head and a row for each character', async () => {
  const { stdout } = await muster('roll', 'hardnova', ...TWO, '--format', 'csv');
  expect(parse(stdout, { bom: true, columns: true }).map((row) => Number(row['Abilities: Fitness']))).toEqual(
    (await rolled(...TWO)).map(({ values }) => values['ability.fitness']),
  );
});

it('writes one PDF of them all, on the paper asked for', async () => {
  const path = saved('');
  await muster('roll', 'hardnova', ...TWO, '--format', 'pdf', '--paper', 'letter', '--out', path);
  const { text, pages } = await readPdf(readFileSync(path));
  for (const { ledger } of await rolled(...TWO)) expect(text).toContain(ledger.at(-1).hash);
  expect(pages[0]).toMatchObject({ width: 612, links: [] });
});

it('prints a Foundry actor a line', async () => {
  const { stdout } = await muster('roll', 'novarion', ...TWO, '--format', 'foundry');
  expect(filesIn(stdout).map(({ type }) => type)).toEqual(['character', 'character']);
});

it.each([
  ['--format foundry', 'There is no Foundry export for HardNova 2, only for Novarion Sector.'],
  ['--format pdf --count 31', '--format pdf takes at most 30 characters.'],
  ['--format csv --count 10001', '--format csv takes at most 10,000 characters.'],
])('refuses %s, and leaves --out as it was', async (line, sentence) => {
  const path = saved('kept');
  expect(await muster('roll', 'hardnova', ...line.split(' '), '--out', path)).toEqual({
    status: 2,
    stdout: '',
    stderr: `${sentence}\n`,
  });
  expect(readFileSync(path, 'utf8')).toBe('kept');
});
