import type { Life } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { byTotal, figure, rollOn, sum } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { CharacterClass, NovarionPack } from '../pack/schema';
import { hitPointsOf, kitOf, numbersOf, type Derived } from '../rules/derived';
import { hasPerk } from '../rules/perks';
import { modifierOf, type NovarionLife } from '../rules/traits';

/** Writes derived values, with no step as their cause: the sheet names the values that they come from. */
export function record(life: Life<NovarionPack>, derived: Derived): void {
  life.cause = undefined;
  for (const [id, value] of Object.entries(derived)) life.update(id, value);
}

/** Works out again all that follows from the level, scores, skills and foci. */
export function recordSheet(life: NovarionLife): void {
  const { cause } = life;
  record(life, { ...numbersOf(life), ...kitOf(life) });
  life.cause = cause;
}

function* rollHitDie(life: NovarionLife, row: CharacterClass, die: number): Steps<number> {
  const modifiers = [
    { label: row.name, value: row.hitPoints },
    { label: 'CON', value: modifierOf(life, 'con') },
  ].filter(({ value }) => value);
  const bonus = sum(modifiers.map(({ value }) => value));
  const total = yield* rollOn({
    step: 'hit-points',
    title: 'Hit points',
    help: 'How much you can take at level 1. The results include anything that a focus adds.',
    dice: [die],
    modifiers,
    ...byTotal(1 + bonus, die + bonus, (total) => counted(hitPointsOf(life, total - bonus), 'hit point')),
  });
  return total - bonus;
}

/** The die is kept, so that hit points can follow a GM's change to Constitution. */
export function* rollHitPoints(life: NovarionLife, row: CharacterClass): Steps {
  const die = figure(life.tables, 'hit-die');
  life.cause = undefined;
  life.set('hit-die', hasPerk(life, 'full-hit-die') ? die : yield* rollHitDie(life, row, die));
  life.set('hit-points', hitPointsOf(life));
}

export const recordNumbers = (life: NovarionLife): void =>
  record(life, { level: 1, xp: 0, ...numbersOf(life) });
