import { KEY_BYTES } from '@/lib/dice/roll';
import { hasDied } from '@/lib/engine/life';
import type { Texts } from '@/lib/ledger/file';
import { script, type Script, type Secrets } from '../autoplay';
import { answerFor } from '../auto-answer';
import { UNWRITTEN } from '@/lib/engine/prompts/write';
import type { Random } from '@/lib/engine/prompts/common';
import type { Game } from '@/lib/engine/system';
import { fitted, granted, type Wish } from '../wishes';

export interface Candidate extends Script {
  /** Those of its `write` steps. */
  texts: Texts;
  /** It lived, and met every wish. */
  suits: boolean;
}

/** Plays one life, with its choices biased towards the wishes. */
export function playCandidate(
  game: Game,
  wishes: readonly Wish[],
  secrets: Secrets,
  random: Random,
  level?: number,
): Candidate {
  const texts: Texts = {};
  const life = script(
    game,
    secrets(KEY_BYTES),
    secrets,
    (question, values) => {
      const answer = answerFor(fitted(question, values, wishes), random);
      // Drop the placeholders: nobody will write an NPC's texts, and the sheet has defaults for them.
      for (const [id, text] of Object.entries(answer.texts)) if (text !== UNWRITTEN) texts[id] = text;
      return answer.value;
    },
    level,
  );
  return { ...life, texts, suits: !hasDied(life.values) && granted(life.values, wishes) };
}
