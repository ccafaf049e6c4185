import { dictionary, listIn } from '@/lib/engine/life';
import type { AllocateRow } from '@/lib/engine/prompts/allocate';
import type { Value } from '@/lib/ledger/file';
import { oneOf } from '@/lib/words';
import type { Formula, Row } from '../model';
import type { Run } from '../run';
import { levelOf } from './give';

// A player takes several rows with one answer, so what each would do to the others is worked out beforehand.

/** Works a formula out as if the character had taken one more of a row. */
export function withOneMore<Result>(run: Run, row: Row, formula: Formula<Result>): Result {
  const [{ trait, valueId }, before] = [row, run.values];
  if (!trait) return formula(run);
  const held = (): string | string[] =>
    trait.holds === 'list' ? [...listIn(before, trait.id), row.id] : row.id;
  const taken = { [valueId ?? trait.id]: valueId ? levelOf(row, run) + 1 : held() };
  run.values = Object.assign(dictionary<Value>(), before, taken);
  run.spend(1 + (Object.keys(run.values).length >> 4));
  try {
    return formula(run);
  } finally {
    run.values = before;
  }
}

/** Of the open rows, those that would close each one, or take its place. */
export function exclusionsIn(run: Run, open: readonly Row[]): Map<Row, AllocateRow['excludes']> {
  const [offered, found] = [new Set(open), new Map<Row, AllocateRow['excludes']>()];
  for (const row of open) {
    const { needs, trait } = row;
    const closes = (other: Row): boolean => !!needs && !withOneMore(run, other, () => run.about(row, needs));
    const isOne = trait?.holds === 'one';
    if (isOne) run.spend(open.length >> 3);
    const rivals = [...(isOne ? open : row.mentions)].filter(
      (other) => other !== row && offered.has(other) && ((isOne && other.trait === trait) || closes(other)),
    );
    if (rivals.length === 0) continue;
    const reason = isOne
      ? `Take only one for ${trait.name}.`
      : `${row.name} cannot be taken with ${oneOf(rivals.map(({ name }) => name))}.`;
    found.set(row, { ids: rivals.map(({ id }) => id), reason });
  }
  return found;
}

/** Pays for the automatic player, which checks each level against all that it has taken if rows exclude each other. */
export function payFor(run: Run, offers: readonly AllocateRow[], points: number): void {
  run.spend((offers.length * points) >> 4);
  if (!offers.some(({ excludes }) => excludes)) return;
  const room = offers.reduce((sum, { base, min, max }) => sum + Math.max(max - base, base - min), 0);
  const levels = Math.min(points, room);
  run.spend(Math.floor((offers.length * levels * Math.min(offers.length, levels)) / 64));
}
