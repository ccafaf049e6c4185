import { checkingGame } from '@/lib/language/check';
import { custom } from '@/lib/language/custom';
import { sizeOfGame } from '@/lib/language/game-packs';
import { customSystem, loadGame } from '@/lib/language/load';
import type { GameProblem } from '@/lib/language/mistake';
import { gameTextIn } from '@/lib/language/pack-files';
import { hashOfText } from '@/lib/ledger/chain';
import { untilTold } from '@/lib/pauses';
import { SYSTEMS } from '@/lib/systems';
import { systemView, type SystemView } from '@/server/features/rules/systems';

const example = custom.pack.text ?? '';

/** The games that a GM can begin their own from. */
export const STARTS = [
  { id: custom.id, label: 'The one-page example', text: example },
  ...SYSTEMS.flatMap(({ id, name, file }) => (file ? { id, label: name, text: file } : [])),
];

export interface GameStart {
  text: string;
  /** That of the example, if the text has problems. */
  system: SystemView;
  problems: GameProblem[];
  /** The hash of the example, over which a text with problems is written as the draft. */
  base: string;
  starts: { id: string; label: string }[];
}

/** The server plays for longer, and has the last word. */
const CHECK_MS = 4_000;

export async function readStart(id: string, file?: string): Promise<GameStart> {
  const text = gameTextIn(file ?? STARTS.find((start) => start.id === id)?.text ?? example);
  sizeOfGame(text);
  const deadline = performance.now() + CHECK_MS;
  const pause = async (): Promise<boolean> => performance.now() > deadline;
  const problems = file === undefined ? [] : (await untilTold(checkingGame(text), pause)).problems;
  const game = problems.length === 0 && loadGame(text).game;
  return {
    text,
    problems,
    system: systemView(game ? customSystem(game) : custom),
    base: hashOfText(example),
    starts: STARTS.map(({ id, label }) => ({ id, label })),
  };
}
