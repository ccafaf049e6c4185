import { commitmentTo } from '@/lib/dice/roll';
import { replayOf, standingEntries, type Character } from '@/lib/engine/character/character';
import type { Playable } from '@/lib/engine/character/command';
import { open, perform } from '@/lib/engine/character/perform';
import { fits } from '@/lib/engine/replay';
import type { Game } from '@/lib/engine/system';
import type { Entry } from '@/lib/ledger/entries';
import { newKey, stamp } from '../practice/practice';

/** The life that a GM plays beside the editor. It is stored nowhere, and follows the game as its text changes. */
export class Trial {
  stored: Playable;
  /** By step, the rolls and choices as the GM last left them. They outlast a text in which they do not fit. */
  private made = new Map<string, Entry>();
  private readonly id = newKey().slice(0, 32);

  constructor(game: Game) {
    this.stored = this.replayed(game, {});
  }

  remember(): void {
    this.made = new Map(standingEntries(this.stored.character.standing).map((entry) => [entry.step, entry]));
  }

  /** Plays the same rolls and choices in another game, up to the first step that is new, or whose choice is closed. */
  follow(game: Game): void {
    this.stored = this.replayed(game, this.stored.texts);
  }

  private replayed(game: Game, texts: Playable['texts']): Playable {
    const key = newKey();
    const commit = commitmentTo(key);
    let character = open(game, { character: this.id, origin: 'practice', attempt: 1, commit }, stamp());
    for (let next: Character | undefined = character; next; next = this.again(next, commit)) character = next;
    return { character, texts, secretKey: () => key };
  }

  private again(character: Character, commit: string): Character | undefined {
    const { prompt } = replayOf(character);
    const entry = prompt && this.made.get(prompt.step);
    if (!entry) return undefined;
    const { step } = prompt;
    if (entry.kind === 'answer' && prompt.kind !== 'roll' && fits(entry, prompt))
      return perform(character, { kind: 'answer', step, value: entry.value }, stamp());
    if (entry.kind !== 'roll' || prompt.kind !== 'roll') return undefined;
    // The old key gives the old faces. No commitment is kept, since this ledger is never checked or exported.
    const { key, nonce } = entry;
    return perform(
      { ...character, commitment: commitmentTo(key) },
      { kind: 'roll', step, key, nonce, commit },
      stamp(),
    );
  }
}
