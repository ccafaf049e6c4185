import { counted } from '@/lib/words';
import type { Policy } from '@/server/access/policy';

export const MODE_WORDS: Record<Policy['mode'], { label: string; summary: string }> = {
  afterwards: {
    label: 'Review afterwards',
    summary: 'Players go at their own pace, and the GM reviews their rolls afterwards.',
  },
  'each-roll': {
    label: 'Approve each roll',
    summary: 'The GM approves each roll before the player goes on.',
  },
  trust: {
    label: 'Trust',
    summary: 'A character is approved as it is submitted. Every roll is still on the record.',
  },
};

export function policyInWords({
  mode,
  mulligans,
  maxCharacters,
  maxAttempts,
  startingLevel,
  typedDice,
  openSheets,
  openTable,
  holdChapters,
}: Policy): string {
  const sentences = [
    MODE_WORDS[mode].summary,
    mulligans > 0 && `Each player has ${counted(mulligans, 'free mulligan')}.`,
    maxAttempts !== null && `Each player has ${counted(maxAttempts, 'attempt')} in all.`,
    maxCharacters !== null && `Each player may have ${counted(maxCharacters, 'character')} at a time.`,
    startingLevel > 1 && `New characters start at level ${startingLevel}.`,
    typedDice && 'Physical dice may be typed in, and are marked as such.',
    openTable && 'The table is open: everyone sees each player’s rolls and story as they happen.',
    holdChapters && 'Players wait for each other at the end of each chapter or term.',
    openSheets && 'Players can see each other’s characters.',
  ];
  return sentences.filter(Boolean).join(' ');
}
