import { Refusal } from '@/lib/refusal';
import { amountOf, type Amounts } from '../prompts/amounts';

/**
 * A number that play moves between bounds. Its running total is how far it is from its `start`, so the same wounds
 * are still there when a maximum changes.
 */
export interface Track {
  /** Of its running total. */
  id: string;
  name: string;
  /** Its value until play changes it. */
  start: number;
  /** 0, unless given. */
  min?: number;
  max?: number;
  /** Which end is the bad one, if either is. */
  worst?: 'min' | 'max';
  /** A few words beside its name. */
  note?: string;
  /** The rule that refuses a change past each bound, as a sentence. */
  tooLow?: string;
  tooHigh?: string;
  /** The quick changes that lower and raise it by their `amount`, where more happens than that. False for none. */
  lower?: string | false;
  raise?: string | false;
  /** A quick change with a short title, such as a reload, whose button takes the place of the + beside it. */
  refill?: string;
  /** Its bounds hold, but it is not among the vitals, and only the game's own moves change it. */
  hidden?: true;
}

/** What a character is, for now: "Frail". */
export interface State {
  name: string;
  /** What that means, and how it ends. */
  note?: string;
  tone: 'warn' | 'bad';
}

/** Whoever has running totals. */
export interface Holder {
  id: string;
  play: Amounts;
}

const unbounded = (track: Track, play: Amounts): number => track.start + amountOf(play, track);

const bounded = ({ min = 0, max = Infinity }: Track, value: number): number =>
  Math.max(min, Math.min(max, value));

/** Its present value. */
export const trackValue = (track: Track, play: Amounts): number => bounded(track, unbounded(track, play));

/** How far past a bound its total lies. Only a changed sheet can put it there. */
export const overshoot = (track: Track, play: Amounts): number =>
  unbounded(track, play) - trackValue(track, play);

export const boundInWords = ({ name, min = 0, max, tooLow, tooHigh }: Track, past: number): string =>
  past < 0 ? (tooLow ?? `${name} cannot go below ${min}.`) : (tooHigh ?? `${name} cannot go above ${max}.`);

/** A track's change, which is a `PlayChange`, with its words: "Hit points 7 → 4". */
export interface TrackChange {
  character: string;
  id: string;
  amount: number;
  words: string;
}

/** Sets a track, as near to the value as its bounds allow. Nothing, if it is there already. */
export function changeTo({ id, play }: Holder, track: Track, value: number): TrackChange[] {
  const [from, to] = [trackValue(track, play), bounded(track, value)];
  if (from === to) return [];
  const words = `${track.name} ${from.toLocaleString('en')} → ${to.toLocaleString('en')}`;
  return [{ character: id, id: track.id, amount: to - unbounded(track, play), words }];
}

/** Moves a track, stopping at a bound. */
export const changeUpTo = (holder: Holder, track: Track, by: number): TrackChange[] =>
  changeTo(holder, track, trackValue(track, holder.play) + by);

/** Moves a track by all of an amount, or refuses with its rule. */
export function changeBy(holder: Holder, track: Track, by: number): TrackChange[] {
  const wanted = trackValue(track, holder.play) + by;
  const past = wanted - bounded(track, wanted);
  if (past !== 0) throw new Refusal(boundInWords(track, past));
  return changeTo(holder, track, wanted);
}
