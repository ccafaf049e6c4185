import { Refusal } from '@/lib/refusal';

/** Refuses what is chosen in place of a game file by mistake, and would mean nothing in the editor. */
export function refuseOtherFiles(text: string): void {
  if (text.startsWith('%PDF') || text.includes('\0'))
    throw new Refusal(
      'A game file is plain text, and that is not. Muster cannot read a rulebook: start from the example, and paste your tables into it.',
    );
  if (/^\s*\{\s*"format":\s*"muster-character"/.test(text))
    throw new Refusal('That is a character’s file. A game’s comes from Download the file, on its Game page.');
}
