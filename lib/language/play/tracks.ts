import type { State, Track } from '@/lib/engine/play/track';
import { GAME_LIMITS } from '@/lib/limits';
import { isCells } from '@/lib/packs/tree';
import { counted, quoted } from '@/lib/words';
import { conditionIn, numberIn, textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Formula, type GameTrait } from '../model';
import {
  among,
  anything,
  fieldsIn,
  itemsIn,
  name,
  namedIn,
  needed,
  read,
  words,
  type Given,
  type Part,
} from '../parts';
import type { Reading } from '../reading';
import { numberOf, scoreOf, valueOf, wholeOf } from '../values';
import { naming } from './setting';

export const TRACK = {
  max: anything.describe('The most that it can be. For a trait or a score, its number on the sheet.'),
  min: anything.describe('The least that it can be. 0, unless given.'),
  start: anything.describe('What it is before play changes it, if not its best.'),
  better: among('higher', 'lower').describe('With "lower" it builds up from its min, as stress does.'),
};

export const STATE = {
  when: anything.describe('The character is in this state while this is true.'),
  about: words.describe('What it means, and how it ends.'),
};

export interface GameTrack {
  /** Of its running total. */
  id: string;
  /** What its name means in play: a score, whose `valueId` holds its present value. */
  row: Row;
  track: Formula<Track>;
}

export type GameState = Formula<State[]>;

/** A trait that only play has. */
const unlisted = (id: string, { name, path }: Pick<GameTrait, 'name' | 'path'>): GameTrait => ({
  kind: 'trait',
  id,
  name,
  path,
  holds: 'number',
  tables: [],
  rows: [],
  byId: new Map(),
  hidden: true,
  once: false,
});

/** The score that a name stands for in play, and its number on the sheet if it has one. */
function scoreFor({ name, path }: Part & { name: string }, reading: Reading): [Row, Formula<number>?] {
  const meaning = reading.names.find(name);
  if (meaning?.kind === 'row' && meaning.valueId) return [meaning, (scope) => scoreOf(meaning, scope)];
  const row = new Row(idOf(name), name, { name }, path);
  if (meaning?.kind !== 'trait') {
    const trait = unlisted(`track/${row.id}`, { name, path });
    return [Object.assign(row, { trait, valueId: trait.id })];
  }
  if (meaning.holds !== 'number' && meaning.holds !== 'formula')
    throw new Mistake(`${meaning.name} is not one number, so it cannot be a track.`);
  Object.assign(row, { trait: meaning, valueId: meaning.id });
  return [row, (scope) => numberOf(valueOf(meaning, scope), scope)];
}

function readTrack(part: Part & { name: string }, reading: Reading): GameTrack {
  const given: Given<typeof TRACK> = isCells(part.value)
    ? fieldsIn(TRACK, part, 'A track')
    : { ...(part.value !== null && { max: part }) };
  const [row, own] = scoreFor(part, reading);
  naming(reading, part);
  const [max = own, min, start = own] = [given.max, given.min, given.start].map(
    (each) => each && numberIn(each, reading),
  );
  if (!max) throw new Mistake(`No trait or score is called ${quoted(part.name)}, so give it a "max".`);
  const [id, builds] = [`track/${row.id}`, given.better?.value === 'lower'];
  return {
    id,
    row,
    track(scope) {
      scope.at = part.path;
      const least = wholeOf(min?.(scope) ?? Math.min(0, own?.(scope) ?? 0));
      const most = Math.max(least, wholeOf(max(scope)));
      const first = Math.min(most, Math.max(least, wholeOf(start?.(scope) ?? (builds ? least : most))));
      return { id, name: row.name, start: first, min: least, max: most, worst: builds ? 'max' : 'min' };
    },
  };
}

/** A trait with a score for each row gives a track for each. */
export function readTracks(part: Part | undefined, reading: Reading): GameTrack[] {
  const { mistakes, names } = reading;
  if (!part) return [];
  const parts = mistakes.attempt(part.path, () => {
    const written = isCells(part.value)
      ? namedIn(part, 'track')
      : itemsIn(part).map((item) => ({ ...item, name: read(name, item), value: null }));
    const all = written.flatMap((each) => {
      const trait = names.find(each.name);
      return trait?.kind === 'trait' && trait.holds === 'each'
        ? trait.rows.map(({ name }) => ({ ...each, name }))
        : each;
    });
    if (all.length > GAME_LIMITS.inPlay)
      throw new Mistake(`There can be at most ${counted(GAME_LIMITS.inPlay, 'track')}.`);
    return all;
  });
  const tracks: GameTrack[] = [];
  for (const each of parts ?? [])
    mistakes.attempt(each.path, () => {
      const track = readTrack(each, reading);
      if (tracks.some(({ id, row }) => id === track.id || row.valueId === track.row.valueId))
        throw new Mistake(`${each.name} is a track already.`);
      tracks.push(track);
    });
  return tracks;
}

/** `trait` is what its name means in a formula. */
export function readState(
  part: Part & { name: string },
  reading: Reading,
): { state: GameState; trait: GameTrait } {
  const given: Given<typeof STATE> = isCells(part.value)
    ? fieldsIn(STATE, part, 'A state')
    : { ...(part.value !== null && { when: part }) };
  const when = conditionIn(needed(given.when, part, 'Say "when" a character is in this state.'), reading);
  const about = given.about && textIn(given.about, reading);
  return {
    state: (scope) => (when(scope) ? [{ name: part.name, note: about?.(scope), tone: 'bad' }] : []),
    trait: { ...unlisted(`state/${idOf(part.name)}`, part), holds: 'formula', formula: when },
  };
}
