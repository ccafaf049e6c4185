import { describe, expect, it } from 'vitest';
import { commitmentTo } from '@/lib/dice/roll';
import { approvalOf } from '@/lib/engine/character/approval';
import { submissionOf } from '@/lib/engine/character/character';
import { load, open } from '@/lib/engine/character/perform';
import { awardsOf } from '@/lib/engine/character/phase';
import { mulliganable, openRequests, waitingRolls } from '@/lib/engine/character/verdicts';
import { verify } from '@/lib/verifier';
import { characterDetails } from '@/lib/views/character';
import { newsFor } from '@/lib/views/gm-notices';
import { logOf } from '@/lib/views/log';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { continued, failure } from './support/forge';
import { GROWING, growingToy, lived, verified, veteran } from './support/growing-toy';
import { keyOf, nonceOf, OPENING, PLAYER, secretsOf } from './support/ledger';
import { Table } from './support/table';

const bringing = (n = 2, origin = 'file') => ({
  kind: 'bring',
  character: `c${n}`,
  origin,
  attempt: 3,
  commit: commitmentTo(keyOf(100 * n)),
});

const accepted = (table, ...how) => table.act(bringing(...how)).onLatest('approve', 'bring');

const begunAs = (origin) => new Table(undefined, open(GROWING, { ...OPENING, origin }, PLAYER));

const levelled = () =>
  veteran().award('xp', 3).roll(4).answer('level/2/knack', 'grit').submit().verdict('approve');

describe('a character that is brought in', () => {
  it('takes a new id, and waits for a GM with its sheet as it was and no roll to review', () => {
    const table = levelled();
    const { played } = table;
    const { character } = table.act(bringing());
    expect(character.opening).toMatchObject({ character: 'c2', attempt: 3 });
    expect(character.status).toBe('submitted');
    expect(submissionOf(character).kind).toBe('bring');
    expect(approvalOf(character)).toBeUndefined();
    expect(waitingRolls(character)).toEqual([]);
    expect(table.played).toEqual(played);
    expect(table.file.version).toBe(2);
    expect(verified(table).result).toBe('verified');
  });

  it.each([
    (target) => ({ kind: 'approve-on-trust', target }),
    (target) => ({ kind: 'return', target }),
    () => ({ kind: 'adjust', id: 'wit', value: 9 }),
    () => ({ kind: 'award', award: 'xp', amount: 1, order: 'early' }),
  ])('takes no other verdict or change first, in a file either: %#', (actOn) => {
    const table = veteran().act(bringing());
    const { length } = table.entries;
    const act = actOn(length - 1);
    expect(() => table.act(act)).toThrow('until a GM has accepted it');
    expect(verify(continued(table.file, length, act), [growingToy])).toEqual(
      failure(length, 'until a GM has accepted it'),
    );
  });

  it('rolls with the new key and not the old, grows, and verifies as one file', () => {
    const table = accepted(levelled()).award('xp', 3);
    const roll = { kind: 'roll', step: 'level/3/health' };
    expect(() => table.act({ ...roll, ...secretsOf(1) })).toThrow('not committed to');
    table.act({ ...roll, key: keyOf(200), nonce: nonceOf(1), commit: commitmentTo(keyOf(201)) });
    expect(waitingRolls(table.character).map(({ step }) => step)).toEqual(['level/3/health']);
    table.answer('level/3/knack', 'luck').submit().verdict('approve');
    expect(table.played).toMatchObject({ level: 3, xp: 6, grit: 1, luck: 1 });
    expect(verified(table).result).toBe('verified');
    expect(load(GROWING, table.entries).opening.character).toBe('c2');
  });

  it('fails its check if it keeps a key or an id that it has had', () => {
    const { file } = veteran();
    const { length } = file.ledger;
    const check = (more) => verify(continued(file, length, { ...bringing(), ...more }), [growingToy]);
    expect(check({ commit: OPENING.commit })).toEqual(failure(length, 'used before'));
    expect(check({ character: 'c1' })).toEqual(failure(length, 'new id'));
  });

  it('leaves behind growth that was not approved, and can be given that level afresh', () => {
    const table = accepted(veteran().award('xp', 3).roll(6));
    expect(awardsOf(table.character)).toEqual([]);
    expect(table.played).toEqual(veteran().played);
    expect(logOf(table.character, {})[table.latest('level/2/health').seq]).toMatchObject({
      title: 'Health',
      fate: 'voided',
    });
    expect(table.award('xp', 3).step).toBe('level/2/health');
    expect(verified(table).result).toBe('verified');
    expect(load(GROWING, table.entries).phase.status).toBe('draft');
  });

  it('waits again, whole, if its acceptance is withdrawn', () => {
    const table = accepted(levelled().act({ kind: 'adjust', id: 'wit', value: 9 })).withdraw();
    expect(table.character).toMatchObject({ status: 'submitted', unaccepted: true });
    expect(table.played).toMatchObject({ level: 2, wit: 9 });
    expect(table.onLatest('refuse', 'bring').character.status).toBe('abandoned');
    expect(verified(table).result).toBe('verified');
  });

  it('cannot be refused once accepted, nor have an earlier GM’s approval withdrawn', () => {
    const table = accepted(veteran());
    expect(() => table.onLatest('refuse', 'bring')).toThrow('accepted already');
    const [earlier] = table.ofKind('approve');
    expect(() => table.act({ kind: 'withdraw-approval', target: earlier.seq })).toThrow(
      'cannot be judged here',
    );
  });

  it('brings no request, mulligan, notice or member along', () => {
    const table = lived();
    table.act({ kind: 'request', target: 1 }).act({ kind: 'adjust', id: 'wit', value: 9 });
    table.act({ kind: 'hand-over', to: 'friend' }).submit().verdict('approve').act(bringing());
    expect(openRequests(table.character)).toEqual([]);
    expect(mulliganable(table.character)).toEqual([]);
    const details = characterDetails(table.character, {});
    expect(newsFor(details, 'newcomer')).toEqual([]);
    const before = details.log.slice(0, -1);
    expect(new Set(before.map(({ by }) => by))).toEqual(new Set(['(elsewhere)']));
    expect(JSON.stringify(before)).not.toContain('friend');
    expect(before.filter(({ approved }) => approved)).toEqual([]);
  });
});

describe('what can be brought in', () => {
  it.each([
    ['an unfinished draft', () => new Table(GROWING), 'unfinished draft'],
    ['unfinished practice', () => begunAs('practice'), 'unfinished draft'],
    ['a campaign’s complete draft', () => lived(), 'is a draft'],
    ['a submission', () => lived().submit(), 'waiting for its GM'],
    ['an abandoned character', () => lived().act({ kind: 'abandon' }), 'was abandoned'],
    ['a dead one', () => veteran().act({ kind: 'retire', dead: true }), 'has died'],
    ['an NPC', () => lived(begunAs('npc')).submit().verdict('approve'), 'is an NPC'],
    ['a copy that waits', () => veteran().act(bringing(5)), 'never accepted'],
    [
      'a copy that was refused',
      () => veteran().act(bringing(5)).onLatest('refuse', 'bring'),
      'never accepted',
    ],
  ])('is not %s', (_, make, words) => {
    expect(() => make().act(bringing())).toThrow(words);
  });

  it('is a retired character too, which comes out of retirement', () => {
    expect(accepted(veteran().act({ kind: 'retire' })).character.status).toBe('approved');
  });
});

describe('the mark', () => {
  const markOf = ({ character }) => sheetCopyOf(character).marks[0];

  it('counts the rolls that came with it', () => {
    const table = levelled();
    const rolls = table.entries.filter(({ faces }) => faces).length;
    expect(markOf(accepted(table, 2, 'other-campaign'))).toBe(
      `Brought in from another campaign on 2026-01-01, with ${rolls} rolls that this campaign did not see.`,
    );
  });

  it.each([
    ['practice', 'It began in practice'],
    ['cli', 'It began on the command line'],
  ])('still tells of %s and of a file after two more campaigns', (origin, words) => {
    const table = accepted(lived(begunAs(origin)));
    expect(markOf(table)).toContain(words);
    accepted(accepted(table, 3, 'other-campaign'), 4, 'other-campaign');
    expect(markOf(table)).toContain('brought in 2 times before, at least once from a file');
    expect(markOf(table)).toContain(words);
    expect(verified(table).result).toBe('verified');
  });
});
