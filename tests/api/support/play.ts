import { randomBytes } from 'node:crypto';
import seedrandom from 'seedrandom';
import { rollFaces } from '@/lib/dice/roll';
import { autoAnswer } from '@/lib/engine/prompts';
import { ABILITIES } from '../../engine/support/lives';
import { makeCampaign } from './people';

export const newNonce = () => randomBytes(16).toString('hex');

const ANSWERS = { species: 'human', abilities: ABILITIES, background: 'military' };

/** One character, as its player's browser plays it. `view` is the latest that the player has seen. */
export class Playing {
  static async start(player, campaignId) {
    const { me } = await player.api.campaign.get({ campaignId });
    const { id } = await player.api.character.start({ campaignId, attempt: me.attempts + 1 });
    return new Playing(player, id).reload();
  }

  constructor(player, characterId) {
    this.player = player;
    this.characterId = characterId;
  }

  async reload() {
    this.view = await this.player.api.character.get({ characterId: this.characterId });
    return this;
  }

  /** Sends a `character` command, which must not come too late. */
  async send(command, input = {}) {
    const outcome = await this.player.api.character[command]({ characterId: this.characterId, ...input });
    if (outcome.stale) throw new Error(`${command} was stale: ${outcome.stale}`);
    this.view = outcome.character;
    return this;
  }

  /** The input of `character.roll` for the current step. */
  rollInput() {
    const { turn, commitment } = this.view;
    return { characterId: this.characterId, step: turn.step, commitment, nonce: newNonce() };
  }

  /** The input of `character.answer` for the current step: a legal answer, unless one is given. */
  answerInput(value) {
    const { step, question } = this.view.turn;
    value ??= question && autoAnswer(question, seedrandom(step));
    const required = question?.fields?.filter((field) => field.required);
    const texts = required && Object.fromEntries(required.map(({ id }) => [id, 'Something']));
    return { characterId: this.characterId, step, value, texts };
  }

  roll() {
    return this.send('roll', this.rollInput());
  }

  /** Reads the key, as only a host can, to find a nonce with which the first die shows this face. */
  async rollShowing(face) {
    const [{ step, dice }] = this.view.turn.rolls;
    const { secretKey } = await this.player.server.db.ledger.findUnique({ where: { id: this.characterId } });
    for (let tries = 0; tries < 100_000; tries++) {
      const input = this.rollInput();
      if (rollFaces(secretKey, input.nonce, step, dice)[0] === face) return this.send('roll', input);
    }
    throw new Error(`No nonce gives ${face}`);
  }

  answer(value) {
    return this.send('answer', this.answerInput(value));
  }

  next() {
    return this.view.turn.kind === 'roll' ? this.roll() : this.answer();
  }

  /** Plays on until the life is at this step, or else to its end. */
  async playTo(step) {
    while (this.view.turn && this.view.turn.step !== step) await this.next();
    if (step && !this.view.turn) throw new Error(`The life never came to ${step}`);
    return this;
  }

  ofKind(kind) {
    return this.view.ledger.filter((entry) => entry.kind === kind);
  }

  /** The input of a verdict on the latest entry of a kind: `roll` or `submit`. */
  verdictInput(kind) {
    return { characterId: this.characterId, target: this.ofKind(kind).at(-1).seq };
  }
}

/** How a HardNova character gets from each stage to the next, whatever its dice. */
const STAGES = {
  /** Next: species. */
  begun: () => {},
  /** A human of a military family. Next: the roll early-education/count. */
  child: async (character) => {
    for (const answer of Object.values(ANSWERS)) await character.answer(answer);
  },
  /** Entry 4 is that roll. Next: the batch of early-education/1 and 2. */
  rolled: (character) => character.rollShowing(4),
  complete: (character) => character.playTo(),
  submitted: (character) => character.send('submit'),
  approved: async (character, gm) => {
    await gm.api.review.approve(character.verdictInput('submit'));
    await character.reload();
  },
};

/** Starts a HardNova character for a player of the campaign, and plays it to a stage. */
export async function makeCharacter({ campaignId, gm }, player, stage = 'begun') {
  if (!(stage in STAGES)) throw new Error(`There is no stage ${stage}`);
  const character = await Playing.start(player, campaignId);
  for (const [name, reach] of Object.entries(STAGES)) {
    await reach(character, gm);
    if (name === stage) return character;
  }
}

/** A new campaign, as `makeCampaign` gives it, with a `character` of its `owner` at a stage. */
export async function makeScene(server, stage, details) {
  const campaign = await makeCampaign(server, details);
  const character = await makeCharacter(campaign, campaign.owner, stage);
  return { ...campaign, character, characterId: character.characterId };
}
