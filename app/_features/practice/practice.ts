import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { commitmentTo, KEY_BYTES } from '@/lib/dice/roll';
import type { Pack } from '@/lib/engine/pack';
import { applyCommand, type Command, type Playable } from '@/lib/engine/character/command';
import { open, toFile } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { canonical } from '@/lib/ledger/chain';
import type { Stamp } from '@/lib/ledger/entries';
import type { CharacterFile, HouseValues } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { findSystem, SYSTEMS } from '@/lib/systems';
import { VISITOR } from './solo';

// This imports every system, so it is loaded only once there is a character to practise on.

/** What a browser stores for a practice character. That includes the next key, as there is no server to hold it. */
export interface Saved {
  file: CharacterFile;
  key: string;
}

/** With no `pack`, the system's built-in one is used. */
export interface PracticeRules {
  system: string;
  houseRules: HouseValues;
  pack?: Pack;
}

export const newKey = (): string => bytesToHex(randomBytes(KEY_BYTES));

export const stamp = (): Stamp => ({ at: new Date().toISOString(), by: VISITOR });

export function begin({ system, houseRules, pack }: PracticeRules): Saved {
  const key = newKey();
  const id = bytesToHex(randomBytes(16));
  const opening = { character: id, origin: 'practice', attempt: 1, commit: commitmentTo(key) } as const;
  return { file: toFile(open(pin(findSystem(system), houseRules, pack), opening, stamp()), {}), key };
}

function restore({ file, key }: Saved): Playable {
  const outcome = verify(file, SYSTEMS);
  if (outcome.result !== 'verified') throw new Refusal(outcome.problem);
  return { character: outcome.character, texts: file.texts, secretKey: () => key };
}

export const applyInPractice = (stored: Playable, command: Command): Playable =>
  applyCommand(stored, command, stamp(), newKey);

/** A character that is kept in this browser alone. */
export class Practice {
  stored: Playable;

  constructor(saved: Saved) {
    this.stored = restore(saved);
  }

  /** Loads what another tab has saved. Returns whether it differed. */
  follow(saved: Saved): boolean {
    const { ledger, texts } = saved.file;
    const same =
      ledger.length === this.stored.character.entries.length &&
      canonical(texts) === canonical(this.stored.texts);
    if (!same) this.stored = restore(saved);
    return !same;
  }

  get saved(): Saved {
    const { character, texts, secretKey } = this.stored;
    return { file: toFile(character, texts), key: secretKey() };
  }
}
