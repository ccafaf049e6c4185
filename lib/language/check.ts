import { valueInWords, valuesOf, type Preset } from '@/lib/engine/house-rules';
import type { System } from '@/lib/engine/system';
import type { HouseValues } from '@/lib/ledger/file';
import { Playtest } from '@/lib/packs/playtest';
import type { Path } from '@/lib/packs/tree';
import { withoutPauses } from '@/lib/pauses';
import { counted } from '@/lib/words';
import { pathInFile } from './file';
import type { WrittenGame } from './game';
import { customSystem, loadGame } from './load';
import type { GameProblem } from './mistake';
import { PlayTrial } from './play/trial';
import { unreachedIn } from './unreached';

export interface GameReport {
  /** Any one of them keeps the game from being published. */
  problems: GameProblem[];
  warnings: GameProblem[];
  /** The steps and rows that no life came to. */
  unreached: GameProblem[];
  /** How many characters were played. 0 while the text has a mistake. */
  lives: number;
}

const LIVES = 500;

const tooFew = (lives: number): string =>
  `This game takes so much work that the check played ${counted(lives, 'life', 'lives')} in place of ${LIVES}, and may have missed a rare fault.`;

/** The game's presets, and each house rule alone at each end of its range. */
function settingsOf({ presets, houseRules }: WrittenGame): Preset[] {
  const changed = houseRules.flatMap((rule) => {
    const all = valuesOf(rule);
    return (rule.type === 'number' ? [...all.slice(0, 2), rule.max] : all)
      .filter((value, place, values) => value !== rule.default && values.indexOf(value) === place)
      .map((value) => ({
        id: rule.id,
        name: `${rule.name}: ${valueInWords(value)}`,
        values: { [rule.id]: value },
      }));
  });
  return [...presets, ...changed];
}

/** Only values that the text allows are kept, since the campaign's may be from an earlier text. */
const allowedBy = ({ houseRules }: System, values: HouseValues): HouseValues =>
  Object.fromEntries(
    Object.entries(values).filter(([id, value]) =>
      houseRules.some((rule) => rule.id === id && valuesOf(rule).includes(value)),
    ),
  );

/** Reads a game file and plays it. It pauses after each life, and stops playing if it is resumed with true. */
export function* checkingGame(
  text: string,
  houseRules: HouseValues = {},
): Generator<void, GameReport, boolean | void> {
  const { game, problems } = loadGame(text);
  if (!game) return { problems, warnings: [], unreached: [], lives: 0 };
  const { lineOf } = game.file.source;
  const [reached, faults] = [new Set<Path>(), new Map<number, GameProblem>()];
  let last: Path = [];
  const trial = new PlayTrial(game);
  const playtest = new Playtest(LIVES);
  const watcher = {
    worked(work: number) {
      trial.worked(work);
      playtest.spend(work);
    },
    reach: (path: Path) => void reached.add((last = path)),
    fault: (problem: GameProblem) => void faults.set(problem.line, faults.get(problem.line) ?? problem),
  };
  const own = customSystem(game, undefined, watcher);
  const system: System = {
    ...own,
    describedBy: undefined,
    presets: settingsOf(game),
    *procedure(life) {
      yield* own.procedure(life);
      yield* trial.after(own, life);
    },
  };
  yield;
  const stuck = yield* playtest.play(system, system.pack, allowedBy(system, houseRules));
  const located = (path: Path, message: string): GameProblem => ({ line: lineOf(path), path, message });
  const found = faults.size > 0 || !stuck ? [...faults.values()] : [located(last, stuck.message)];
  const warnings = [...playtest.warnings.values()].map(({ path, message }) =>
    located(pathInFile(game.file, path), message),
  );
  if (found.length === 0 && playtest.lives < LIVES)
    warnings.push(located(['chapters'], tooFew(playtest.lives)));
  return {
    problems: found.sort((a, b) => a.line - b.line),
    warnings,
    unreached:
      found.length > 0
        ? []
        : unreachedIn(game, reached)
            .map(({ path, message }) => located(path, message))
            .sort((a, b) => a.line - b.line),
    lives: playtest.lives,
  };
}

/** The same text and house rules always get the same report. */
export const checkGame = (text: string, houseRules?: HouseValues): GameReport =>
  withoutPauses(checkingGame(text, houseRules));
