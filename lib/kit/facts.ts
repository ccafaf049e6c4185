import type { Fact, Facts } from '@/lib/engine/figures';

/** Values by their labels. An empty one is left out. */
type Labelled = Record<string, string | false | undefined>;

export const factRows = (values: Labelled): Fact[] =>
  Object.entries(values).flatMap(([label, value]) => (value ? { label, value } : []));

/** A panel of facts. `more` are rows whose labels come from a pack, and so may repeat. */
export const factsOf = (title: string, values: Labelled, more: readonly Fact[] = []): Facts => ({
  kind: 'facts',
  title,
  rows: [...factRows(values), ...more],
});
