import { inLowestTerms, type Odds } from '@/lib/dice/odds';
import type { Bars, Facts } from '@/lib/engine/figures';
import { figure, numbersFrom, oddsBar, rowAt } from '@/lib/kit';
import { signed } from '@/lib/words';
import { D100 } from './dice';
import type { Profession, Row } from './pack/schema';
import { backgroundLacks, canUseInfluence } from './prerequisites';
import { bonusOf, scoreOf } from './ratings';
import type { UniverseLife } from './traits';

/** The score that each face of the d100 gives, for each characteristic. */
type Outcomes = { id: Row<'characteristics'>['id']; scores: number[] }[];

const outcomesOf = (life: UniverseLife, fields: Row<'fields'>[]): Outcomes =>
  life.tables.characteristics.rows.map((row) => {
    const bonus = bonusOf(life, fields, row);
    const scoreAt = (face: number): number => scoreOf(row, rowAt(life.tables.ratings, face + bonus));
    return { id: row.id, scores: numbersFrom(1, D100[0]).map(scoreAt) };
  });

const waysOf = (outcomes: Outcomes, fits: (id: Outcomes[number]['id'], score: number) => boolean): bigint =>
  outcomes.reduce(
    (ways, { id, scores }) => ways * BigInt(scores.filter((score) => fits(id, score)).length),
    1n,
  );

/** The nine rolls are independent. The ways in by the waiver and by the prerequisites alone are counted apart. */
function chanceOf(life: UniverseLife, profession: Profession, outcomes: Outcomes, eligible: boolean): Odds {
  const { min = {}, max = {}, waiver } = profession;
  const waived = waiver ? figure(life.tables, 'waiver-mental-power') : Infinity;
  const byWaiver = waysOf(outcomes, (id, score) => id !== 'mp' || score >= waived);
  const byMerit = waysOf(
    outcomes,
    (id, score) =>
      score >= (min[id] ?? 0) && score <= (max[id] ?? Infinity) && (id !== 'mp' || score < waived),
  );
  const ways = byWaiver + (eligible ? byMerit : 0n);
  const outOf = waysOf(outcomes, () => true);
  return inLowestTerms(ways, outOf);
}

export interface Prospect {
  profession: Profession;
  /** Of being open, free of charge, once the characteristics are rolled. */
  odds: Odds;
  lacks: string[];
}

export function prospectsOf(life: UniverseLife, fields: Row<'fields'>[]): Prospect[] {
  const outcomes = outcomesOf(life, fields);
  return life.tables.professions.rows
    .filter(({ off }) => !off)
    .map((profession) => {
      const lacks = backgroundLacks(life, profession, fields);
      return { profession, lacks, odds: chanceOf(life, profession, outcomes, lacks.length === 0) };
    });
}

function remarkOn(life: UniverseLife, { profession, odds, lacks }: Prospect): string | undefined {
  const remarks: string[] = [];
  if (lacks.length > 0) remarks.push(`Needs ${lacks.join('; ')}.`);
  if (lacks.length > 0 && odds.ways > 0n)
    remarks.push('This is your chance of getting in as a psionic navigator instead.');
  if (lacks.length === 0 && odds.ways === 0n)
    remarks.push('No roll can give you the characteristics that it needs.');
  if (odds.ways < odds.outOf && canUseInfluence(life, profession))
    remarks.push('Family influence can buy it.');
  return remarks.join(' ') || undefined;
}

export const prospectBars = (life: UniverseLife, fields: Row<'fields'>[]): Bars => ({
  kind: 'bars',
  title: 'Chance that each profession will be open',
  note: 'Worked out over every roll of the nine characteristics, with these fields.',
  rows: prospectsOf(life, fields)
    .map((prospect) => oddsBar(prospect.profession.name, prospect.odds, remarkOn(life, prospect)))
    .sort((a, b) => b.share - a.share),
});

export function characteristicOutlook(life: UniverseLife, fields: Row<'fields'>[]): Facts {
  const outcomes = outcomesOf(life, fields);
  return {
    kind: 'facts',
    title: 'Characteristics with these fields',
    rows: life.tables.characteristics.rows.map((row, index) => {
      const scores = outcomes[index]?.scores ?? [];
      const range = `${Math.min(...scores)} to ${Math.max(...scores)}`;
      return { label: row.name, value: `d100 ${signed(bonusOf(life, fields, row))}, giving ${range}` };
    }),
  };
}
