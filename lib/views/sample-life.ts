import seedrandom from 'seedrandom';
import { artOf, type Art } from '@/lib/engine/art';
import { replayOf } from '@/lib/engine/character/character';
import { diedInService } from '@/lib/engine/character/death';
import type { Provenance } from '@/lib/engine/pack';
import type { Tone } from '@/lib/engine/prompts/roll';
import type { Moment } from '@/lib/engine/replay';
import { pin, type System } from '@/lib/engine/system';
import { storyToneOf } from '@/lib/engine/tone';
import { autoplay } from '@/lib/lab/autoplay';
import { namer } from '@/lib/story/names';
import { isDiceEntry } from '@/lib/ledger/entries';
import { memo } from '@/lib/memo';
import { sheetViewOf } from './sheet';

/** A roll or a choice that added to the story. */
export interface Beat {
  chapter: string;
  story: string;
  tone: Tone;
  /** None for a choice. */
  dice: { sides: number; face?: number }[];
}

/** A whole life by the automatic player, to show a visitor what a game is like. */
export interface SampleLife {
  system: Pick<System, 'id' | 'name' | 'baseGame' | 'hue'> & { art: Art };
  /** `autoplay` gives the same life again from this. */
  seed: string;
  name: string;
  headline: string;
  beats: Beat[];
  dead?: true;
  caveats: Provenance[];
}

const SEEDS = ['1', '2', '3', '4', '5', '6', '7', '8'];
const STAMP = { at: '2000-01-01T00:00:00.000Z', by: 'cli' };

function beatOf({ chapter, story, entry, prompt }: Moment): Beat {
  return {
    chapter: chapter.title,
    story: story.join(' '),
    tone: storyToneOf({ entry, prompt, story }),
    dice: isDiceEntry(entry) ? entry.dice.map((sides, index) => ({ sides, face: entry.faces[index] })) : [],
  };
}

function live(system: System, seed: string): SampleLife {
  const { id, name, baseGame, hue } = system;
  const character = autoplay(pin(system), seed, STAMP);
  const told = replayOf(character).trail.filter(({ story }) => story.length > 0);
  const { sheet, caveats } = sheetViewOf(character);
  return {
    system: { id, name, baseGame, hue, art: artOf(system) },
    seed,
    name: namer(seedrandom(`${id} ${seed}`))(),
    headline: sheet.headline,
    beats: told.map(beatOf),
    ...(diedInService(character) && { dead: true }),
    caveats: caveats.map(({ title, source }) => ({ title, source })),
  };
}

/** A life is worth watching if it is lived to the end, has both ups and downs, starts with an up, and does not go on or repeat itself. */
function interest({ beats, dead }: SampleLife): number {
  const repeats = beats.length - new Set(beats.map(({ story }) => story)).size;
  const rises = beats.find(({ tone }) => tone !== 'plain')?.tone === 'triumph';
  const tones = new Set(beats.map(({ tone }) => tone)).size;
  return (dead ? -1_000 : 0) + (rises ? 50 : 0) + 100 * tones - 3 * repeats - beats.length;
}

/** The best of a few lives in the system. */
export const sampleLife = memo((system: System): SampleLife =>
  SEEDS.map((seed) => live(system, seed)).reduce((best, life) =>
    interest(life) > interest(best) ? life : best,
  ),
);
