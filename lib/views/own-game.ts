import type { Pack } from '@/lib/engine/pack';
import { hashOfText } from '@/lib/ledger/chain';
import { memo } from '@/lib/memo';

/** Too many to forge a file for, and few enough to compare by eye. */
const SHOWN_DIGITS = 16;

/** That of the game file, as `sha256sum` gives it. */
export const gameFileHash = memo(({ text = '' }: Pack) => hashOfText(text));

/** A game file can take any name, so this goes wherever that name could pass for a built-in game's. */
export const ownGameInWords = (pack: Pack): string | undefined =>
  pack.text === undefined
    ? undefined
    : `A GM’s own game, from game file ${gameFileHash(pack).slice(0, SHOWN_DIGITS)}.`;
