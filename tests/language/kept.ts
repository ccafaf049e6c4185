import { replayOf } from '@/lib/engine/character/character';
import { hasDied } from '@/lib/engine/life';
import { Hero } from './in-play';

/** The game file of one version of the language, and the characters that were made from it. */
export const keptFiles = (version) => ({
  game: `tests/fixtures/language/${version}.yaml`,
  lives: `tests/fixtures/lives/custom-${version}.ndjson.br`,
});

/** Each roll in play with every die at 3, and then each change, with its usual answers. */
function playOf({ system, rules }, values) {
  const hero = new Hero(system, values, rules.houseRules);
  const idsOf = (kind) => hero.moves.map(({ id }) => id).filter((id) => id.startsWith(kind));
  const rolls = idsOf('roll/').map(
    (id) =>
      hero.roll(
        id,
        {},
        hero.plan(id).dice.map(() => 3),
      ).result,
  );
  const before = hero.tracks;
  for (const id of idsOf('change/')) hero.change(id);
  return { rolls, before, after: hero.tracks, states: hero.states.map(({ name }) => name) };
}

/** What the language decides about a character, besides the values that verifying checks. */
export function meaningOf(character) {
  const { game } = character.standing;
  const { life, trail } = replayOf(character);
  const { headline, sections } = game.system.sheet(life.values, life.tables);
  const open = trail.flatMap(({ prompt: { step, options } }) =>
    options ? [[step, options.filter(({ closed }) => !closed).map(({ id }) => id)]] : [],
  );
  return {
    status: character.status,
    open: Object.fromEntries(open),
    story: life.story.flatMap(({ caption = [], sentences }) => [caption, ...sentences].flat()),
    headline,
    sheet: sections.flatMap(({ items }) => items.map(({ label, value = '' }) => `${label} ${value}`)),
    play: hasDied(life.values) ? null : playOf(game, life.values),
  };
}
