import { describe, expect, it } from 'vitest';
import { checkPack } from '@/lib/packs/check';
import { workbookOf, problemInWords } from '@/lib/packs/inspect';
import { warningsIn } from '@/lib/packs/warnings';
import { hardnova } from '@/lib/systems/hardnova';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';
import { edited, rowOf } from './support';

describe('two options with one name', () => {
  function warnings(system, edit) {
    const workbook = workbookOf(system.packSchema, edited(system, edit));
    return [...warningsIn(workbook)].map((warning) => problemInWords(workbook, warning));
  }

  it('are warned of, whatever their case and spacing', () => {
    expect(warnings(hardnova, ({ species }) => (rowOf(species, 'sligg').name = 'human '))).toEqual([
      'Species, human : An earlier row is also named "human ", so players cannot tell them apart.',
    ]);
  });

  it('are warned of in tables that are offered together, and within a row', () => {
    expect(
      warnings(novarion, ({ careers, schools }) => (careers.rows[0].name = schools.rows[0].name)),
    ).toEqual([expect.stringMatching(/A row of (Schools|Careers) is also named/)]);
    const twins = ({ 'benefit-choices': { rows } }) => (rows[0].options[1].name = rows[0].options[0].name);
    expect(warnings(universe, twins)).toEqual([expect.stringContaining('An earlier row is also named')]);
  });

  it('are not, if one is barred or a sign tells them apart', () => {
    const barred = ({ species }) => Object.assign(rowOf(species, 'sligg'), { name: 'Human', off: true });
    const signed = ({ assets: { rows } }) => ([rows[0].name, rows[1].name] = ['Shield +1', 'Shield -1']);
    expect([...warnings(hardnova, barred), ...warnings(hardnova, signed)]).toEqual([]);
  });
});

describe('points that cannot be spent', () => {
  const { tables } = hardnova.pack;
  const abilities = tables.abilities.rows.length;
  const points = rowOf(tables.figures, 'ability-points').value;
  const checked = (edit) => checkPack(hardnova, edited(hardnova, edit), {});

  it('are warned of when a species’ limits cannot hold them', () => {
    const { problems, warnings } = checked(({ 'species-limits': limits }) => {
      for (const limit of rowOf(limits, 'sligg').abilities) limit.max = 2;
    });
    expect(problems).toEqual([]);
    expect(warnings.map(({ message }) => message)).toEqual([
      `Under these house rules, a character who chose Sligg cannot spend ${points - 2 * abilities} points at Abilities: every row is at its limit.`,
    ]);
  });

  it('are warned of when a figure gives more than the skills can take', () => {
    const { warnings } = checked(({ figures }) => {
      rowOf(figures, 'highest-skill').value = 1;
      rowOf(figures, 'training-points').value = 100;
    });
    expect(warnings).toContainEqual({
      path: ['figures', 'rows'],
      message: expect.stringMatching(/cannot spend \d+ points at Focused Training/),
    });
  });
});
