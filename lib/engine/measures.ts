import type { Values } from '@/lib/ledger/file';
import type { Fit } from './prompts/common';

/** A number on a finished sheet. */
export interface Scale {
  id: string;
  label: string;
  /** Scales that share a group are drawn under its name. */
  group: string;
  /**
   * Counts it in bands from 1, 2, 5, 10, 20 and so on, for an amount such as money that has no small range. `if wide`
   * leaves that to the values that come up.
   */
  banded?: boolean | 'if wide';
  read(values: Values): number;
}

/** Things that a character has or lacks: a species, careers, skills. */
export interface Feature {
  id: string;
  label: string;
  /** `caution` warns whoever wishes for an option that the dice may deny it. */
  options: readonly { id: string; name: string; off?: boolean; caution?: string }[];
  /** The ids of those that it has. */
  read(values: Values): readonly string[];
  /** Lets an option be wished for: whether taking this offer at this step, in a life so far, leads there, or how well. */
  leadsTo?(wanted: string, choice: { step: string; offer: string; values: Values }): boolean | Fit;
}

/** What the lab counts of a system's characters. */
export interface Measures {
  scales: readonly Scale[];
  features: readonly Feature[];
}
