import { covers, type RollRow, type Tone } from '@/lib/engine/prompts/roll';
import type { RollLine } from './log';
import type { RollView } from './turn';

/** A roll that has landed, with the table that it was made on. */
export interface Landed {
  roll: RollView;
  line: RollLine;
}

/** One thing that happened, in words. */
export interface Headline {
  text: string;
  tone: Tone;
}

export const rowOf = ({ roll, line }: Landed): RollRow | undefined =>
  roll.rows.find((row) => covers(row, line.total));

export const labelOf = (landed: Landed): string => rowOf(landed)?.label ?? landed.line.outcome;

/**
 * What a page says first of the rolls that one press made. In a batch, a total that is merely high or low does not
 * colour the story, which may be about all of the rolls.
 */
export function headlinesOf(batch: readonly Landed[]): Headline[] {
  const alone = batch.length === 1;
  return batch.flatMap((landed) => {
    const tone = alone ? landed.line.tone : (rowOf(landed)?.tone ?? 'plain');
    const text = landed.line.story.join(' ') || (alone || tone !== 'plain' ? labelOf(landed) : '');
    return text ? { text, tone } : [];
  });
}

/** For matching whole words: "Shoot" is in "Shoot-0", and "500 credits" in "+500 credits" but not "1,500 credits". */
const spaced = (text: string): string => ` ${text.replaceAll(/[-+.:()\s]+/g, ' ').trim()} `;

const AMOUNT_AND_ASIDE = /^[−+]\d+ (?=\p{Lu})| \(your .*\)$/gu;

/** What the table's row says, less what the headlines or the roll's effects say already. */
export function restOfRow(landed: Landed, headlines: readonly Headline[]): string {
  const said = [...headlines.map(({ text }) => text), ...landed.line.effects];
  const isSaid = (words: string): boolean => said.some((text) => spaced(text).includes(spaced(words)));
  // A label may list several things, such as "−3 CON · Forced out". The effect "CON 11 → 8" says the first.
  const isShown = (part: string): boolean =>
    landed.line.effects.some((text) => spaced(text).includes(spaced(part.replace(AMOUNT_AND_ASIDE, ''))));
  const parts = labelOf(landed).split(' · ');
  const label = parts.filter((part) => !isShown(part)).join(' · ');
  return [label, rowOf(landed)?.detail].filter((words) => words && !isSaid(words)).join(': ');
}
