import type { Figure } from '../figures';
import type { Doubt } from '../glossary';
import type { TableRef } from '../pack';

export interface PromptBase {
  /** Says what the prompt is for. Entries match prompts by this id, never by position. */
  step: string;
  title: string;
  help?: string;
  /** The pack's tables that the prompt draws on. */
  tables?: readonly TableRef[];
  /** The groups of offers that start collapsed. */
  folded?: readonly string[];
  /** Keeps this prompt out of the explanation of the next change, as for a failed promotion. */
  leadsNowhere?: boolean;
  /** Help in deciding. It is called only to draw the prompt that a life has stopped at, so may be costly. */
  figures?(): Figure[];
}

/** How an offer bears on what a player hopes to be, or on a GM's wish for an NPC. */
export interface Fit {
  /** Above 1 it leads there, and below 1 it works against it. */
  weight: number;
  /** A sentence for the player. */
  reason?: string;
  /** In an allocation, the level to reach before points go anywhere else. */
  atLeast?: number;
}

/** One of the things on offer in a prompt. */
export interface Offer {
  id: string;
  label: string;
  /** What it leads to. */
  detail?: string;
  /** Offers that share a group are drawn under its name. */
  group?: string;
  /** Why it cannot be taken, as a sentence. It is shown all the same. */
  closed?: string;
  /** How much the automatic player favours it; 1 unless given. */
  weight?: number;
  // A procedure leaves these three out. They are added from the system's glossary and hopes.
  meaning?: string;
  doubt?: Doubt;
  fit?: Fit;
}

export const fitOf = ({ fit }: Pick<Offer, 'fit'>): number => fit?.weight ?? 1;

export const bestFirst = <Item extends Pick<Offer, 'fit'>>(offers: readonly Item[]): Item[] =>
  offers.toSorted((a, b) => fitOf(b) - fitOf(a));

/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A procedure, or a part of one: it yields prompts and is resumed with their replies. */
export type Asking<Prompt, Result> = Generator<Prompt, Result, unknown>;

export function drawWeighted<Item extends Offer>(items: readonly Item[], random: Random): Item {
  let total = 0;
  for (const item of items) total += item.weight ?? 1;
  let mark = random() * total;
  for (const item of items) if ((mark -= item.weight ?? 1) < 0) return item;
  const drawn = items.at(-1);
  if (!drawn) throw new Error('A prompt has no legal answer');
  return drawn;
}
