import type { Values } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';
import { biased } from '../auto-answer';
import type { Feature } from '@/lib/engine/measures';
import type { Question } from '@/lib/engine/prompts';
import type { Game } from '@/lib/engine/system';

/** Something that a GM may ask of an NPC. */
export interface Wishable {
  id: string;
  label: string;
  options: { id: string; name: string }[];
}

export interface Wish {
  feature: Feature;
  option: { id: string; name: string };
}

const wishableFeatures = ({ system, rules }: Game): Feature[] =>
  system
    .measures(rules.pack.tables, rules.houseRules)
    .features.filter(({ leadsTo }) => leadsTo)
    .map((feature) => ({ ...feature, options: feature.options.filter(({ off }) => !off) }));

export const wishable = (game: Game): Wishable[] =>
  wishableFeatures(game).map(({ id, label, options }) => ({
    id,
    label,
    options: options.map(({ id, name }) => ({ id, name })),
  }));

/** `asked` has an option's id for each feature's. */
export function readWishes(game: Game, asked: Record<string, string>): Wish[] {
  const features = wishableFeatures(game);
  return Object.entries(asked).map(([id, wanted]) => {
    const feature = features.find((each) => each.id === id);
    if (!feature)
      throw new Refusal(
        `An NPC cannot be chosen by ${quoted(id)}. Use ${oneOf(features.map(({ id }) => id))}.`,
      );
    const option = feature.options.find((each) => each.id === wanted);
    if (!option) throw new Refusal(`${feature.label}: ${quoted(wanted)} is not open in this campaign.`);
    return { feature, option };
  });
}

/** Wishes steer choices, and never dice. */
export const steered = (question: Question, values: Values, wishes: readonly Wish[]): Question =>
  wishes.reduce(
    (so, { feature, option }) =>
      biased(so, (offer) => !!feature.leadsTo?.(option.id, { step: question.step, offer, values })),
    question,
  );

export const granted = (values: Values, wishes: readonly Wish[]): boolean =>
  wishes.every(({ feature, option }) => feature.read(values).includes(option.id));
