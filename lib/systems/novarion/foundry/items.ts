import { listIn, numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Actor } from '@/lib/engine/play/move';
import { hashOf } from '@/lib/ledger/chain';
import { ALL_PERIODS, type Period } from '../condition/effort';
import type { NovarionPack } from '../pack/schema';
import { effortCostFor } from '../rules/effort-costs';
import { classOf, heldFoci } from '../rules/perks';
import { TECHNIQUES } from '../rules/record';
import { bestModifier, disciplinesOf, SKILL, skillLevel, type Subject } from '../rules/traits';
import { techniqueInWords } from '../sheet/levels';

export interface Item {
  _id: string;
  name: string;
  type: string;
  system: object;
}

export interface Source extends Actor<NovarionPack> {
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

/**
 * A trained psychic's Effort is a formula, so that it grows in play. What foci and the floor of 1 add is a second pool.
 * Foundry holds each pool to 0 or more, so what a GM's tables take away goes in the formula.
 */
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
        `${1 + Math.min(0, rest)} + @skills.psychic.highest + Math.max(@stats.wis.mod, @stats.con.mod)`,
      ),
    rest > 0 && pool('more-effort', 'Further Effort', String(rest)),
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

const CADENCES: Record<Period, string> = { active: 'commit', scene: 'scene', day: 'day' };

const POOL_KEYS = { effort: 'Effort:Psychic', 'sunblade-effort': 'Effort:Sunblade' };

/** The actor's fields for the Effort that is committed, and for what that leaves. */
export function committedEffort({ values, play }: Source): object {
  const pools = Object.entries(POOL_KEYS).flatMap(([id, key]) => {
    const commitments = ALL_PERIODS.flatMap((period) =>
      Array.from({ length: Math.min(play[`${id}/${period}`] ?? 0, numberIn(values, id)) }, (_, point) => ({
        powerId: idFor(`${id}.${period}.${point}`),
        powerName: 'Committed in Muster',
        amount: 1,
        duration: CADENCES[period],
      })),
    );
    const value = Math.max(0, numberIn(values, id) - commitments.length);
    return commitments.length > 0 ? { key, commitments, value } : [];
  });
  return {
    effortCommitments: Object.fromEntries(pools.map(({ key, commitments }) => [key, commitments])),
    pools: Object.fromEntries(pools.map(({ key, value }) => [key, { value }])),
  };
}

export const powerItems = (source: Source): Item[] =>
  TECHNIQUES.of(source).map((technique) => {
    const { id, name, discipline, level } = technique;
    const cost = effortCostFor(source, technique) ?? 'none';
    return item(`technique.${id}`, 'power', name, {
      subType: 'psychic',
      source: SKILL.row(source.tables, discipline).name,
      level,
      description: source.html(techniqueInWords(source, technique)),
      consumptions:
        cost === 'none'
          ? []
          : [{ type: 'poolResource', ...EFFORT, cadence: CADENCES[cost], usesCost: 1, timing: 'manual' }],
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
