import { inBands, type ScaleFigures, type Survey } from './survey';
import { amountInWords } from './words';

/** One value or option, with how many characters had it in each survey. */
export interface Row {
  id: string;
  label: string;
  counts: number[];
}

export interface AlignedScale extends Pick<ScaleFigures, 'id' | 'label' | 'group'> {
  /** Missing where a survey's pack has no such number. */
  sides: (ScaleFigures | undefined)[];
  rows: Row[];
}

export interface AlignedFeature {
  id: string;
  label: string;
  /** The commonest first. */
  rows: Row[];
}

/** Joins the lists by id. For each id: the first item with it, and each list's own item, if it has one. */
function byId<Item extends { id: string }>(lists: Item[][]): { first: Item; sides: (Item | undefined)[] }[] {
  const maps = lists.map((list) => new Map(list.map((item) => [item.id, item])));
  const all = new Map(maps.flatMap((map) => [...map]));
  return [...all.values()].map((first) => ({ first, sides: maps.map((map) => map.get(first.id)) }));
}

function spreadRows(sides: AlignedScale['sides'], banded: boolean): Row[] {
  const values = new Set(sides.flatMap((side) => side?.spread.map(({ value }) => value) ?? []));
  return [...values]
    .sort((a, b) => a - b)
    .map((value) => ({
      id: String(value),
      label: `${amountInWords(value)}${banded && value > 0 ? '+' : ''}`,
      counts: sides.map((side) => side?.spread.find((each) => each.value === value)?.count ?? 0),
    }));
}

const totalOf = ({ counts }: Row): number => counts.reduce((sum, count) => sum + count, 0);

/** Such as a debt that only a house rule can bring. */
const isAlwaysZero = ({ sides }: AlignedScale): boolean =>
  sides.every((side) => !side || (side.least === 0 && side.most === 0));

/** Sets surveys side by side. Their packs may differ, so one may have rows that another lacks. */
export function align(surveys: readonly Survey[]): { scales: AlignedScale[]; features: AlignedFeature[] } {
  return {
    scales: byId(surveys.map(({ scales }) => scales))
      .map(({ first: { id, label, group }, sides: given }) => {
        // A number may be wide on one side only.
        const banded = given.some((side) => side?.banded);
        const sides = given.map((side) =>
          side && banded ? { ...side, banded, spread: inBands(side.spread) } : side,
        );
        return { id, label, group, sides, rows: spreadRows(sides, banded) };
      })
      .filter((scale) => !isAlwaysZero(scale)),
    features: byId(surveys.map(({ features }) => features)).map(({ first: { id, label }, sides }) => ({
      id,
      label,
      rows: byId(sides.map((side) => side?.options ?? []))
        .map(({ first, sides }) => ({
          id: first.id,
          label: first.name,
          counts: sides.map((side) => side?.count ?? 0),
        }))
        .sort((a, b) => totalOf(b) - totalOf(a)),
    })),
  };
}
