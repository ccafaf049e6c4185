import { barred, type Pack } from '@/lib/engine/pack';
import {
  PARTY,
  type Actor,
  type ConditionRules,
  type Move,
  type Plan,
  type PlayRules,
} from '@/lib/engine/play/move';
import type { Ware } from '@/lib/engine/prompts/shop';
import {
  belongingsOf,
  buying,
  finding,
  gearPart,
  numberField,
  sum,
  type Belongings,
  type GearRules,
  type State,
} from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import { Refusal } from '@/lib/refusal';
import type { WrittenGame } from '../game';
import { Row, type Scope } from '../model';
import type { Watcher } from '../run';
import { wordsOf } from '../values';
import type { Asking } from './form';
import { gearRules, listFor, weightOf, type GameGear } from './gear';
import { Present } from './present';
import type { GameRoll } from './rolls';

// A game file's `play`, as the engine takes it. A fault closes only the track, the state or the move that has it.

function refuse(why: string): never {
  throw new Refusal(why);
}

const faultState = (note: string): State => ({ name: 'A fault in the game', note, tone: 'warn' });

const closedMove = (id: string, title: string, closed: string): Move => ({
  id,
  title,
  closed,
  fields: [],
  plan: () => refuse(closed),
});

function moveOf(
  present: Present,
  { id, title, help, form: formOf, whyNot }: Asking & { id: string },
  plan: (scope: Scope, choices: Choices) => Plan,
): Move {
  return present.attempt(
    (first): Move => {
      const form = formOf(first);
      if (present.watcher)
        for (const { trait, path } of form.offered) if (!trait) present.watcher.reach?.(path);
      if (form.closed) return closedMove(id, title, form.closed);
      return {
        id,
        title,
        help,
        fields: form.fields(),
        plan(choices) {
          const scope = present.scope();
          form.answer(scope, choices);
          const why = present.attempt(whyNot, refuse, scope);
          return why ? refuse(why) : present.attempt(() => plan(scope, choices), refuse, scope);
        },
      };
    },
    (fault) => closedMove(id, title, fault),
  );
}

const MODIFIER = numberField('modifier', 'Modifier', 'What the GM adds or takes off.', -99, 99);

function rollMove(present: Present, roll: GameRoll): Move {
  const move = moveOf(present, roll, (scope, choices) => {
    const [first] = scope.names.values();
    const more = choices.modifier ? [{ label: 'Modifier', value: Number(choices.modifier) }] : [];
    return {
      title: first instanceof Row ? `${roll.title}: ${first.name}` : roll.title,
      ...roll.plan(scope, more, (work) =>
        present.attempt<ReturnType<typeof work> | string>(work, String, scope),
      ),
    };
  });
  const atHand = move.fields.length > 0 || move.closed ? 'asks' : 'rolls';
  return { ...move, atHand, fields: [...move.fields, MODIFIER] };
}

const lootIn = (gear: GameGear): Ware[] =>
  gear.lists.flatMap((list) =>
    list.rows
      .filter(({ id }) => listFor(gear, id) === list)
      .map((row) => ({
        id: row.id,
        label: row.name,
        group: row.words('group') ?? row.table?.name,
        price: 0,
        load: weightOf(row),
        closed: barred(row),
      })),
  );

function shopMoves(present: Present, rules: GearRules, actor: Actor): Move[] {
  const { gear } = present.game.play;
  const { shop } = gear;
  const loot = gear.lists.length > 0 ? [finding(rules, actor, lootIn(gear))] : [];
  if (!shop) return loot;
  const buy = present.attempt(
    (scope) => {
      const wares = shop.wares(scope).filter(({ id }) => listFor(gear, id));
      return buying(rules, actor, wares, shop.coin, shop.coins);
    },
    (fault) => closedMove('buy', 'Shop', fault),
  );
  return [buy, ...loot];
}

function withLoad({ weighs }: GearRules, owned: Belongings): Belongings {
  const load = sum(owned.things.map(({ load = 0, count }) => load * count));
  return weighs ? { ...owned, facts: [{ label: 'Load', value: wordsOf(load) }] } : owned;
}

export function playRules(
  own: WrittenGame,
  gameFor: (tables: Pack['tables']) => WrittenGame,
  watcher?: Watcher,
): PlayRules {
  const rules = gearRules(own.play.gear, (tables) => gameFor(tables).play.gear);
  const presentOf = (actor: Actor): Present => new Present(gameFor(actor.tables), actor, watcher);
  const changesOf = (present: Present, actor: Actor): Move[] =>
    present.game.play.changes.map((change) => ({
      ...moveOf(present, change, (scope) => change.plan(scope, actor, present.tracks)),
      vital: true,
    }));
  const condition: ConditionRules = {
    tracks: (actor) => presentOf(actor).tracks,
    states(actor) {
      const present = presentOf(actor);
      const faults = [...present.faults];
      // A state would read a track that is missing as 0.
      const states = (faults.length > 0 ? [] : present.game.play.states).flatMap((state) =>
        present.attempt(state, (fault) => (faults.push(fault), [])),
      );
      return faults.length > 0 ? [...states, faultState([...new Set(faults)].join(' '))] : states;
    },
    moves(actor) {
      const present = presentOf(actor);
      return [...changesOf(present, actor), ...shopMoves(present, rules, actor)];
    },
    partyMoves({ tables, play }) {
      const wares = lootIn(gameFor(tables).play.gear);
      return wares.length > 0 ? [finding(rules, { id: PARTY, tables, play }, wares)] : [];
    },
  };
  return {
    sheetMoves(actor) {
      const present = presentOf(actor);
      return present.game.play.rolls.map((roll) => rollMove(present, roll));
    },
    condition: [
      condition,
      { ...gearPart(rules), belongings: (actor) => withLoad(rules, belongingsOf(rules, actor)) },
    ],
  };
}
