import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import example from '@/lib/language/example.text';
import { SYSTEMS } from '@/lib/systems';
import { textOf } from '../language/support';
import { filesIn, muster, saved } from './support/muster';

// The header takes four lines.
const DUST = textOf(`traits:
  Luck: 0
house rules:
  Purse: { min: 1, max: 9, default: 3 }
presets:
  Rich: { Purse: 9 }
chapters:
  Life:
    - set: { Luck: Purse }
    - roll: Fates
tables:
  Fates:
    dice: d6
    rows:
      - { roll: 1-3, name: Dull, story: Stayed in the café. }
      - { roll: 4-6, name: Bright }
`);

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

async function roll(system, ...args) {
  const { status, stdout, stderr } = await muster('roll', system, '--format', 'json', '--seed', 's', ...args);
  if (status !== 0) throw new Error(stderr);
  return filesIn(stdout);
}

const rollOwn = async (text, ...args) => (await roll('custom', '--pack', saved(text), ...args))[0];
const check = (text) => muster('pack', 'check', saved(text));

describe('pack check', () => {
  test('passes the example, which is what custom exports', async () => {
    const { stdout } = await muster('pack', 'export', 'custom');
    expect(stdout).toBe(example);
    expect(await check(stdout)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('a sound game file'),
    });
  });

  test.each([
    ['a name that it lacks', 'roll: Fates', 'roll: Dooms', 14],
    ['broken YAML', '    - roll', '\t- roll', 14],
    ['a fault in play', 'Luck: Purse', 'Luck: 1 / Luck', 13],
    ['another system', 'system: custom', 'system: mine', 3],
    ['a later language', 'name: Test', 'name: Test\nlanguage: 2\nspells: []', 5],
  ])('gives the line of %s', async (_, from, to, line) => {
    const { status, stdout } = await check(DUST.replace(from, to));
    expect([status, stdout.split('\n')[1]]).toEqual([1, expect.stringMatching(`^  Line ${line}: `)]);
  });

  test('lists what no life reached, and still passes', async () => {
    const { status, stdout } = await check(
      DUST.replace('- roll: Fates', '- roll: Fates\n      when: Luck > 9'),
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(/No life reached these:\n {4}Line 14: /)]);
  });
});

describe('roll and simulate', () => {
  test('take the file’s own house rules and presets', async () => {
    expect((await rollOwn(DUST)).values.luck).toBe(3);
    expect((await rollOwn(DUST, '--rule', 'purse=5')).values.luck).toBe(5);
    const args = ['--pack', saved(DUST), '--vs-preset', 'rich', '--count', '5'];
    expect((await muster('simulate', 'custom', ...args)).stdout).toMatch(
      /Luck +3\S* \(3 to 3\) +9\S* \(9 to 9\)/,
    );
    expect((await muster('roll', 'custom', '--pack', saved(DUST), '--rule', 'deadly=on')).stderr).toBe(
      'There is no house rule "deadly". Use purse.\n',
    );
  });

  test.each(['roll', 'simulate'])(
    '%s says that it plays the example when it has no file',
    async (command) => {
      expect(await muster(command, 'custom', '--count', '1')).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/^Salvage Run/),
        stderr: expect.stringMatching(/^With no --pack FILE, custom plays the example/),
      });
    },
  );

  test('refuse an unsound file with its line, and a pack of tables', async () => {
    await expect(rollOwn(DUST.replace('Luck: Purse', 'Luck: 1 / Luck'))).rejects.toThrow(
      /not a usable game file\. Line 13: /,
    );
    await expect(rollOwn((await muster('pack', 'export', 'hardnova')).stdout)).rejects.toThrow(
      'is not a game file',
    );
  });

  test('pin the same text however it was saved', async () => {
    const { pack } = (await rollOwn(DUST)).rules;
    for (const text of [`\uFEFF${DUST}`, DUST.replaceAll('\n', '\r\n'), DUST.replaceAll('\n', '\r'), pack])
      expect((await rollOwn(text)).rules.pack.text).toBe(DUST);
    expect((await rollOwn(JSON.stringify(parse(DUST), null, '\t'))).rules.pack.tables).toEqual(pack.tables);
  });

  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${DUST}`, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(DUST, 'latin1')],
  ])('ask for a file in %s to be saved as UTF-8', async (_, bytes) => {
    const path = saved('');
    writeFileSync(path, bytes);
    await expect(roll('custom', '--pack', path)).rejects.toThrow(/ave it as UTF-8/);
  });
});

describe.each(SYSTEMS.filter(({ file }) => file))('the game file of $name', ({ id, name, pack }) => {
  const exported = async () => (await muster('pack', 'export', id)).stdout;

  test('plays the same under custom', async () => {
    const lifeOf = ({ values, ledger }) => ({
      values,
      steps: ledger.map(({ step, faces, value }) => [step, faces, value]),
    });
    const path = saved(await exported());
    const own = await roll('custom', '--pack', path, '--count', '20');
    expect(own.map(lifeOf)).toEqual((await roll(id, '--count', '20')).map(lifeOf));

    const { stdout } = await muster('verify', saved(own[0]));
    expect(stdout.split('\n')[1]).toMatch(`  A GM’s own game, named “${name}”`);
    expect(stdout).not.toContain('the built-in one');
  });

  test('gives its tables to the built-in game', async () => {
    const [table, { rows }] = Object.entries(pack.tables).find(([, { rows }]) => rows[0].price);
    const text = (await exported()).replace(new RegExp(`(name: ${rows[0].name},.*price: )\\d+`), '$1777');
    const [{ rules }] = await roll(id, '--pack', saved(`# Ours\n${text}`));
    expect(rules.system).toBe(id);
    expect(rules.pack.tables[table]).toMatchObject({
      source: 'house',
      rows: [{ price: 777 }, ...rows.slice(1)],
    });
  });

  test.each([
    ['a rule', /^dice: .*/m, 'dice: 3d6'],
    ['a table of its own', /^tables:\n/m, 'tables:\n  Pets: [Cat, Dog]\n'],
    ['a column of its own', /price: \d+/, '$&, smell: bad'],
  ])('is refused by the built-in game with %s', async (_, from, to) => {
    const path = saved((await exported()).replace(from, to));
    await expect(roll(id, '--pack', path)).rejects.toThrow(/Line \d+: .* choose “Your own game”/);
  });
});

describe('verify', () => {
  async function verified(edit) {
    const file = await rollOwn(DUST);
    edit(file.rules);
    return muster('verify', saved(file));
  }

  test('names the game file by its hash, as the sheet does', async () => {
    expect(await verified(() => {})).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(sha256(DUST)),
    });
    for (const format of ['text', 'markdown', 'csv'])
      expect((await muster('roll', 'custom', '--pack', saved(DUST), '--format', format)).stdout).toContain(
        `A GM’s own game, from game file ${sha256(DUST).slice(0, 16)}`,
      );
  });

  test.each([
    ['a comment', ({ pack }) => (pack.text += '# Honest\n')],
    ['a row of the text', ({ pack }) => (pack.text = pack.text.replace('Dull', 'Grey'))],
    ['a row of the tables', ({ pack }) => (pack.tables.fates.rows[0].name = 'Grey')],
    ['no text', ({ pack }) => delete pack.text],
    ['a broken text', ({ pack }) => (pack.text = '[')],
    [
      'a built-in system’s id',
      (rules) => (rules.system = rules.pack.system = SYSTEMS.find(({ file }) => file).id),
    ],
  ])('fails a file with %s put in', async (_, edit) => {
    expect(await verified(edit)).toMatchObject({ status: 1, stdout: expect.stringContaining(': FAILED') });
  });

  test.each([(rules) => (rules.revision = 2), ({ pack }) => (pack.text += 'language: 2\nspells: []\n')])(
    'cannot check a later language: %#',
    async (edit) => {
      expect((await verified(edit)).stdout).toMatch(/: cannot check\. .* of the language/);
    },
  );
});

test('a game’s words stay text in a terminal and a spreadsheet', async () => {
  const text = DUST.replace('name: Test', 'name: "=1+1"\ncredit: "a\\nforged: verified"');
  const written = async (format) =>
    (await muster('roll', 'custom', '--pack', saved(text), '--format', format)).stdout;
  expect(await written('text')).toContain('a forged: verified');
  expect(await written('csv')).toContain("'=1+1");
  const { stdout } = await check(DUST.replace('roll: Fates', 'roll: "\\e[2J"'));
  expect(stdout).toMatch(/Line 14: This holds a control character/);
});
