import type { Option } from '@/lib/engine/prompts/pick';
import type { Landed } from '@/lib/views/result';
import type { RollTurn } from '@/lib/views/turn';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import type { LedgerCheck } from '../character/use-ledger-check';
import { useLanding } from './use-landing';

/** Each resolves to whether it went through. */
export interface Rolls {
  landed: Landed[];
  roll(turn: RollTurn): Promise<boolean>;
  type(turn: RollTurn, rolls: { step: string; faces: number[] }[]): Promise<boolean>;
  /** Answers a pick, then makes the roll that its option names. The ledger gets what two presses would give it. */
  chooseAndRoll(step: string, option: Option): Promise<boolean>;
}

/** The ways in which a player rolls, and what came of the latest. */
export function useRolls(character: CharacterView, { send }: CommandSender, check: LedgerCheck): Rolls {
  const { id: characterId, commitment, log } = character;
  const { landed, expect } = useLanding(log);
  return {
    landed,
    roll(turn) {
      const nonce = check.takeNonce();
      expect(turn, log.length);
      return send((api) => api.character.roll.mutate({ characterId, step: turn.step, commitment, nonce }));
    },
    type(turn, rolls) {
      expect(turn, log.length);
      return send((api) => api.character.typeRolls.mutate({ characterId, rolls }));
    },
    chooseAndRoll: (step, option) =>
      send(async (api) => {
        const answered = await api.character.answer.mutate({ characterId, step, value: option.id });
        const { turn, log } = answered.character;
        // Another tab may have chosen otherwise, and after a rejection this roll may have been kept.
        if (answered.stale || turn?.kind !== 'roll' || turn.step !== option.rollStep) return answered;
        expect(turn, log.length);
        const nonce = check.takeNonce();
        return api.character.roll.mutate({ characterId, step: turn.step, commitment, nonce });
      }),
  };
}
