import type { AwardKind } from '@/lib/engine/awards';
import type { Pack } from '@/lib/engine/pack';
import type { WrittenGame } from '../game';
import { Run, type Watcher } from '../run';
import type { GameAward } from './awards';

export const awardKinds = (
  own: WrittenGame,
  gameFor: (tables: Pack['tables']) => WrittenGame,
  watcher?: Watcher,
): AwardKind[] =>
  own.awards.map(({ kind }, place) => ({
    ...kind,
    grow(life, { amount, step }) {
      const { awards, file } = gameFor(life.tables);
      const run = new Run(life, { lineOf: file.source.lineOf, watcher }, step(''));
      return run.play((awards[place] as GameAward).step(amount));
    },
  }));
