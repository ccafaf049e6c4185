import { createHash, createHmac } from 'node:crypto';
import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { refusalOf, stalenessOf } from '../support/checks';
import { makeScene, newNonce } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

/** The steps of docs/dice.md, without the product's code. */
function facesByContract({ key, nonce, step, dice }) {
  const stream = seedrandom(
    createHmac('sha256', Buffer.from(key, 'hex')).update(`${nonce}:${step}`).digest('hex'),
  );
  return dice.map((sides) => {
    let u;
    do u = stream.int32() >>> 0;
    while (u >= 2 ** 32 - (2 ** 32 % sides));
    return (u % sides) + 1;
  });
}

it('rolls every die from the key committed to and the nonce sent, under a new key each time', async () => {
  const { character } = await makeScene(server, 'child');
  const keys = [];
  while (character.view.turn) {
    if (character.view.turn.kind !== 'roll') {
      await character.answer();
      continue;
    }
    const input = character.rollInput();
    const seen = character.view.ledger.length;
    await character.send('roll', input);
    const rolls = character.view.ledger.slice(seen);
    const [{ key }] = rolls;
    expect(createHash('sha256').update(key, 'hex').digest('hex')).toBe(input.commitment);
    for (const roll of rolls) {
      expect(roll).toMatchObject({ key, nonce: input.nonce, faces: facesByContract(roll) });
    }
    keys.push(key);
  }
  expect(keys.length).toBeGreaterThan(2);
  expect(new Set(keys).size).toBe(keys.length);
});

describe('a client cannot set a die', () => {
  it.each([
    { faces: [6] },
    { dice: [1] },
    { key: 'a'.repeat(64) },
    { commit: 'a'.repeat(64) },
    { value: 6 },
    { kind: 'answer' },
  ])('by adding %j to a roll', async (extra) => {
    const { character, owner } = await makeScene(server, 'child');
    const roll = () => owner.api.character.roll({ ...character.rollInput(), ...extra });
    expect(await refusalOf(server, roll)).toContain('only the server rolls dice');
  });

  it.each([['6'], [['6']], [{ face: 6 }]])('by answering a roll with %j', async (value) => {
    const { character, owner } = await makeScene(server, 'child');
    const answer = () => owner.api.character.answer(character.answerInput(value));
    expect(await refusalOf(server, answer)).toContain('only the server rolls dice');
  });

  it('by naming a commitment of its own', async () => {
    const { character, owner } = await makeScene(server, 'child');
    const commitment = createHash('sha256').update(Buffer.alloc(32)).digest('hex');
    const roll = () => owner.api.character.roll({ ...character.rollInput(), commitment });
    expect(await stalenessOf(server, roll)).toBeDefined();
  });

  it('by rolling a step again, or one ahead, under the current commitment', async () => {
    const { character, owner } = await makeScene(server, 'rolled');
    for (const step of ['early-education/count', 'early-education/2', 'employment/count']) {
      const roll = () => owner.api.character.roll({ ...character.rollInput(), step, nonce: newNonce() });
      expect(await stalenessOf(server, roll)).toContain('Only the current step can be played');
    }
  });

  it('by undoing a roll, or the choice before it', async () => {
    const { characterId, owner } = await makeScene(server, 'rolled');
    const undo = (target) => refusalOf(server, () => owner.api.character.undo({ characterId, target }));
    expect(await undo(4)).toBe('Only a choice can be undone.');
    expect(await undo(3)).toContain('cannot go back past a roll');
  });

  it('by dressing an answer or a verdict up as a roll', async () => {
    const forgery = { kind: 'roll', dice: [6], faces: [6], by: 'someone', at: '2000-01-01T00:00:00.000Z' };
    const { campaignId, character, gm, owner } = await makeScene(server);
    await character.send('answer', { ...character.answerInput('human'), ...forgery });
    await character.playTo('higher-education/column');
    await gm.api.review.approveRoll({ ...character.verdictInput('roll'), ...forgery });
    const { ledger } = (await character.reload()).view;

    for (const [entry, kind, who] of [
      [ledger[1], 'answer', owner],
      [ledger.at(-1), 'approve-roll', gm],
    ]) {
      expect(entry).toMatchObject({ kind, by: (await who.api.campaign.get({ campaignId })).me.id });
      expect(entry).not.toHaveProperty('faces');
      expect(entry.at).not.toBe(forgery.at);
    }
  });
});
