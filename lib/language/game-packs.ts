import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Pack } from '@/lib/engine/pack';
import { GAME_LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { CUSTOM } from './file';
import { customSystem, loadGame } from './load';

/** The size of a game file in bytes. It refuses one that is too large to keep, or that could not be hashed. */
export function sizeOfGame(text: string): number {
  const bytes = text.length > GAME_LIMITS.bytes ? text.length : utf8ToBytes(text).length;
  if (bytes > GAME_LIMITS.bytes) throw new Refusal(`A game file is at most ${GAME_LIMITS.bytes / 1024} KB.`);
  const broken = text.search(/\p{Cs}/u);
  if (broken >= 0)
    throw new Refusal(`Line ${text.slice(0, broken).split('\n').length}: This holds half of a character.`);
  return bytes;
}

/** Any text as a draft. It has no tables while it has a mistake. */
export function draftOf(text: string): Pack {
  const { game } = loadGame(text);
  return game ? customSystem(game).pack : { format: 'muster-pack', version: 1, system: CUSTOM, text, tables: {} };
}
