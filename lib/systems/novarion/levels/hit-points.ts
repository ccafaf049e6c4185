import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { rollForFaces, type Roll } from '@/lib/engine/prompts/roll';
import { figure } from '@/lib/kit';
import { counted } from '@/lib/words';
import { ownHitPointsOf, rolledHitPoints } from '../rules/derived';
import { classOf, hasPerk, perkTotal } from '../rules/perks';
import { HIT_POINTS, VEHICLE } from '../rules/record';
import { modifierOf, type NovarionLife } from '../rules/traits';
import { tablesFor } from './stand-ins';

/** A Vehicle Bot's own hit points, which are kept while its body's are higher. */
const OWN = 'own-hit-points';

function ownMaximum(life: NovarionLife): number {
  if (HIT_POINTS.of(life) !== VEHICLE.of(life)?.hitPoints) return HIT_POINTS.of(life);
  return numberIn(life.values, OWN) || ownHitPointsOf(life);
}

function setMaximum(life: NovarionLife, own: number): void {
  const body = VEHICLE.of(life)?.hitPoints ?? 0;
  life.update(OWN, own <= body ? own : undefined);
  life.update(HIT_POINTS.id, Math.max(own, body));
}

/** The maximum, leaving out what Die Hard and the like add (ruling 18). */
export const plainMaximum = (life: NovarionLife): number => ownMaximum(life) - perkTotal(life, 'hit-points');

export const setPlainMaximum = (life: NovarionLife, plain: number): void =>
  setMaximum(life, Math.max(1, plain + perkTotal(life, 'hit-points')));

/** Where a die can count for more than its face, the dice's sum does not tell the result. */
function readingOf(life: NovarionLife, level: number, old: number): Pick<Roll, 'modifiers' | 'rows'> {
  const [row, con] = [classOf(life), modifierOf(life, 'con')];
  const bonus = (row?.hitPoints ?? 0) * level;
  if (con < 0 || hasPerk(life, 'full-hit-die')) {
    const detail = [
      hasPerk(life, 'full-hit-die') && 'The first die counts as its highest face.',
      con !== 0 &&
        `Each die is worth ${Math.abs(con)} ${con < 0 ? 'less, but at least 1' : 'more'}, for CON.`,
      bonus > 0 && `Your class adds ${bonus}.`,
    ];
    return {
      rows: [{ label: `A new maximum, if it beats ${old}`, detail: detail.filter(Boolean).join(' ') }],
    };
  }
  const modifiers = [
    { label: row?.name ?? 'Class', value: bonus },
    { label: 'CON', value: con * level },
  ].filter(({ value }) => value);
  const rows = [
    { to: old, label: 'One more hit point' },
    { from: old + 1, label: 'A new maximum' },
  ];
  return { modifiers, rows };
}

/** All the dice are rolled afresh. The level arrives with them. */
export function* rollHitDice(life: NovarionLife, level: number, step: string): Steps {
  const old = plainMaximum(life);
  const extra = perkTotal(life, 'hit-points') > 0 ? ' What a focus adds comes on top.' : '';
  const faces = yield* rollForFaces({
    step,
    title: `Level ${level}: hit points`,
    help: `Roll ${level === 2 ? 'both' : `all ${level}`} hit dice afresh. A total that beats ${counted(old, 'hit point')} is your new maximum, and any other adds 1.${extra}`,
    tables: tablesFor(life),
    dice: Array.from({ length: level }, () => figure(life.tables, 'hit-die')),
    ...readingOf(life, level, old),
  });
  life.set('level', level);
  life.set('hit-dice', faces.map(String));
  const total = rolledHitPoints(life);
  setPlainMaximum(life, total > old ? total : old + 1);
}
