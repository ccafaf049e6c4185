import { KEY_BYTES } from '@/lib/dice/roll';
import type { Texts } from '@/lib/ledger/file';
import { script, type Script, type Secrets } from '../autoplay';
import { answerFor } from '../helping';
import { UNWRITTEN } from '@/lib/engine/prompts/write';
import type { Random } from '@/lib/engine/prompts/common';
import type { Game } from '@/lib/engine/system';
import { granted, steered, type Wish } from './wishes';

export interface Candidate extends Script {
  /** Those of its `write` steps. */
  texts: Texts;
}

/** One whole life that leans towards the wishes. Nothing, if the dice or the rules took it elsewhere. */
export function audition(
  game: Game,
  wishes: readonly Wish[],
  secrets: Secrets,
  random: Random,
): Candidate | undefined {
  const texts: Texts = {};
  const life = script(game, secrets(KEY_BYTES), secrets, (question, values) => {
    const answer = answerFor(steered(question, values, wishes), random);
    // Nobody is going to decide them, and a sheet has words of its own for what has no name.
    for (const [id, text] of Object.entries(answer.texts)) if (text !== UNWRITTEN) texts[id] = text;
    return answer.value;
  });
  return granted(life.values, wishes) ? { ...life, texts } : undefined;
}
