import type { Facts } from '@/lib/engine/figures';
import { rowById } from '@/lib/engine/pack';
import { perRow } from '@/lib/memo';
import { counted } from '@/lib/words';
import type { Profession, Row, Tables } from './pack/schema';
import { CHARACTERISTIC, WEALTH, type UniverseLife } from './traits';
import { money } from './words';

type Benefit = Row<'benefits'>;

const ladderOf = perRow(({ benefits }: Tables, { id }: Profession) =>
  benefits.rows.filter(({ profession }) => profession === id),
);

/** The pack's schema has checked that every profession has every level. */
export function benefitAt(tables: Tables, profession: Profession, level: string): Benefit {
  const benefit = ladderOf(tables, profession).find((row) => row.level === level);
  if (!benefit) throw new Error(`${profession.name} has no benefit ${level}`);
  return benefit;
}

const cashOf = (life: UniverseLife, { cash = 0, cashPerIntelligence = 0 }: Benefit): number =>
  cash + cashPerIntelligence * CHARACTERISTIC.of(life, 'in');

/** 7.7, and ruling 8: family influence has been paid for already. */
export const wealthWith = (life: UniverseLife, benefit: Benefit): number =>
  WEALTH.of(life) * (benefit.wealthTimes ?? 1) + cashOf(life, benefit);

export const passageOf = ({ passage, unlimitedPassage }: Benefit): number | 'unlimited' | undefined =>
  unlimitedPassage ? 'unlimited' : passage || undefined;

export const passageInWords = (passage: unknown): string =>
  typeof passage === 'number' ? counted(passage, 'light year') : 'unlimited';

function wordsFor(tables: Tables, benefit: Benefit, cash: number): string {
  const { rank, wealthTimes, pension, items = [], choice, status } = benefit;
  const passage = passageOf(benefit);
  const parts = [
    rank,
    wealthTimes === 0 ? 'All your money is lost' : wealthTimes && `Wealth × ${wealthTimes}`,
    cash && money(cash),
    pension && `Pension of ${money(pension)}`,
    passage && `Free passage, ${passageInWords(passage)}`,
    ...items,
    choice && rowById(tables['benefit-choices'], choice).name,
    status,
  ];
  return parts.filter(Boolean).join('; ') || 'Nothing';
}

const fixedWordsFor = perRow((tables: Tables, benefit: Benefit) =>
  wordsFor(tables, benefit, benefit.cash ?? 0),
);

export const benefitInWords = (life: UniverseLife, benefit: Benefit): string =>
  benefit.cashPerIntelligence
    ? wordsFor(life.tables, benefit, cashOf(life, benefit))
    : fixedWordsFor(life.tables, benefit);

export const benefitLadder = (life: UniverseLife, profession: Profession): Facts => ({
  kind: 'facts',
  title: `${profession.name} benefits`,
  note: `You leave with one level, found by a d10 plus the years worked.${profession.items?.length ? ` At every level: ${profession.items.join(', ')}.` : ''}`,
  rows: life.tables['benefit-levels'].rows.map(({ id }) => ({
    label: `Level ${id.toUpperCase()}`,
    value: benefitInWords(life, benefitAt(life.tables, profession, id)),
  })),
});
