import { counted, quoted } from '@/lib/words';
import type { Figure } from '../figures';
import { dictionary } from '../life';
import { amountOf, isAmounts, unknownIdIn, type Amounts } from './amounts';
import { drawWeighted, type PromptBase, type Asking, type Offer, type Random } from './common';

/** The most that can be bought of one ware, so that a free one cannot be taken without end. */
export const MOST_OF_A_WARE = 100;

export interface Ware extends Offer {
  price: number;
  /** What one of them, or each `bundle` of them, adds to the load. */
  load: number;
  bundle?: number;
  /** How many the shopper has already. */
  owned?: number;
  /** The most that can be bought, if that is fewer than usual. */
  most?: number;
  /** Wares that cannot be in one basket with this one. */
  excludes?: { ids: readonly string[]; reason: string };
}

export interface ShopPrompt extends PromptBase {
  kind: 'shop';
  budget: number;
  /** In the singular: "credit". */
  currency: string;
  /** Its plural, if that is not made with an s: "gold". */
  currencies?: string;
  wares: readonly Ware[];
  /** What is carried already, and what can be carried at full speed, for the automatic shopper to keep within. */
  load: { carried: number; capacity: number };
  /** What a basket would lead to. Only the rules can say what it does to the load, so that is a figure's `gist`. */
  preview?(basket: Basket): Figure[];
}

/** How many of each ware, by its id. */
export type Basket = Amounts;

export function* shop(spec: Omit<ShopPrompt, 'kind'>): Asking<ShopPrompt, Basket> {
  return (yield { kind: 'shop', ...spec }) as Basket;
}

export const costOf = ({ wares }: Pick<ShopPrompt, 'wares'>, basket: Basket): number =>
  wares.reduce((sum, ware) => sum + amountOf(basket, ware) * ware.price, 0);

export const moneyInWords = ({ currency, currencies }: ShopPrompt, amount: number): string =>
  counted(amount, currency, currencies);

export function shopProblem(prompt: ShopPrompt, value: unknown): string | undefined {
  if (!isAmounts(value)) return 'Give a whole number, 0 or more, for each thing that you buy.';
  const unknownId = unknownIdIn(value, prompt.wares);
  if (unknownId !== undefined) return `${quoted(unknownId)} is not on sale in ${prompt.title}.`;
  for (const ware of prompt.wares) {
    if (ware.closed && amountOf(value, ware) > 0) return ware.closed;
    const { most = MOST_OF_A_WARE } = ware;
    if (amountOf(value, ware) > most) return `You can buy at most ${most} of ${ware.label}.`;
    if (amountOf(value, ware) > 0 && ware.excludes?.ids.some((id) => amountOf(value, { id }) > 0))
      return ware.excludes.reason;
  }
  const cost = costOf(prompt, value);
  if (cost <= prompt.budget) return undefined;
  return `That costs ${moneyInWords(prompt, cost)}, and you have ${moneyInWords(prompt, prompt.budget)}.`;
}

export function basketInWords({ wares }: ShopPrompt, basket: Basket): string {
  const bought = wares.filter((ware) => amountOf(basket, ware) > 0);
  const named = (ware: Ware): string =>
    `${ware.label}${amountOf(basket, ware) > 1 ? ` ×${amountOf(basket, ware)}` : ''}`;
  return bought.map(named).join(' · ') || 'Nothing';
}

const rulesOut = ({ excludes }: Ware, { id }: Ware): boolean => !!excludes?.ids.includes(id);

/** Buys one thing from each group while the money lasts and the load allows, and nothing of weight 0. */
export function autoShop(prompt: ShopPrompt, random: Random): Basket {
  const basket = dictionary<number>();
  let money = prompt.budget;
  let room = Math.max(0, prompt.load.capacity - prompt.load.carried);
  for (let shelf = prompt.wares.filter(({ closed, weight }) => !closed && weight !== 0); ;) {
    shelf = shelf.filter(({ price, load }) => price <= money && load <= room);
    if (shelf.length === 0) return basket;
    const ware = drawWeighted(shelf, random);
    basket[ware.id] = 1;
    money -= ware.price;
    room -= ware.load;
    shelf = shelf.filter(
      (other) => other.group !== ware.group && !rulesOut(ware, other) && !rulesOut(other, ware),
    );
  }
}
