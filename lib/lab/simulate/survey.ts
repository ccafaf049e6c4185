import { hasDied } from '@/lib/engine/life';
import type { Values } from '@/lib/ledger/file';
import type { Feature, Measures, Scale } from '@/lib/engine/measures';

export interface ScaleFigures extends Pick<Scale, 'id' | 'label' | 'group'> {
  mean: number;
  /** The sample's standard deviation. */
  deviation: number;
  least: number;
  most: number;
  /** Whether each `value` of the spread is the start of a band. */
  banded: boolean;
  /** How many characters had each value, the lowest first. */
  spread: { value: number; count: number }[];
}

export interface FeatureFigures extends Pick<Feature, 'id' | 'label'> {
  /** How many characters had each option. */
  options: { id: string; name: string; count: number }[];
}

/** The statistics of a set of characters. */
export interface Survey {
  /** The figures are those of the living. */
  count: number;
  /** How many more lives were played that died in service, if any did. */
  died?: number;
  scales: ScaleFigures[];
  features: FeatureFigures[];
}

/** The greatest of …, 0.5, 1, 2, 5, 10, … that the amount reaches. */
export function bandOf(amount: number): number {
  if (amount <= 0) return 0;
  const [digits = '', power] = amount.toExponential().split('e');
  const first = Number(digits[0]);
  return Number(`${first < 2 ? 1 : first < 5 ? 2 : 5}e${power}`);
}

type Spread = ScaleFigures['spread'];

export function inBands(spread: Spread): Spread {
  const bands = new Map<number, number>();
  for (const { value, count } of spread) bands.set(bandOf(value), (bands.get(bandOf(value)) ?? 0) + count);
  return [...bands].map(([value, count]) => ({ value, count }));
}

/** A scale is wide once it has more values than this, over more than this range. */
const WIDE = { values: 20, range: 100 };

class ScaleTally {
  private count = 0;
  private sum = 0;
  private squares = 0;
  private least = Infinity;
  private most = -Infinity;
  private spread = new Map<number, number>();
  private banded: boolean;

  constructor(private readonly scale: Scale) {
    this.banded = scale.banded === true;
  }

  private sorted(): Spread {
    return [...this.spread].sort(([a], [b]) => a - b).map(([value, count]) => ({ value, count }));
  }

  add(values: Values): void {
    const amount = this.scale.read(values);
    const value = this.banded ? bandOf(amount) : amount;
    this.count++;
    this.sum += amount;
    this.squares += amount * amount;
    this.least = Math.min(this.least, amount);
    this.most = Math.max(this.most, amount);
    this.spread.set(value, (this.spread.get(value) ?? 0) + 1);
    if (this.banded || !this.scale.banded) return;
    this.banded = this.spread.size > WIDE.values && this.most - this.least > WIDE.range;
    if (this.banded) this.spread = new Map(inBands(this.sorted()).map((band) => [band.value, band.count]));
  }

  figures(): ScaleFigures {
    const { count, sum, squares, least, most, banded } = this;
    const { id, label, group } = this.scale;
    const mean = sum / count;
    const deviation = least === most ? 0 : Math.sqrt(Math.max(0, squares - sum * mean) / (count - 1));
    return { id, label, group, mean, deviation, least, most, banded, spread: this.sorted() };
  }
}

class FeatureTally {
  private readonly counts = new Map<string, number>();

  constructor(private readonly feature: Feature) {}

  add(values: Values): void {
    const ids = this.feature.read(values);
    for (const [index, id] of ids.entries())
      if (ids.indexOf(id) === index) this.counts.set(id, (this.counts.get(id) ?? 0) + 1);
  }

  figures(): FeatureFigures {
    const { id, label, options } = this.feature;
    return {
      id,
      label,
      options: options.map(({ id, name }) => ({ id, name, count: this.counts.get(id) ?? 0 })),
    };
  }
}

/** Keeps totals and no sheets, so its memory does not grow with their number. */
export class Tally {
  count = 0;
  died = 0;
  private readonly scales: ScaleTally[];
  private readonly features: FeatureTally[];

  constructor({ scales, features }: Measures) {
    this.scales = scales.map((scale) => new ScaleTally(scale));
    this.features = features.map((feature) => new FeatureTally(feature));
  }

  add(values: Values): void {
    if (hasDied(values)) return void this.died++;
    this.count++;
    for (const scale of this.scales) scale.add(values);
    for (const feature of this.features) feature.add(values);
  }

  survey(): Survey {
    return {
      count: this.count,
      ...(this.died > 0 && { died: this.died }),
      scales: this.scales.map((scale) => scale.figures()),
      features: this.features.map((feature) => feature.figures()),
    };
  }
}
