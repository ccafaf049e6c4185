import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { roll } from '@/lib/engine/prompts/roll';
import { SYSTEMS } from '@/lib/systems';
import { awards } from '@/lib/systems/hardnova/awards';
import { verify } from '@/lib/verifier';
import { attemptsInFull } from '@/lib/views/attempts';
import { instructionsFor, newsFor } from '@/lib/views/gm-notices';
import { changingNothing, errorOf, refusalOf, stalenessOf } from '../support/checks';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const POINTS = { award: 'points', amount: 2, reason: 'The heist' };

/** An approved HardNova character with 2 skill points to spend. */
async function awarded(details) {
  const scene = await makeScene(server, 'approved', details);
  const before = scene.character.view;
  await scene.gm.api.review.award({ characterId: scene.characterId, ...POINTS, order: 'heist' });
  await scene.character.reload();
  return { ...scene, before };
}

/** Spends both points on a skill that costs 1 a level, and returns its row. */
async function spend(character) {
  const row = character.view.turn.question.rows.find(({ cost, base }) => cost === 1 && base <= 6);
  await character.answer({ [row.id]: 2 });
  return row;
}

const fileOf = ({ owner, characterId }) => owner.api.character.file({ characterId });

describe('an award', () => {
  it('is the player’s turn, then the GM’s, and reaches the sheet once it is approved', async () => {
    const scene = await awarded();
    const { gm, owner, character, campaignId, characterId, before } = scene;
    expect(await owner.api.inbox.get()).toMatchObject({
      counts: { turns: 1, total: 1 },
      toPlay: [{ id: characterId, status: 'approved', phase: 'draft', turn: true }],
    });
    expect(newsFor(character.view, character.view.ownerId)).toMatchObject([
      { title: 'Your GM awarded you 2 skill points (house rule)', reason: 'The heist' },
    ]);

    const { id, label, base } = await spend(character);
    await character.send('submit');
    expect(character.view).toMatchObject({ status: 'approved', sheet: before.sheet });
    expect(character.view.phase.changes).toMatchObject([
      { label, after: expect.stringMatching(`^${base + 2} `) },
    ]);
    expect((await fileOf(scene)).values[`skill.${id}`] ?? 0).toBe(base);
    expect((await gm.api.campaign.party({ campaignId })).members).toHaveLength(1);
    expect((await owner.api.inbox.counts()).total).toBe(0);
    expect(await gm.api.inbox.get()).toMatchObject({
      counts: { submissions: 1, total: 1 },
      toReview: [{ id: characterId, phase: 'submitted' }],
    });

    await gm.api.review.approve(character.verdictInput('submit'));
    const file = await fileOf(scene);
    expect([file.values[`skill.${id}`], verify(file, SYSTEMS).result]).toEqual([base + 2, 'verified']);
    expect((await gm.api.inbox.counts()).total).toBe(0);
    expect((await character.reload()).view.story.at(-1).sentences[0]).toMatch(/^Got better at /);
  });

  it('is taken once', async () => {
    const { gm, owner, character, characterId } = await awarded();
    const again = () => gm.api.review.award({ characterId, ...POINTS, order: 'heist' });
    expect(await stalenessOf(server, again)).toContain('each is taken only once');
    const input = character.answerInput();
    await (await character.send('answer', input)).send('submit');
    await gm.api.review.approve(character.verdictInput('submit'));
    expect(await stalenessOf(server, () => owner.api.character.answer(input))).toContain(
      'each is taken only once',
    );
  });

  it('is sealed by submitting, on trust', async () => {
    const scene = await awarded();
    await scene.gm.api.campaign.update({ campaignId: scene.campaignId, policy: { mode: 'trust' } });
    const { id, base } = await spend(scene.character);
    expect((await scene.character.send('submit')).view.phase).toBeUndefined();
    expect((await fileOf(scene)).values[`skill.${id}`]).toBe(base + 2);
  });

  it('can be returned, and is not approved past an award that the GM has not seen', async () => {
    const { gm, owner, character, characterId } = await awarded();
    await spend(character);
    await character.send('submit');
    await gm.api.review.return({ ...character.verdictInput('submit'), reason: 'Not that one' });
    expect(instructionsFor((await character.reload()).view)).toMatchObject([
      { title: 'Your GM returned this growth' },
    ]);
    expect((await owner.api.inbox.counts()).turns).toBe(1);
    const seen = (await character.send('submit')).view.ledger.length - 1;
    await gm.api.review.award({ characterId, ...POINTS });
    const approve = () => gm.api.review.approve({ ...character.verdictInput('submit'), seen });
    expect(await stalenessOf(server, approve)).toContain('Its awards have changed');
  });

  it('can be taken back, which ends the player’s turn', async () => {
    const { gm, owner, character, before } = await awarded();
    await spend(character);
    await gm.api.review.removeAward({ ...character.verdictInput('award'), reason: 'Wrong character' });
    expect((await character.reload()).view).toMatchObject({ phase: undefined, sheet: before.sheet });
    expect((await owner.api.inbox.get()).toPlay).toEqual([]);
  });

  it('leaves a printed sheet current until it is approved', async () => {
    const { gm, character, characterId, before } = await awarded();
    const { seq, hash } = before.ledger.at(-1);
    const status = async () => (await gm.api.audit.standing({ characterId, seq, hash })).standing;
    await spend(character);
    await character.send('submit');
    expect(await status()).toBe('approved');
    await gm.api.review.approve(character.verdictInput('submit'));
    expect(await status()).toBe('superseded');
  });

  it('is not held for the other players, and keeps the character’s place under the cap', async () => {
    const scene = await awarded({ policy: { maxCharacters: 1 } });
    await makeCharacter(scene, scene.other);
    await scene.gm.api.campaign.update({ campaignId: scene.campaignId, policy: { holdChapters: true } });
    await spend(scene.character);
    expect(await refusalOf(server, () => Playing.start(scene.owner, scene.campaignId))).toContain(
      '1 character at a time',
    );
  });

  it.each([
    [{ amount: 0 }, 'An award is a whole number from 1 to 30 skill points.'],
    [{ amount: 1.5 }, 'An award is a whole number from 1 to 30 skill points.'],
    [{ award: 'xp' }, 'is not an award in HardNova 2.'],
    [{ reason: ' ' }, 'An award takes a reason.'],
  ])('is refused with %j', async (bad, why) => {
    const { gm, characterId } = await makeScene(server, 'approved');
    expect(await refusalOf(server, () => gm.api.review.award({ characterId, ...POINTS, ...bad }))).toContain(
      why,
    );
  });
});

describe('the rolls of a phase', () => {
  function* grow(life, { step }) {
    for (const name of ['first', 'second'])
      life.add('ability.fitness', yield* roll({ step: step(name), title: name, dice: [6], rows: [] }));
  }
  beforeAll(() => void awards.push({ id: 'tonic', name: 'Tonic', help: '', grow }));
  afterAll(() => void awards.pop());

  async function rolled(policy) {
    const scene = await makeScene(server, 'approved');
    const { gm, character, campaignId, characterId } = scene;
    await gm.api.campaign.update({ campaignId, policy });
    await gm.api.review.award({ characterId, award: 'tonic', reason: 'Drunk' });
    await (await character.reload()).rollShowing(4);
    const verdicts = async () => {
      const where = { characterId, step: { startsWith: 'award/' } };
      return (await server.db.roll.findMany({ where, orderBy: { seq: 'asc' } })).map(
        ({ verdict }) => verdict,
      );
    };
    return { ...scene, verdicts };
  }

  it('wait in the inbox, can be rejected, and are covered by the approval', async () => {
    const { gm, character, characterId, verdicts } = await rolled({ openTable: true });
    expect(await gm.api.inbox.get()).toMatchObject({
      counts: { drafts: 1, rolls: 1 },
      toReview: [{ id: characterId }],
    });
    const { lives } = await gm.api.crew.get({ campaignId: character.view.campaignId });
    expect(lives[0]).toMatchObject({ status: 'approved', chapter: { title: 'Tonic' } });
    expect(lives[0].moments.at(-1).roll.faces).toEqual([4]);

    await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Cocked' });
    await (await (await character.reload()).playTo()).send('submit');
    expect(await verdicts()).toEqual(['rejected', 'waiting', 'waiting']);
    await gm.api.review.approve(character.verdictInput('submit'));
    expect(await verdicts()).toEqual(['rejected', 'approved', 'approved']);
    await gm.api.review.withdrawApproval({
      ...(await character.reload()).verdictInput('approve'),
      reason: 'Wait',
    });
    expect(await verdicts()).toEqual(['rejected', 'waiting', 'waiting']);
    await gm.api.review.markDead({ characterId });
    expect([await verdicts(), (await gm.api.inbox.counts()).total]).toEqual([
      ['rejected', 'standing', 'standing'],
      0,
    ]);
  });

  it('hold the player where the GM approves each roll', async () => {
    const { gm, owner, character } = await rolled({ mode: 'each-roll' });
    expect(await refusalOf(server, () => character.roll())).toContain('approves each roll');
    expect((await owner.api.inbox.counts()).yours).toBe(0);
    await gm.api.review.approveRoll(character.verdictInput('roll'));
    expect((await owner.api.inbox.counts()).turns).toBe(1);
    expect((await character.roll()).view.turn).toBeUndefined();
  });

  it('are shown to the GM as rulings where they were set', async () => {
    const { gm, character, characterId } = await rolled({ mulligans: 1 });
    await character.send('mulligan', character.verdictInput('roll'));
    const ruling = { characterId, step: character.view.turn.step, faces: [6], reason: 'Agreed' };
    const { phase, interventions } = (await gm.api.review.setRoll(ruling)).character;
    expect([phase.interventions, interventions]).toEqual([['GM’s ruling: first, 6.'], []]);
  });
});

describe('an award to the party', () => {
  it('goes to each character once, and says who could not have it', async () => {
    const scene = await makeScene(server, 'approved');
    const { gm, other, campaignId, characterId } = scene;
    const second = (await makeCharacter(scene, other, 'approved')).characterId;
    const draft = (await makeCharacter(scene, other)).characterId;
    const input = {
      campaignId,
      characterIds: [draft, characterId, second, second],
      ...POINTS,
      order: 'night',
    };
    const result = {
      given: [characterId, second],
      refused: [{ characterId: draft, why: 'A character grows once it has been approved.' }],
    };
    expect(await Promise.all([gm.api.review.awardParty(input), gm.api.review.awardParty(input)])).toEqual([
      result,
      result,
    ]);
    expect(await changingNothing(server, () => gm.api.review.awardParty(input))).toEqual(result);
    expect((await scene.character.reload()).ofKind('award')).toHaveLength(1);
  });

  it('reaches no character of another campaign', async () => {
    const [{ gm, campaignId }, { characterId }] = [
      await makeScene(server),
      await makeScene(server, 'approved'),
    ];
    const call = () =>
      errorOf(gm.api.review.awardParty({ campaignId, characterIds: [characterId], ...POINTS }));
    expect((await changingNothing(server, call)).code).toBe('NOT_FOUND');
  });
});

describe('a death', () => {
  const inWords = async (person, { characterId }) =>
    attemptsInFull((await person.api.attempts.get({ characterId })).attempts);

  it('starts the count of attempts afresh, and the cap with it', async () => {
    const scene = await makeScene(server, 'approved', { policy: { maxAttempts: 2 } });
    const { gm, owner, campaignId, characterId } = scene;
    const { character } = await gm.api.review.markDead({ characterId });
    expect([character.status, character.dead, character.story.at(-1).chapter.id]).toEqual([
      'retired',
      true,
      'death',
    ]);

    const first = await Playing.start(owner, campaignId);
    expect([first.view.attempt, await inWords(gm, first)]).toEqual([
      1,
      'A replacement for a character who died.',
    ]);
    await first.send('abandon');
    const second = await Playing.start(owner, campaignId);
    expect(await inWords(gm, second)).toBe(
      'Attempt 2 of 2 by its player at replacing a character who died. The other: 1 abandoned.',
    );
    const { others } = await gm.api.attempts.compare({ characterId: second.characterId, page: 1 });
    expect(others.map(({ id }) => id)).toEqual([first.characterId]);
    expect(await inWords(gm, scene)).toBe('The only attempt by its player.');
    expect(await refusalOf(server, () => Playing.start(owner, campaignId))).toContain('2 attempts');
  });

  it('is the GM’s word alone, and its allowance goes if it is undone', async () => {
    const { gm, owner, character, campaignId, characterId } = await makeScene(server, 'approved', {
      policy: { maxAttempts: 1 },
    });
    const refusal = () => refusalOf(server, () => Playing.start(owner, campaignId));
    await character.send('retire', { dead: true });
    expect(await refusal()).toContain('1 attempt');
    expect((await gm.api.review.markDead({ characterId })).character.dead).toBe(true);
    await gm.api.review.reinstate({ characterId });
    expect(await refusal()).toContain('1 attempt');
  });
});
