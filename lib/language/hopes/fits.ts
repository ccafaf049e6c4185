import type { Feature } from '@/lib/engine/measures';
import type { Fit } from '@/lib/engine/prompts/common';
import { best, good, HARMFUL, hopesOf, skillFit } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';
import { allOf } from '@/lib/words';
import type { WrittenGame } from '../game';
import { idOf } from '../ids';
import { shown } from '../kit-traits';
import { membersOf, type GameHope } from '.';
import { leadsIn, leadsOf, stepFactsOf, type Lead } from './leads';
import type { GameTable, Row, Scope } from '../model';
import type { Names } from '../names';
import { has, scoreOf } from '../values';

/** A skill must have a level, and a score must be the highest of its trait. */
function isTrue(main: Row, scope: Scope): boolean {
  const { trait, valueId } = main;
  if (!trait || !valueId) return has(main, scope);
  if (trait.untrained === undefined)
    return trait.rows.every((row) => scoreOf(row, scope) <= scoreOf(main, scope));
  return membersOf(main).some((row) => Number(scope.values[row.valueId ?? '']) >= 1);
}

/** Points go to the main skill until it has this level. */
const ABLE = 2;

/** Leads are followed no further than this many rows, so that a large game stays quick. */
const MOST_FOLLOWED = 200;

const firstLeadsOf = memo((names: Names) =>
  memo(({ rows }: GameTable) => rows.flatMap((row) => [row, ...leadsOf(names)(row)]).slice(0, MOST_FOLLOWED)),
);

/** The rows that some leads name, with those of the tables that they name, as often as each is named. */
function reached(leads: readonly Lead[], names: Names): Row[] {
  const [rows, tables] = [[] as Row[], new Set<Lead>()];
  const waiting = [...leads];
  for (const lead of waiting) {
    if (waiting.length > MOST_FOLLOWED + leads.length && lead.kind === 'table') continue;
    if (lead.kind === 'row') rows.push(lead);
    else if (!tables.has(lead) && tables.add(lead)) waiting.push(...firstLeadsOf(names)(lead));
  }
  return rows;
}

const rowsById = memo(({ tables }: Names) => {
  const byId = new Map<string, Row[]>();
  for (const row of [...tables.values()].flatMap(({ rows }) => rows))
    if (!byId.get(row.id)?.push(row)) byId.set(row.id, [row]);
  return byId;
});

/** Of an option that reads a column, what that column has in the rows that the character has chosen. */
function offerLeads(game: WrittenGame, offer: string, values: Values): Lead[] {
  const { names } = game;
  const { leads = [], columns = [] } = stepFactsOf(game).options.get(offer) ?? {};
  const chosen =
    columns.length > 0
      ? names.traits.flatMap(({ id, byId }) => byId.get(String([values[id]].flat().at(-1))) ?? [])
      : [];
  // A choice between gains has ids such as `1-pilot` and `2-1-grit`.
  const gain = /^\d+-(?:\d+-)?(.+?)(?:-\d+)?$/.exec(offer)?.[1];
  return [
    ...leads,
    ...[...new Set(chosen)].flatMap((row) => columns.flatMap((column) => leadsIn(row.cell(column), names))),
    ...(rowsById(names).get(offer) ?? []).flatMap(leadsOf(names)),
    ...leadsIn(gain, names),
  ];
}

function fitOf(
  game: WrittenGame,
  hope: GameHope,
  step: string,
  offer: string,
  values: Values,
): Fit | undefined {
  const rows = rowsById(game.names).get(offer) ?? [];
  const own = skillFit(hope, offer, ABLE);
  if (own && stepFactsOf(game).lowering.has(step.split('/').at(-1) ?? '')) return HARMFUL;
  if (own)
    return rows.some(({ trait }) => trait?.untrained !== undefined)
      ? own
      : { ...own, reason: `Suits ${hope.name}.` };
  if (rows.length === 0 || stepFactsOf(game).options.has(offer)) return fitByLeads(game, hope, offer, values);
  const known = rowFits(hope);
  if (!known.has(offer)) known.set(offer, fitByLeads(game, hope, offer, values));
  return known.get(offer);
}

/** How a row fits does not depend on the character, and a choice may offer a thousand. */
const rowFits = memo<GameHope, Map<string, Fit | undefined>>(() => new Map());

function fitByLeads(game: WrittenGame, hope: GameHope, offer: string, values: Values): Fit | undefined {
  const rows = rowsById(game.names).get(offer) ?? [];
  const taught = reached(offerLeads(game, offer, values), game.names);
  const among = (ids: readonly string[] = []): Row[] => taught.filter(({ id }) => ids.includes(id));
  const [main, useful] = [among(hope.skills), among(hope.also)];
  const verb = rows.some((row) => row.cell('price') !== undefined) ? 'Goes with' : 'Can give you';
  const reason = (some: Row[]): string =>
    `${verb} ${allOf([...new Set(some.map(({ name }) => name))].slice(0, 3))}.`;
  if (main.length === 0) return useful.length > 0 ? good(reason(useful)) : undefined;
  // What names it more than once comes first.
  const fit = best(reason([...main, ...useful]));
  return { ...fit, weight: fit.weight + Math.min(main.length - 1, 2) };
}

const DICE_DECIDE = 'The dice have the last word in this game, so the best choices only make it likelier.';

export const hopesFor = memo((game: WrittenGame): Feature => {
  const { bought } = stepFactsOf(game);
  const isBought = (row: Row): boolean =>
    [row, row.trait, ...(row.trait?.tables ?? [])].some((each) => each && bought.has(idOf(each.name)));
  return hopesOf<WrittenGame, GameHope>({
    hopes: game.hopes
      .filter(({ rows }) => !rows[0].off)
      .map((hope) => ({ ...hope, caution: isBought(hope.rows[0]) ? undefined : DICE_DECIDE })),
    skills: () => game.hopes.map(({ rows }) => rows[0]),
    cameTrue: ({ rows }, { values }) => shown(values, (scope) => isTrue(rows[0], scope), false),
    fit: (hope, { step, offer, values }) => fitOf(game, hope, step, offer, values),
  })(game);
});
