import type { z } from 'zod';
import { CONNECTIONS_RULE } from '@/lib/engine/benefits';
import type { Life } from '@/lib/engine/life';
import type { Pack } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { System } from '@/lib/engine/system';
import { connectionsRule, fromTraits, houseRulesOf } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { labelFrom } from '@/lib/packs/shape';
import { EMBLEMS } from './art/emblems';
import { SCENES } from './art/scenes';
import type { WrittenGame } from './game';
import { termsIn } from './glossary';
import { hopesFor } from './hopes/fits';
import { benefitsOf, HIGHEST_BENEFIT, kitTraitsOf, skillTraitOf } from './kit-traits';
import { awardKinds } from './play/award-kinds';
import { playRules } from './play/rules';
import { Run, type Watcher } from './run';
import { headlineOf, sheetOf } from './sheet';
import { inTurn } from './steps/sequence';

const DEFAULT_HUE = 190;

/** What tells one system that is written in the language from another. */
export interface Identity extends Pick<System, 'id' | 'revision' | 'pack' | 'describedBy' | 'file'> {
  packSchema: z.ZodType<Pack>;
  /** The game with the tables that a character is pinned to. */
  gameFor(tables: Pack['tables']): WrittenGame;
  watcher?: Watcher;
}

const stepsOf = memo(({ chapters }: WrittenGame) => inTurn(chapters.map(({ step }) => step)));

function procedure(game: WrittenGame, life: Life, watcher?: Watcher): Steps {
  const [first] = game.chapters;
  if (first) life.begin(first.chapter);
  for (const { id, holds, start, rows } of game.names.traits) {
    if (start !== undefined && holds === 'number') life.set(id, start);
    for (const { valueId } of rows)
      if (start !== undefined && holds === 'each' && valueId) life.set(valueId, start);
  }
  return new Run(life, { lineOf: game.file.source.lineOf, watcher }).play(stepsOf(game));
}

/** The words for each part of a step's id. No two parts have the same words. */
const wordsOf = memo(({ titles, names }: WrittenGame) => {
  const rows = [...names.tables.values()].flatMap((table) => [table, ...table.rows]);
  const [words, taken] = [new Map<string, string>(), new Set<string>()];
  for (const [id, title] of [...titles, ...rows.map(({ id, name }) => [id, name] as const)]) {
    if (words.has(id) || taken.has(title)) continue;
    words.set(id, title);
    taken.add(title);
  }
  return words;
});

/** "Term 2, Skill 1". */
function rollName(game: WrittenGame, step: string): string {
  const words = wordsOf(game);
  const named = (part: string): string => {
    const [, first = '', time] = /^(.+)-(\d+)$/.exec(part) ?? [];
    return words.get(part) ?? (words.has(first) ? `${words.get(first)} (${time})` : labelFrom(part));
  };
  return step
    .split('/')
    .map((part) => (/^\d+$/.test(part) ? ` ${part}` : `, ${named(part)}`))
    .join('')
    .replace(/^,? /, '');
}

const derivedOf = memo((game: WrittenGame) => fromTraits(kitTraitsOf(game)));

export function systemOf({ gameFor, watcher, ...identity }: Identity): System {
  const own = gameFor(identity.pack.tables);
  const { name, given } = own.file;
  const derived = (tables: Pack['tables']): ReturnType<typeof derivedOf> => derivedOf(gameFor(tables));
  const hasSkills = !!skillTraitOf(own);
  const connections = {
    [CONNECTIONS_RULE]: connectionsRule(`a level in one skill, up to level ${HIGHEST_BENEFIT}`),
  };
  return {
    ...identity,
    name,
    summary: given.summary?.value ?? '',
    credit: given.credit?.value ?? '',
    hue: given.colour?.value ?? DEFAULT_HUE,
    art: { emblem: EMBLEMS[given.emblem?.value ?? 'star'], scene: SCENES[given.scene?.value ?? 'horizon'] },
    chapters: own.chapters.map(({ chapter }) => chapter),
    houseRules: [...own.houseRules, ...(hasSkills ? houseRulesOf(connections) : [])],
    presets: own.presets,
    rulings: {
      numbered: Object.fromEntries(own.rulings.map((ruling, place) => [place + 1, ruling])),
      further: [],
    },
    procedure: (life) => procedure(gameFor(life.tables), life, watcher),
    sheet: (values, tables, context) => sheetOf(gameFor(tables), values, context, watcher),
    headline: (values, tables) => headlineOf(gameFor(tables), values),
    glossary: (tables) => termsIn(gameFor(tables)),
    names: () => own.nameStyle,
    ...(own.hopes.length > 0 && { hopes: (tables) => hopesFor(gameFor(tables)) }),
    play: playRules(own, gameFor, watcher),
    awards: awardKinds(own, gameFor, watcher),
    rollName: (step, tables) => rollName(gameFor(tables), step),
    effect: (change, tables) => derived(tables).effect(change, tables),
    trend: (change, tables) => derived(tables).trend?.(change, tables),
    measures: (tables, house) => derived(tables).measures(tables, house),
    adjustments: {
      offered: (values, tables) => derived(tables).adjustments?.offered(values, tables) ?? [],
      apply: (life, id, value) => derived(life.tables).adjustments?.apply?.(life, id, value),
    },
    ...(hasSkills && {
      skills: (values, tables) => derived(tables).skills?.(values, tables) ?? [],
      benefits: (values, tables) => benefitsOf(gameFor(tables), values, tables),
    }),
  };
}
