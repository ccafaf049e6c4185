import { textIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { roll } from '@/lib/engine/prompts/roll';
import { counted } from '@/lib/words';
import type { Attribute, CharacterClass } from '../pack/schema';
import { figure } from '../rules/catalogue';
import { hasPerk, perksOf, perkTotal } from '../rules/perks';
import {
  bestModifier,
  disciplinesOf,
  modifierOf,
  scoreOf,
  skillLevel,
  sum,
  type NovarionLife,
} from '../rules/traits';
import { implantStrain } from './holdings';

const SAVES: Record<string, Attribute[]> = {
  physical: ['str', 'con'],
  evasion: ['dex', 'int'],
  mental: ['wis', 'cha'],
};

/** Ruling 13. The floor of 1 is on the class's roll, and a focus's hit points come on top. */
export function* rollHitPoints(life: NovarionLife, row: CharacterClass): Steps {
  const { tables, values } = life;
  const die = figure(tables, 'hit-die');
  const modifiers = [
    { label: row.name, value: row.hitPoints },
    { label: 'CON', value: modifierOf(life, 'con') },
  ].filter(({ value }) => value);
  const bonus = sum(modifiers.map(({ value }) => value));
  const vehicle = textIn(values, 'vehicle');
  const least = vehicle ? rowById(tables.vehicles, vehicle).hitPoints : 0;
  const fromFoci = perkTotal(life, 'hit-points');
  const hitPoints = (total: number): number => Math.max(least, Math.max(1, total) + fromFoci);

  const total = hasPerk(life, 'full-hit-die')
    ? die + bonus
    : yield* roll({
        step: 'hit-points',
        title: 'Hit points',
        help: 'How much you can take at level 1. The results include anything that a focus adds.',
        dice: [die],
        modifiers,
        rows: Array.from({ length: die }, (_, face) => face + 1 + bonus).map((total) => ({
          from: total,
          to: total,
          label: counted(hitPoints(total), 'hit point'),
        })),
      });
  life.set('hit-points', hitPoints(total));
  life.tell(`Began with ${counted(hitPoints(total), 'hit point')}.`);
}

/** The floor comes before any bonus. A wild talent's Effort is fixed. */
function effortOf(life: NovarionLife): number {
  const levels = disciplinesOf(life).map((id) => skillLevel(life, id) ?? 0);
  const wild = Math.max(0, ...perksOf(life, 'power').map(({ effort }) => effort));
  if (levels.length === 0) return wild;
  const trained =
    figure(life.tables, 'base-effort') + Math.max(...levels) + bestModifier(life, ['wis', 'con']);
  return Math.max(wild, Math.max(1, trained) + perkTotal(life, 'effort'));
}

function extraLanguages(life: NovarionLife): number {
  const { skills, languages } = life.tables;
  const levels = skills.rows.flatMap(({ id, teachesLanguages }) =>
    teachesLanguages ? (skillLevel(life, id) ?? []) : [],
  );
  const reached = languages.rows.filter(({ level }) => level <= Math.max(...levels));
  return Math.max(0, ...reached.map((row) => row.languages));
}

/** Dice from several foci do not add up: the most count. */
function recordCheckDice(life: NovarionLife): void {
  for (const { skill, dice, when } of perksOf(life, 'check-dice').sort((a, b) => a.dice - b.dice)) {
    if (skill && !when) life.set(`check-dice.${skill}`, dice);
  }
}

/** Ruling 13: level 1, from the final scores. */
export function recordNumbers(life: NovarionLife, row: CharacterClass): void {
  const con = scoreOf(life, 'con');
  life.set('level', 1);
  life.set('xp', 0);
  life.set('attack-bonus', row.attackBonus + perkTotal(life, 'attack-bonus'));
  for (const [save, ids] of Object.entries(SAVES)) {
    life.set(`save.${save}`, figure(life.tables, 'save-base') - bestModifier(life, ids));
  }
  const effort = effortOf(life);
  if (effort > 0) life.set('effort', effort);
  if (row.sacredSkill) {
    life.set(
      'sunblade-effort',
      Math.max(1, (skillLevel(life, row.sacredSkill) ?? 0) + bestModifier(life, ['wis', 'cha'])),
    );
  }
  life.set('strain.maximum', con);
  life.set('strain.permanent', Math.min(con, implantStrain(life)));
  life.set('extra-languages', extraLanguages(life));
  recordCheckDice(life);
}
