import type { Values } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';
import type { Feature } from '@/lib/engine/measures';
import { withOffers, type Question } from '@/lib/engine/prompts';
import type { Fit } from '@/lib/engine/prompts/common';
import type { Game } from '@/lib/engine/system';

// A GM's wishes for an NPC, and a player's hope, which is a wish for a role.

/** Something that a GM may ask of an NPC. */
export interface Wishable {
  id: string;
  label: string;
  options: { id: string; name: string }[];
}

export interface Wish {
  feature: Feature;
  option: Feature['options'][number];
}

const wishableFeatures = ({ system, rules }: Game): Feature[] =>
  system
    .measures(rules.pack.tables, rules.houseRules)
    .features.concat(system.hopes?.(rules.pack.tables) ?? [])
    .filter(({ leadsTo }) => leadsTo)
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

/** What a player may hope to be, as wishes. */
export function hopesIn({ system, rules }: Game): Wish[] {
  const feature = system.hopes?.(rules.pack.tables);
  return feature?.options.map((option) => ({ feature, option })) ?? [];
}

/** The fit of an offer that plainly leads to a wish. It outweighs any hope's. */
const LEADS_THERE: Fit = { weight: 1_000 };

/** Says how each open offer fits the wishes, for `answerFor` to follow. Wishes steer choices, and never dice. */
export function fitted(question: Question, values: Values, wishes: readonly Wish[]): Question {
  if (wishes.length === 0) return question;
  return withOffers(question, ({ id: offer, closed }) => {
    const fits = (closed ? [] : wishes).flatMap(({ feature, option }) => {
      const leads = feature.leadsTo?.(option.id, { step: question.step, offer, values });
      return leads === true ? LEADS_THERE : leads || [];
    });
    if (fits.length === 0) return {};
    return { fit: fits.reduce((all, fit) => ({ ...all, ...fit, weight: all.weight * fit.weight })) };
  });
}

export const granted = (values: Values, wishes: readonly Wish[]): boolean =>
  wishes.every(({ feature, option }) => feature.read(values).includes(option.id));
