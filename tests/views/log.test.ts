import { describe, expect, it } from 'vitest';
import { roll } from '@/lib/engine/prompts/roll';
import { pin } from '@/lib/engine/system';
import { logOf } from '@/lib/views/log';
import { novaChild, novaLife } from '../engine/support/lives';
import { Table } from '../engine/support/table';
import { toy } from '../engine/support/toy';
import { living } from './support/living';

const effect = ({ id, to }) => (id === 'fate' ? undefined : `${id} is ${to}`);

/** Entries 1 home, 2 to 4 stats, 5 job, 6 trial (passed), 7 prize, 8 medal, 9 points, 10 fate, 11 farewell. */
const whole = new Table(pin({ ...toy, effect }))
  .answer('home', 'moon')
  .roll(4, 1, 5)
  .answer('job', 'scout')
  .roll(3)
  .answer('prize', 'medal')
  .roll(6)
  .answer('points', { wit: 3 })
  .roll(2)
  .answer('farewell', 'go');
const life = () => whole.fork();

const log = (table, texts = {}) => logOf(table.character, texts);
const fates = (table, ...seqs) => seqs.map((seq) => log(table)[seq].fate);

describe('a line', () => {
  it('stands at the place of its entry', () => {
    const table = life().approveRoll('trial').submit().verdict('return');
    const heads = table.entries.map(({ seq, kind, by, at }) => ({ seq, kind, by, at }));
    expect(log(table)).toMatchObject(heads);
  });

  it('gives a roll’s dice, its total with modifiers, its row and its effect', () => {
    expect(log(life())[6]).toMatchObject({
      step: 'trial',
      rule: '1',
      dice: [6],
      faces: [3],
      total: 5,
      outcome: 'Pass',
      effects: ['trial is 5'],
      changed: ['trial'],
    });
  });

  it('gives each roll of a batch its own effect', () => {
    const effects = log(life()).map((line) => line.effects);
    expect(effects.slice(2, 5)).toEqual([['stat/1 is 4'], ['stat/2 is 1'], ['stat/3 is 5']]);
  });

  it('gives the bare total where there is no table, and leaves out what is mere bookkeeping', () => {
    expect(log(life())[10]).toMatchObject({ outcome: '2', effects: [], changed: ['fate'] });
  });

  it('gives a choice by its label, and does not tell an allocation twice', () => {
    expect(log(life())[5]).toMatchObject({ outcome: 'scout', effects: ['job is scout'] });
    expect(log(life())[9]).toMatchObject({ outcome: 'wit +3', effects: [], changed: ['wit', 'grit'] });
  });

  it('gives a roll’s name, its row’s detail and its table’s standing', () => {
    const spec = {
      step: 'gift',
      title: 'Gifts',
      name: 'First',
      dice: [6],
      rows: [{ label: 'Cash', detail: '100 credits' }],
      tables: [{ title: 'Gifts', source: 'house' }],
    };
    expect(log(living(() => roll(spec)).roll(1))[1]).toMatchObject({
      title: 'Gifts: First',
      outcome: 'Cash: 100 credits',
      caveats: [{ title: 'Gifts', source: 'house' }],
    });
  });

  it('speaks in the words of the game', () => {
    expect(log(novaChild().roll(2).roll(3))[5]).toMatchObject({
      title: 'Early Education (Military)',
      rule: 'Step 4',
      outcome: 'Firearms',
      effects: ['Firearms 0 → 1'],
    });
  });
});

describe('the fate of an entry', () => {
  it('is standing while replay reaches it', () => {
    const played = log(novaLife()).slice(1);
    expect(new Set(played.map(({ fate }) => fate))).toEqual(new Set(['standing']));
  });

  it('is undone, and still says what was chosen', () => {
    const lines = log(life().undo('farewell').answer('farewell', 'stay'));
    expect(lines.slice(11)).toMatchObject([
      { fate: 'undone', outcome: 'go' },
      { kind: 'undo', target: 11 },
      { fate: 'standing', outcome: 'stay' },
    ]);
  });

  it('is rejected, and still says what was rolled, with the GM’s reason', () => {
    const lines = log(life().reject('trial').roll(1), { 'reason/12': 'Cocked die' });
    expect(lines[6]).toMatchObject({ fate: 'rejected', total: 5, outcome: 'Pass', reason: 'Cocked die' });
    expect(lines[12]).toMatchObject({ kind: 'reject-roll', target: 6, reason: 'Cocked die' });
    expect(lines[13]).toMatchObject({ fate: 'standing', total: 3, outcome: 'Fail', reason: undefined });
  });

  it('is kept while it lies ahead of a rejected roll, and stands again once reached', () => {
    const table = life().reject('trial');
    expect(fates(table, 5, 7, 8, 9, 10)).toEqual(['standing', 'kept', 'kept', 'kept', 'kept']);
    expect(fates(table.roll(6), 7, 8, 9, 10)).toEqual(['standing', 'standing', 'standing', 'standing']);
  });

  it('is voided for an answer, and dormant for a roll, that the new life passes by', () => {
    const table = life().reject('trial').roll(1);
    expect(fates(table, 7, 8, 9, 10)).toEqual(['voided', 'dormant', 'voided', 'kept']);
  });

  it('reads a kept roll as it now falls', () => {
    expect(log(life().reject('stat/3').roll(1))[6]).toMatchObject({ faces: [3], total: 3, outcome: 'Fail' });
  });
});

describe('the marks for the GM', () => {
  const marked = (table, mark) => log(table).flatMap((line) => (line[mark] ? [line.seq] : []));
  /** The trial is failed at 13, and the points are placed again at 16. */
  const failed = () => life().reject('trial').roll(1).answer('points', { grit: 2 });

  it('show an approved roll, until it is rejected', () => {
    const table = life().approveRoll('trial');
    expect(marked(table, 'approved')).toEqual([6]);
    expect(marked(table.reject('trial'), 'approved')).toEqual([]);
  });

  it('have a character’s approval cover its standing rolls, and no others', () => {
    expect(marked(failed().submit().verdict('approve'), 'approved')).toEqual([2, 3, 4, 10, 13]);
  });

  it('show a choice made ahead of a kept roll', () => {
    expect(marked(life(), 'foreseen')).toEqual([]);
    expect(marked(failed(), 'foreseen')).toEqual([16]);
  });
});
