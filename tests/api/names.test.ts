import { describe, expect, it } from 'vitest';
import { textsProblem } from '@/lib/engine/prompts/write';
import { shippedMigrations } from '@/server/db/migrations';
import { refusalOf } from './support/checks';
import { makeCampaign } from './support/people';
import { testServer } from './support/server';

const server = testServer();

const INVISIBLE = [
  '\u200B',
  '\u200D\u2060',
  '\u3164',
  '\u2800 \u2800',
  '\u00AD',
  '\u0301',
  '\uFE0F',
  '\u{E0041}',
];

/** Persian with a non-joiner, Sinhala with a joiner, a family, a flag of tags, and a heart with its selector. */
const REAL = [
  'علی\u200Cرضا',
  'ශ්\u200Dරී',
  '👩\u200D👩\u200D👧',
  '🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}',
  '❤\uFE0F',
  '7',
];

describe('every kind of name', () => {
  /** Each stores a name, and gives it back as it is shown. */
  const KINDS = {
    async account({ owner }, name) {
      await owner.api.account.rename({ name });
      return (await owner.api.account.get()).name;
    },
    campaign: async ({ gm, campaignId }, name) => (await gm.api.campaign.update({ campaignId, name })).name,
    character: async ({ owner, characterId }, name) =>
      (await owner.api.character.write({ characterId, name })).character.name,
  };

  it.each(Object.keys(KINDS))('can be seen, keeps its joiners and loses its overrides: %s', async (kind) => {
    const scene = await makeCampaign(server);
    const { id: characterId } = await scene.owner.api.character.start({
      campaignId: scene.campaignId,
      attempt: 1,
    });
    const store = (name) => KINDS[kind]({ ...scene, characterId }, name);
    for (const name of INVISIBLE) expect(await refusalOf(server, () => store(name))).toContain('can be seen');
    for (const name of REAL) expect(await store(name)).toBe(name);
    expect(await store('\u202E Ada\u2067')).toBe('Ada');
    expect(await refusalOf(server, () => store('\u202E'))).toContain('cannot be empty');
  });

  it('is refused at sign-up, as a login or a display name', async () => {
    for (const account of [{ login: '\u3164' }, { login: 'ada', name: '\u200B' }]) {
      const signUp = () => server.caller(null).account.signUp({ ...account, password: 'long enough' });
      expect(await refusalOf(server, signUp)).toContain('can be seen');
    }
  });

  it('is refused in a step that asks for one', () => {
    const problem = (name) => textsProblem([{ id: 'name', label: 'Weapon', size: 'line' }], { name });
    for (const name of INVISIBLE) expect(problem(name)).toContain('can be seen');
    for (const name of ['', ...REAL]) expect(problem(name)).toBeUndefined();
    expect(problem('\u202EBlade')).toContain('control characters');
  });
});

it('lets a campaign that has an invisible name already be deleted', async () => {
  const { gm, campaignId } = await makeCampaign(server);
  await server.db.campaign.update({ where: { id: campaignId }, data: { name: '\u3164' } });
  await gm.api.campaign.delete({ campaignId, name: '\u3164' });
  expect(await gm.api.campaign.list()).toEqual([]);
});

it('takes the overrides out of names that were stored with them', async () => {
  const { gm, owner, campaignId } = await makeCampaign(server);
  const { id } = await owner.api.character.start({ campaignId, attempt: 1 });
  const name = `\u202E ${REAL[0]}\u2066`;
  await server.db.user.update({ where: { id: gm.id }, data: { name } });
  await server.db.campaign.update({ where: { id: campaignId }, data: { name } });
  await server.db.text.createMany({
    data: ['name', 'weapon/name', 'notes'].map((text) => ({ ledgerId: id, id: text, value: name })),
  });

  const { sql } = shippedMigrations(server.db.dialect).find((each) => each.name.startsWith('0002'));
  for (const [statement] of sql.matchAll(/^UPDATE "\w+" SET "\w+" = trim\([^;]+/gm))
    await server.db.$executeRawUnsafe(statement);

  const campaign = await gm.api.campaign.get({ campaignId });
  expect([campaign.name, campaign.members[0].name]).toEqual([REAL[0], REAL[0]]);
  expect(await owner.api.character.get({ characterId: id })).toMatchObject({
    name: REAL[0],
    texts: { 'weapon/name': REAL[0] },
    notes: name,
  });
});
