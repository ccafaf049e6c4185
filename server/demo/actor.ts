import { randomBytes } from 'node:crypto';
import seedrandom from 'seedrandom';
import { NONCE_BYTES } from '@/lib/dice/roll';
import { autoAnswer } from '@/lib/engine/prompts';
import type { WriteField } from '@/lib/engine/prompts/write';
import { replayOf, type Character } from '@/lib/engine/character/character';
import type { Command } from '@/lib/engine/character/command';
import { waitingRolls } from '@/lib/engine/character/verdicts';
import type { Entry } from '@/lib/ledger/entries';
import type { Runtime } from '../runtime';
import type { Seat } from '../access/seats';
import { readCharacter } from '../features/character/stored-character';
import { startCharacter, writeTexts } from '../features/character/characters';
import type { CommandContext } from '../features/character/command-context';
import { sendCommand } from '../features/character/commands';

export const newNonce = (): string => randomBytes(NONCE_BYTES).toString('hex');

const sampleText = ({ label, required }: WriteField): string =>
  required ? `Demo ${label.replace(/^(name of )?your /i, '').toLowerCase()}` : '';

/** One character of the demo, played through the commands that a browser would send. */
export class Actor {
  static async start(runtime: Runtime, seat: Seat, attempt: number, name: string): Promise<Actor> {
    const { id: characterId } = await startCharacter(runtime, seat, attempt);
    const context = { runtime, seat, characterId };
    await writeTexts(context, { name }, {});
    return new Actor(context);
  }

  private constructor(readonly context: CommandContext) {}

  private async read(): Promise<Character> {
    return (await readCharacter(this.context.runtime.db, this.context.characterId)).character;
  }

  /** As its player, unless another seat is given. */
  async send(command: Command, reason?: string, seat = this.context.seat): Promise<void> {
    await sendCommand({ ...this.context, seat }, command, { reason });
  }

  /** Plays on until the life is this far through its book's steps, from 0 to 1. */
  async live(share: number): Promise<this> {
    const random = seedrandom(this.context.characterId);
    for (;;) {
      const character = await this.read();
      const { standing, commitment } = character;
      const { prompt, life } = replayOf(character);
      const { chapters } = standing.game.system;
      const place = chapters.findIndex(({ id }) => id === life.chapter.id);
      if (!prompt || place >= share * chapters.length) return this;
      const { step } = prompt;
      if (prompt.kind === 'roll') {
        await this.send({ kind: 'roll', step, commitment, nonce: newNonce() });
      } else {
        const fields = prompt.kind === 'write' ? prompt.fields : [];
        const texts = Object.fromEntries(fields.map((field) => [field.id, sampleText(field)]));
        await sendCommand(
          this.context,
          { kind: 'answer', step, value: autoAnswer(prompt, random) },
          { texts },
        );
      }
    }
  }

  /** The latest roll or, in a life that has had none, the latest choice. */
  async latest(): Promise<Entry> {
    const { entries, opening } = await this.read();
    const last = (kind: Entry['kind']): Entry | undefined => entries.findLast((entry) => entry.kind === kind);
    return last('roll') ?? last('answer') ?? opening;
  }

  /** Has the GM approve all its rolls but the last two, as one who is keeping up would have. */
  async review(gm: Seat): Promise<this> {
    const rolls = waitingRolls(await this.read()).slice(0, -2);
    const approvals = rolls.map(({ seq }): Command => ({ kind: 'approve-roll', target: seq }));
    if (rolls.length > 0) await sendCommand({ ...this.context, seat: gm }, () => approvals);
    return this;
  }

  /** Plays the whole life and submits it. Given the GM's seat, has it approved. */
  async submit(gm?: Seat): Promise<this> {
    await this.live(1);
    const target = (await this.read()).entries.length;
    await this.send({ kind: 'submit' });
    if (gm) await this.send({ kind: 'approve', target }, undefined, gm);
    return this;
  }
}
