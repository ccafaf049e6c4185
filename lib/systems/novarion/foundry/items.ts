import { listIn, numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { hashOf } from '@/lib/ledger/chain';
import { classOf, heldFoci } from '../rules/perks';
import { TECHNIQUES } from '../rules/record';
import { bestModifier, disciplinesOf, SKILL, skillLevel, type Subject } from '../rules/traits';

export interface Item {
  _id: string;
  name: string;
  type: string;
  system: object;
}

export interface Source extends Subject {
  html(text: string): string;
}

/** Foundry wants 16 letters and digits. The same key always gives the same id, so a weapon can name its skill. */
export const idFor = (key: string): string => hashOf(key).slice(0, 16);

export const item = (key: string, type: string, name: string, system: object): Item => ({
  _id: idFor(key),
  name,
  type,
  system,
});

const MOST_CHECK_DICE = 4;

/** An actor has only the skills that it is given, so the untrained ordinary ones go in too. */
export const skillItems = (subject: Subject): Item[] =>
  subject.tables.skills.rows.flatMap(({ id, name, kind }) => {
    const level = skillLevel(subject, id);
    if (level === undefined && (kind === 'psychic' || kind === 'class')) return [];
    const dice = Math.min(MOST_CHECK_DICE, numberIn(subject.values, `check-dice.${id}`));
    return item(`skill.${id}`, 'skill', name, {
      rank: level ?? -1,
      pool: dice > 2 ? `${dice}d6kh2` : '2d6',
      defaultStat: 'ask',
      source: kind === 'psychic' ? 'Psionic' : 'Revised',
    });
  });

const EFFORT = { resourceName: 'Effort', subResource: 'Psychic', cadence: 'day' };

const pool = (key: string, name: string, formula: string, subResource = EFFORT.subResource): Item =>
  item(key, 'feature', name, {
    type: 'feature',
    poolsGranted: [{ ...EFFORT, subResource, formula, condition: '' }],
  });

/** A trained psychic's Effort is a formula, so that it grows in play. What foci and the floor of 1 add is a second pool. */
function effortItems(subject: Subject): Item[] {
  const levels = disciplinesOf(subject).map((id) => skillLevel(subject, id) ?? 0);
  const trained =
    levels.length > 0
      ? Math.max(0, 1 + Math.max(...levels) + bestModifier(subject, ['wis', 'con']))
      : undefined;
  const rest = numberIn(subject.values, 'effort') - (trained ?? 0);
  const sunblade = numberIn(subject.values, 'sunblade-effort');
  return [
    trained !== undefined &&
      pool(
        'effort',
        'Psychic Effort',
        '1 + @skills.psychic.highest + Math.max(@stats.wis.mod, @stats.con.mod)',
      ),
    rest !== 0 && pool('more-effort', 'Further Effort', String(rest)),
    sunblade > 0 && pool('sunblade-effort', 'Sunblade Effort', String(sunblade), 'Sunblade'),
  ].filter((each) => each !== false);
}

export function featureItems(source: Source): Item[] {
  const { tables, html } = source;
  const row = classOf(source);
  const foci = heldFoci(source).map(({ key, focus, skill, level }) =>
    item(`focus.${key}`, 'feature', skill ? `${focus.name} (${SKILL.row(tables, skill).name})` : focus.name, {
      type: 'focus',
      level,
      description: html(
        focus.levels
          .slice(0, level)
          .map(({ text }) => text)
          .join(' '),
      ),
    }),
  );
  const ability = row
    ? [item('class', 'feature', row.name, { type: 'feature', description: html(row.text) })]
    : [];
  return [...ability, ...foci, ...effortItems(source)];
}

export const powerItems = ({ values, tables, html }: Source): Item[] =>
  listIn(values, 'techniques').map((id) => {
    const { name, text, discipline, level } = TECHNIQUES.row(tables, id);
    return item(`technique.${id}`, 'power', name, {
      subType: 'psychic',
      source: SKILL.row(tables, discipline).name,
      level,
      description: html(text),
      consumptions: [{ type: 'poolResource', ...EFFORT, usesCost: 1, timing: 'manual' }],
    });
  });

export const cyberwareItems = ({ values, tables, html }: Source): Item[] =>
  listIn(values, 'cyberware').map((id, place) => {
    const { name, text, strain, cost, techLevel } = rowById(tables.cyberware, id);
    return item(`cyberware.${place}`, 'cyberware', name, {
      strain,
      cost,
      tl: techLevel,
      ...(text && { description: html(text) }),
    });
  });
