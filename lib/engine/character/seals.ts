import type { Replay, Standing } from '../replay';
import type { Game } from '../system';
import type { Character } from './character';
import { layersOf, sealedBefore } from './phase';

/** The standing with each of its layers changed. A phase that is left with no award is dropped. */
function rebuilt(standing: Standing, change: (layer: Standing) => Standing): Standing {
  let result: Standing | undefined;
  for (const layer of layersOf(standing)) {
    const changed = change(layer);
    const { growth, benefits, adjustments } = changed;
    if (!growth || (changed === layer && growth.base === result)) result = changed;
    else if (result && growth.awards.length === 0) result = { ...result, benefits, adjustments };
    else result = { ...changed, growth: { ...growth, base: result } };
  }
  return result ?? standing;
}

export const movedTo = (standing: Standing, game: Game): Standing =>
  rebuilt(standing, (layer) => ({ ...layer, game }));

function less<Item extends { seq: number }>(items: readonly Item[], target: number): readonly Item[] {
  return items.some(({ seq }) => seq === target) ? items.filter(({ seq }) => seq !== target) : items;
}

/** The standing as if an adjustment, a benefit or an award had never been made. */
export const without = (standing: Standing, target: number): Standing =>
  rebuilt(standing, (layer) => {
    const [benefits, adjustments] = [less(layer.benefits, target), less(layer.adjustments, target)];
    const awards = layer.growth && less(layer.growth.awards, target);
    if (layer.growth && awards && awards !== layer.growth.awards)
      return { ...layer, growth: { ...layer.growth, awards } };
    return benefits === layer.benefits && adjustments === layer.adjustments
      ? layer
      : { ...layer, benefits, adjustments };
  });

const reachedIn = ({ trail, life }: Replay, apartFrom?: number): string =>
  [...trail.map(({ entry }) => entry), ...life.awards]
    .flatMap(({ seq }) => (seq === apartFrom ? [] : seq))
    .join();

/** Whether the approved sheet, once changed, would lose a sealed roll, choice or award, or would need another. */
export function breaksSeal(character: Character, changed: Standing, removed?: number): boolean {
  if (sealedBefore(character) === 0) return false;
  const before = reachedIn(character.replays.get(character.standing), removed);
  const after = character.replays.get(changed);
  return !!after.prompt || reachedIn(after) !== before;
}

/** Whether approved growth rests on an adjustment, a benefit or an award, which therefore cannot be removed. */
export const isBuiltOn = (character: Character, seq: number): boolean =>
  sealedBefore(character) > 0 && breaksSeal(character, without(character.standing, seq), seq);
