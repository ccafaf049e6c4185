import { describe, expect, it } from 'vitest';
import { errorOf, refusalOf, stalenessOf } from '../support/checks';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const under = (policy, stage) => makeScene(server, stage, { policy });

describe('approving each roll', () => {
  it('holds the player until the GM has, and a double click is still only stale', async () => {
    const { character, gm, owner } = await under({ mode: 'each-roll' }, 'child');
    const first = character.rollInput();
    await character.roll();
    expect(await stalenessOf(server, () => owner.api.character.roll(first))).toContain('already been made');
    expect(await refusalOf(server, () => character.next())).toBe(
      'In this campaign the GM approves each roll before you go on.',
    );
    expect((await owner.api.inbox.counts()).yours).toBe(0);
    await gm.api.review.approveRoll(character.verdictInput('roll'));
    expect((await owner.api.inbox.counts()).yours).toBe(1);
    const { step } = character.view.turn;
    expect((await character.next()).view.turn.step).not.toBe(step);
  });
});

describe('trust', () => {
  it('approves a character as it is submitted, and leaves the GM no rolls to review', async () => {
    const { character, gm } = await under({ mode: 'trust' }, 'complete');
    expect(await gm.api.inbox.get()).toMatchObject({ counts: { rolls: 0 }, toReview: [] });
    await character.send('submit');
    expect([character.view.status, character.view.ledger.at(-1).kind]).toEqual([
      'approved',
      'approve-on-trust',
    ]);
  });

  it('waits for the GM while a request is open', async () => {
    const { character } = await under({ mode: 'trust' }, 'complete');
    await character.send('request', { ...character.verdictInput('roll'), reason: 'The cat' });
    expect((await character.send('submit')).view.status).toBe('submitted');
  });
});

describe('mulligans', () => {
  it('are refused where the campaign grants none', async () => {
    const { character } = await makeScene(server, 'rolled');
    expect(await refusalOf(server, () => character.send('mulligan', character.verdictInput('roll')))).toBe(
      'This campaign grants no mulligans.',
    );
  });

  it('count for the player across characters, and a double click spends one', async () => {
    const scene = await under({ mulligans: 2 }, 'rolled');
    const { owner, character } = scene;
    await Promise.all([1, 2, 3].map(() => owner.api.character.mulligan(character.verdictInput('roll'))));
    const second = await makeCharacter(scene, owner, 'rolled');
    await (await second.send('mulligan', second.verdictInput('roll'))).roll();
    expect(await refusalOf(server, () => second.send('mulligan', second.verdictInput('roll')))).toBe(
      'This campaign grants 2 mulligans, and you have none left.',
    );
  });
});

describe('caps', () => {
  it('on attempts count the abandoned ones, which stay in the GM’s view', async () => {
    const { owner, gm, campaignId, character } = await under({ maxAttempts: 1 });
    await character.send('abandon');
    expect(await refusalOf(server, () => Playing.start(owner, campaignId))).toContain(
      'allows each player 1 attempt',
    );
    expect((await gm.api.character.list({ campaignId })).items).toMatchObject([{ status: 'abandoned' }]);
  });

  it('on characters leave out the retired', async () => {
    const { owner, campaignId, character } = await under({ maxCharacters: 1 }, 'approved');
    expect(await refusalOf(server, () => Playing.start(owner, campaignId))).toContain(
      '1 character at a time',
    );
    await character.send('retire');
    expect((await Playing.start(owner, campaignId)).view.attempt).toBe(2);
  });
});

describe('physical dice', () => {
  const rolls = [{ step: 'early-education/count', faces: [6] }];

  it('are refused unless the campaign allows them', async () => {
    const { character } = await makeScene(server, 'child');
    expect(await refusalOf(server, () => character.send('typeRolls', { rolls }))).toContain(
      'does not allow physical dice',
    );
  });

  it('go no further than one click would, where the GM approves each roll', async () => {
    const { character } = await under({ typedDice: true, mode: 'each-roll' }, 'child');
    const ahead = [...rolls, { step: 'early-education/1', faces: [1] }];
    expect(await refusalOf(server, () => character.send('typeRolls', { rolls: ahead }))).toContain(
      'approves each roll',
    );
    expect((await character.send('typeRolls', { rolls })).view.waiting).toHaveLength(1);
  });

  it('are marked, await a verdict, and go in whole or not at all', async () => {
    const { character } = await under({ typedDice: true }, 'child');
    const bad = [...rolls, { step: 'early-education/1', faces: [9] }];
    expect(await refusalOf(server, () => character.send('typeRolls', { rolls: bad }))).toBe(
      'A d6 shows 1 to 6, not 9.',
    );
    const { view } = await character.send('typeRolls', { rolls });
    expect(view.log.at(-1)).toMatchObject({ source: 'typed-roll', faces: [6], seq: view.waiting[0] });
  });
});

it('open sheets show another player the character, but not its notes or what was said of it', async () => {
  const { character, characterId, campaignId, gm, other } = await under({ openSheets: true }, 'rolled');
  await character.send('write', { name: 'Vex', notes: 'Secretly a spy' });
  await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Between us' });
  const seen = await other.api.character.get({ characterId });
  expect(seen.name).toBe('Vex');
  expect(JSON.stringify(seen)).not.toMatch(/Secretly|Between us/);
  expect((await other.api.character.list({ campaignId })).items).toHaveLength(1);
  expect((await errorOf(other.api.character.file({ characterId }))).code).toBe('FORBIDDEN');
});

it('nothing changes in an archived campaign', async () => {
  const { character, campaignId, other } = await makeScene(server, 'child');
  await server.db.campaign.update({ where: { id: campaignId }, data: { archived: true } });
  for (const call of [() => character.roll(), () => Playing.start(other, campaignId)]) {
    expect(await refusalOf(server, call)).toContain('archived');
  }
});
