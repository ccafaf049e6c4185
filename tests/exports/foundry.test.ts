import { describe, expect, it } from 'vitest';
import { replay } from '@/lib/engine/replay';
import { novarion } from '@/lib/systems/novarion';
import { foundryOf } from '@/server/exports/foundry';
import { copyOf, HOSTILE, played } from './support/copies';

const ofType = ({ items }, type) => items.filter((item) => item.type === type);
const named = ({ items }, name) => items.find((item) => item.name === name);

/** Stars Without Number's table, which Foundry applies itself. */
const modifier = (score) => [4, 8, 14, 18].filter((from) => score >= from).length - 2;

describe.each(Array.from({ length: 12 }, (_, seed) => String(seed)))('the actor of life %s', (seed) => {
  it('gives Foundry what it needs to reach the sheet’s numbers', () => {
    const character = played('novarion', seed);
    const { values } = replay(character.standing).life;
    const actor = foundryOf(character, copyOf(character));
    const { stats, health, ab, meleeAb, baseAc, credits } = actor.system;
    const mods = Object.fromEntries(
      Object.entries(stats).map(([id, { base, bonus }]) => [id, modifier(base) + bonus]),
    );
    for (const id of ['str', 'dex', 'con', 'int', 'wis', 'cha'])
      expect(mods[id]).toBe(values[`modifier.${id}`]);
    expect([health.max, ab, meleeAb, credits.carriedBase]).toEqual(
      ['hit-points', 'attack-bonus', 'attack-bonus', 'credits-left'].map((id) => values[id]),
    );

    const worn = ofType(actor, 'armor').filter(({ system }) => system.use && system.location === 'readied');
    const body = Math.max(baseAc, ...worn.flatMap(({ system }) => (system.shield ? [] : system.ac)));
    if (!worn.some(({ system }) => system.shield)) expect(body + mods.dex).toBe(values['armour-class']);

    const ids = actor.items.map(({ _id }) => _id);
    expect(new Set(ids.filter((id) => /^[a-z0-9]{16}$/i.test(id))).size).toBe(ids.length);
    const skills = ofType(actor, 'skill');
    expect(
      skills.filter(({ name, system }) => system.source === 'Revised' && name !== 'Sunblade'),
    ).toHaveLength(19);
    for (const { name, system } of skills)
      expect(system.rank).toBe(values[`skill.${name.toLowerCase()}`] ?? -1);
    for (const { system } of ofType(actor, 'weapon'))
      expect(skills.map(({ _id }) => _id)).toContain(system.skill);
  });
});

describe('an actor', () => {
  const actorWith = (values, more) =>
    novarion.foundry({
      name: 'Ada',
      values: {
        polity: novarion.pack.tables.polities.rows[0].id,
        class: 'warrior',
        'attribute.str': 10,
        ...values,
      },
      tables: novarion.pack.tables,
      biography: '',
      html: (text) => text,
      ...more,
    });

  it('has a warrior’s hit die, Alert’s initiative and Ironhide’s armour', () => {
    const { system } = actorWith({ foci: ['alert', 'ironhide'], 'focus.alert': 1, 'focus.ironhide': 1 });
    expect(system).toMatchObject({ hitDie: 'd6+2', baseAc: 16, tweak: { advInit: true } });
  });

  it('has a psychic’s discipline, and Effort by formula, with a focus’s point beside it', () => {
    const actor = actorWith({ class: 'psychic', 'skill.telepathy': 1, 'modifier.wis': 1, effort: 4 });
    expect(named(actor, 'Telepathy').system).toMatchObject({ rank: 1, source: 'Psionic' });
    expect(
      actor.items.flatMap(({ system }) => system.poolsGranted ?? []).map(({ formula }) => formula),
    ).toEqual(['1 + @skills.psychic.highest + Math.max(@stats.wis.mod, @stats.con.mod)', '1']);
  });

  it('takes Effort off in the formula, since Foundry counts no pool below 0', () => {
    const actor = actorWith({ class: 'psychic', 'skill.telepathy': 1, 'modifier.wis': 1, effort: 2 });
    expect(
      actor.items.flatMap(({ system }) => system.poolsGranted ?? []).map(({ formula }) => formula),
    ).toEqual(['0 + @skills.psychic.highest + Math.max(@stats.wis.mod, @stats.con.mod)']);
  });

  it('has the level, wounds, strain, cash and committed Effort of play', () => {
    const values = { level: 3, xp: 7, 'hit-points': 14, 'credits-left': 100, effort: 3 };
    const strain = { 'strain.permanent': 1, 'strain.maximum': 10 };
    const points = { 'skill-points': 2, 'psychic-points': 1 };
    const play = { 'hit-points': -5, strain: 2, cash: -30, effort: -2, 'effort/active': 1, 'effort/day': 1 };
    expect(actorWith({ ...values, ...strain, ...points }, { play }).system).toMatchObject({
      level: { value: 3, exp: 7, expToLevel: 12 },
      health: { value: 9, max: 14 },
      health_max_modified: 3,
      systemStrain: { value: 2, permanent: 0 },
      credits: { carriedBase: 70 },
      unspentSkillPoints: 2,
      unspentPsySkillPoints: 1,
      pools: { 'Effort:Psychic': { value: 1 } },
      effortCommitments: { 'Effort:Psychic': [{ duration: 'commit' }, { duration: 'day' }] },
    });
  });

  it('has what was bought and named in play, and not what was dropped', () => {
    const id = `@${'a'.repeat(20)}`;
    const play = { 'item/compad': -1, 'item/revolver': 1, 'ready/item/revolver': 1, [`own/${id}/2`]: 3 };
    const actor = actorWith({ 'item.compad': 1 }, { play, names: { [id]: 'Jade idol' } });
    expect(named(actor, 'Compad')).toBeUndefined();
    expect(named(actor, 'Revolver').system.location).toBe('readied');
    expect(named(actor, 'Jade idol').system).toMatchObject({
      quantity: 3,
      encumbrance: 2,
      location: 'stowed',
    });
  });

  it('reloads each weapon from a consumable of its kind', () => {
    const stock = {
      'item.revolver': 1,
      'item.laser-pistol': 1,
      'item.ammo-20-rounds': 2,
      'item.power-cell-type-a': 3,
    };
    const actor = actorWith(stock, { play: { 'magazine/revolver': -4, 'loose-rounds': 14 } });
    const supplyOf = (name) =>
      actor.items.find(({ _id }) => _id === named(actor, name).system.ammo.current).system;
    expect(named(actor, 'Revolver').system.ammo).toMatchObject({ type: 'ammo', value: 2, max: 6 });
    expect(supplyOf('Revolver')).toMatchObject({
      quantity: 2,
      uses: { ammo: 'ammo', consumable: 'count', value: 20, max: 20 },
    });
    expect(supplyOf('Laser Pistol')).toMatchObject({
      quantity: 3,
      uses: { ammo: 'typeAPower', consumable: 'bundle', value: 1 },
    });
    expect(named(actor, 'Loose rounds').system).toMatchObject({
      quantity: 1,
      encumbrance: 0,
      uses: { ammo: 'ammo', value: 14 },
    });
  });

  it.each([
    [['telepathic-contact'], ['day']],
    [['telepathic-contact', 'facile-mind'], ['scene']],
    [['personal-apportation'], ['scene']],
    [['telekinetic-flight'], ['commit']],
    [['psychic-refinement'], []],
  ])('with %j commits Effort for the first as %j', (techniques, cadences) => {
    const [{ system }] = ofType(actorWith({ class: 'psychic', techniques }), 'power');
    expect(system.consumptions.map(({ cadence }) => cadence)).toEqual(cadences);
  });

  it.each([
    [10, 10],
    [14, 7],
    [18, 5],
  ])('with Strength 10 and %i stowed moves %i metres', (count, speed) =>
    expect(actorWith({ 'item.revolver': count }).system.speed).toBe(speed),
  );

  it('swings a sacred weapon with Wisdom, the third of its attributes, when that is best', () => {
    const { id } = novarion.pack.tables['sunblade-classes'].rows.find(({ sacredSkill }) => sacredSkill);
    const modifiers = { 'modifier.str': -1, 'modifier.dex': 0, 'modifier.wis': 2 };
    const actor = actorWith({ class: id, 'sacred-weapon': 'medium-melee', ...modifiers });
    expect(named(actor, 'Sacred weapon (medium melee)').system).toMatchObject({
      stat: 'wis',
      secondStat: 'dex',
    });
  });

  it('readies one of two laser pistols, with an energy weapon’s bonus and cells', () => {
    const pistols = actorWith({ 'item.laser-pistol': 2, readied: ['laser-pistol'] }).items.filter(
      ({ name }) => name === 'Laser Pistol',
    );
    const pistol = {
      quantity: 1,
      damage: '1d6',
      stat: 'dex',
      ab: 1,
      range: { normal: 100, max: 300 },
      ammo: { type: 'typeAPower', max: 10 },
    };
    expect(pistols).toMatchObject([
      { system: { ...pistol, location: 'readied' } },
      { system: { ...pistol, location: 'stowed' } },
    ]);
  });
});

it('keeps hostile text out of the biography’s HTML and Foundry’s own markup, and carries the marks', () => {
  const character = played('novarion');
  const name = HOSTILE.join(' ');
  const actor = foundryOf(character, copyOf(character, { name, pronouns: name }));
  expect(actor.name).toBe(name);
  expect(actor.system.biography.replace(/<\/?(h3|p|ul|li|strong|em)>/g, '')).not.toMatch(/[<>]|\[\[|@\w/);
  for (const mark of ['Rolled on the command line', 'Not approved', 'Careers (stand-in)'])
    expect(actor.system.biography).toContain(mark);
  expect(actor.flags.muster).toMatchObject({
    origin: 'cli',
    status: 'draft',
    hash: character.entries.at(-1).hash,
  });
});
