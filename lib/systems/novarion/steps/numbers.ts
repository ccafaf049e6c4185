import type { Steps } from '@/lib/engine/prompts';
import { roll } from '@/lib/engine/prompts/roll';
import { counted } from '@/lib/words';
import type { CharacterClass } from '../pack/schema';
import { figure } from '../rules/catalogue';
import { hitPointsOf, numbersOf, type Derived } from '../rules/derived';
import { hasPerk } from '../rules/perks';
import { modifierOf, sum, type NovarionLife } from '../rules/traits';

/** No one roll or choice makes these so: the sheet names the values that they come from. */
export function record(life: NovarionLife, derived: Derived): void {
  life.cause = undefined;
  for (const [id, value] of Object.entries(derived)) {
    const was = life.values[id];
    if (typeof value === 'object' ? JSON.stringify(value) !== JSON.stringify(was) : value !== was)
      life.set(id, value);
  }
}

function* rollHitDie(life: NovarionLife, row: CharacterClass, die: number): Steps<number> {
  const modifiers = [
    { label: row.name, value: row.hitPoints },
    { label: 'CON', value: modifierOf(life, 'con') },
  ].filter(({ value }) => value);
  const bonus = sum(modifiers.map(({ value }) => value));
  const total = yield* roll({
    step: 'hit-points',
    title: 'Hit points',
    help: 'How much you can take at level 1. The results include anything that a focus adds.',
    dice: [die],
    modifiers,
    rows: Array.from({ length: die }, (_, place) => place + 1).map((face) => ({
      from: face + bonus,
      to: face + bonus,
      label: counted(hitPointsOf(life, face), 'hit point'),
    })),
  });
  return total - bonus;
}

/** The die is kept, so that hit points can follow a GM's change to Constitution. */
export function* rollHitPoints(life: NovarionLife, row: CharacterClass): Steps {
  const die = figure(life.tables, 'hit-die');
  life.cause = undefined;
  life.set('hit-die', hasPerk(life, 'full-hit-die') ? die : yield* rollHitDie(life, row, die));
  life.set('hit-points', hitPointsOf(life));
  life.tell(`Began with ${counted(hitPointsOf(life), 'hit point')}.`);
}

export const recordNumbers = (life: NovarionLife): void =>
  record(life, { level: 1, xp: 0, ...numbersOf(life) });
