import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { commitmentTo, KEY_BYTES } from '@/lib/dice/roll';
import type { Pack } from '@/lib/engine/pack';
import type { Character } from '@/lib/engine/character/character';
import type { Act } from '@/lib/engine/character/decide';
import { open, perform, toFile } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { canonical } from '@/lib/ledger/chain';
import type { Stamp } from '@/lib/ledger/entries';
import type { CharacterFile, HouseValues, Texts } from '@/lib/ledger/file';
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

const newKey = (): string => bytesToHex(randomBytes(KEY_BYTES));

const stamp = (): Stamp => ({ at: new Date().toISOString(), by: VISITOR });

export function begin({ system, houseRules, pack }: PracticeRules): Saved {
  const key = newKey();
  const id = bytesToHex(randomBytes(16));
  const opening = { character: id, origin: 'practice', attempt: 1, commit: commitmentTo(key) } as const;
  return { file: toFile(open(pin(findSystem(system), houseRules, pack), opening, stamp()), {}), key };
}

/** A character that is played in this browser alone, on the engine that the server runs. */
export class Practice {
  character!: Character;
  texts!: Texts;
  private key!: string;

  constructor(saved: Saved) {
    this.load(saved);
  }

  /** Loads what another tab has saved. Returns whether anything changed. */
  follow(saved: Saved): boolean {
    const { ledger, texts } = saved.file;
    const known =
      ledger.length === this.character.entries.length && canonical(texts) === canonical(this.texts);
    if (!known) this.load(saved);
    return !known;
  }

  private load({ file, key }: Saved): void {
    const outcome = verify(file, SYSTEMS);
    if (outcome.result !== 'verified') throw new Refusal(outcome.problem);
    this.character = outcome.character;
    this.texts = file.texts;
    this.key = key;
  }

  get saved(): Saved {
    return { file: toFile(this.character, this.texts), key: this.key };
  }

  perform(act: Act): void {
    this.character = perform(this.character, act, stamp());
  }

  roll(step: string, nonce: string): void {
    const next = newKey();
    this.perform({ kind: 'roll', step, key: this.key, nonce, commit: commitmentTo(next) });
    this.key = next;
  }

  write(texts: Texts): void {
    this.texts = { ...this.texts, ...texts };
  }
}
