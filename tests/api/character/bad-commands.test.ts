import { describe, expect, it } from 'vitest';
import { ABILITIES } from '@/tests/engine/support/lives';
import { refusalOf, stalenessOf } from '../support/checks';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const play = (procedure, input) => (scene) =>
  scene.owner.api.character[procedure]({ characterId: scene.characterId, ...input });
const review = (procedure, input) => (scene) =>
  scene.gm.api.review[procedure]({ characterId: scene.characterId, ...input });
const roll = (changes) => (scene) =>
  scene.owner.api.character.roll({ ...scene.character.rollInput(), ...changes });
const update = (input) => (scene) => scene.gm.api.campaign.update({ campaignId: scene.campaignId, ...input });
const create = (input) => (scene) =>
  scene.gm.api.campaign.create({ name: 'New', system: 'hardnova', ...input });
const start = (attempt) => (scene) =>
  scene.owner.api.character.start({ campaignId: scene.campaignId, attempt });
const species = (value) => play('answer', { step: 'species', value });

describe('an illegal command changes nothing, and is told the rule', () => {
  it.each([
    ['"dragon" is not one of the options for Species.', 'begun', species('dragon')],
    ['An answer is an id, a list of ids, or numbers by id.', 'begun', species(null)],
    ['Species is a choice, not a roll.', 'begun', roll()],
    ['A nonce is 32 lower-case hex digits.', 'child', roll({ nonce: 'A'.repeat(32) })],
    ['A step id is made of lower-case letters', 'child', roll({ step: 'Early Education' })],
    ['Only a complete character can be submitted', 'child', play('submit')],
    ['Only a choice can be undone.', 'child', play('undo', { target: 99 })],
    ['That is not a valid id.', 'begun', play('get', { characterId: '../1' })],
    ['name cannot be empty.', 'begun', play('write', { name: '  ' })],
    ['cannot hold line breaks', 'begun', play('write', { name: 'Vex\nGM' })],
    ['holds a character that cannot be stored.', 'begun', play('write', { name: 'Vex', notes: 'a\0b' })],
    ['holds a character that cannot be stored.', 'begun', update({ briefing: '\ud800' })],
    ['Attempts are numbered in order', 'begun', start(3)],
    ['Entry 1 is not a roll.', 'rolled', review('approveRoll', { target: 1 })],
    ['Entry 99 is not a roll.', 'rolled', review('rejectRoll', { target: 99, reason: 'Cocked' })],
    ['Rejecting a roll takes a reason.', 'rolled', review('rejectRoll', { target: 4, reason: ' ' })],
    ['Returning a character takes a note.', 'submitted', review('return', { target: 4, reason: '' })],
    ['There is no system "chess".', 'begun', create({ system: 'chess' })],
    ['There is no house rule "flying".', 'begun', create({ houseRules: { flying: true } })],
    ['must be 0 to 4.', 'begun', update({ name: 'Renamed', houseRules: { 'heroic-abilities': 5 } })],
  ])('%s', async (sentence, stage, send) => {
    const scene = await makeScene(server, stage);
    expect(await refusalOf(server, () => send(scene))).toContain(sentence);
  });

  it('names the limit of the game that an answer breaks', async () => {
    const scene = await makeScene(server);
    await scene.character.answer('human');
    const divide = (changes) =>
      refusalOf(server, () =>
        play('answer', { step: 'abilities', value: { ...ABILITIES, ...changes } })(scene),
      );
    expect(await divide({ fitness: 6, awareness: 1, creativity: 1, reasoning: 2 })).toBe(
      'Fitness cannot be above 5.',
    );
    expect(await divide({ fitness: 4 })).toBe('That takes 13 points, and you have 12.');
  });
});

describe('an oversized command changes nothing, and is told the limit', () => {
  const [name, text] = ['x'.repeat(81), 'x'.repeat(10_001)];

  it.each([
    ['A character’s name is at most 80 characters.', play('write', { name })],
    ['A character’s notes field is at most 10,000 characters.', play('write', { notes: text })],
    ['A campaign’s name is at most 80 characters.', create({ name })],
    ['A briefing is at most 10,000 characters.', update({ briefing: text })],
    ['A reason is at most 10,000 characters.', review('rejectRoll', { target: 4, reason: text })],
    ['A step id has at most 200 characters.', roll({ step: 'x'.repeat(201) })],
  ])('%s', async (sentence, send) => {
    const scene = await makeScene(server, 'rolled');
    expect(await refusalOf(server, () => send(scene))).toBe(sentence);
  });

  it('takes a name and a text that are just at their limits', async () => {
    const texts = { name: name.slice(1), notes: text.slice(1) };
    const { character } = await makeScene(server);
    expect((await character.send('write', texts)).view).toMatchObject(texts);
  });

  it('does not echo a huge answer', async () => {
    const scene = await makeScene(server);
    expect((await refusalOf(server, () => species('x'.repeat(100_000))(scene))).length).toBeLessThan(200);
  });
});

describe('a stale command changes nothing, and is told what moved on', () => {
  it.each([
    ['is now at Early Education', 'child', species('human')],
    ['another has been made since', 'child', play('undo', { target: 2 })],
    ['is complete', 'complete', species('human')],
    ['not waiting for a verdict', 'complete', review('approve', { target: 4 })],
    ['has been submitted', 'submitted', play('undo', { target: 3 })],
    ['has been approved', 'approved', play('abandon')],
    ['has been approved', 'approved', review('rejectRoll', { target: 4, reason: 'Too late' })],
  ])('%s, at the stage %s', async (sentence, stage, send) => {
    const scene = await makeScene(server, stage);
    expect(await stalenessOf(server, () => send(scene))).toContain(sentence);
  });

  it('has been abandoned', async () => {
    const scene = await makeScene(server);
    await scene.character.send('abandon');
    expect(await stalenessOf(server, () => species('human')(scene))).toContain('has been abandoned');
  });

  it('approves only the version that the GM saw', async () => {
    const { character, gm } = await makeScene(server, 'submitted');
    const seen = character.verdictInput('submit');
    await gm.api.review.return({ ...seen, reason: 'Think again' });
    await character.send('submit');
    expect(await stalenessOf(server, () => gm.api.review.approve(seen))).toContain('submitted again');
  });
});
