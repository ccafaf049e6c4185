/** Whole numbers by id: levels moved, things bought, places given. An id that is left out counts as 0. */
export type Amounts = Record<string, number>;

export const isAmounts = (value: unknown): value is Amounts =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  Object.values(value).every((amount) => Number.isSafeInteger(amount) && amount >= 0);

export const amountOf = (amounts: Amounts, { id }: { id: string }): number =>
  (Object.hasOwn(amounts, id) && amounts[id]) || 0;

export const withoutZeros = (amounts: Amounts): Amounts =>
  Object.fromEntries(Object.entries(amounts).filter(([, amount]) => amount !== 0));

/** An id among the amounts that is none of those on offer. */
export function unknownIdIn(amounts: Amounts, offers: readonly { id: string }[]): string | undefined {
  const known = new Set(offers.map(({ id }) => id));
  return Object.keys(amounts).find((id) => !known.has(id));
}

/** Fits amounts that were chosen earlier to what is open now. */
export const keepOnOffer = (amounts: Amounts, offers: readonly { id: string; closed?: string }[]): Amounts =>
  withoutZeros(
    Object.fromEntries(offers.map((offer) => [offer.id, offer.closed ? 0 : amountOf(amounts, offer)])),
  );
