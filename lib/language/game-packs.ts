import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Pack } from '@/lib/engine/pack';
import { GAME_LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { CUSTOM } from './file';
import { loadGame, packFor } from './load';

/** The size of a game file in bytes. It refuses one that is too large to keep. */
export function sizeOfGame(text: string): number {
  const bytes = text.length > GAME_LIMITS.bytes ? text.length : utf8ToBytes(text).length;
  if (bytes > GAME_LIMITS.bytes) throw new Refusal(`A game file is at most ${GAME_LIMITS.bytes / 1024} KB.`);
  return bytes;
}

/** Any text as a draft. It has no tables while it has a mistake. */
export function draftOf(text: string): Pack {
  const { game } = loadGame(text);
  return game ? packFor(game) : { format: 'muster-pack', version: 1, system: CUSTOM, text, tables: {} };
}
