import { GAME_LIMITS } from '@/lib/limits';
import { isReserved } from '../names';
import { anything, fieldsIn, holding, name, namedIn, type Given, type Part } from '../parts';
import type { Reading } from '../reading';
import { CHANGE, readChange, type GameChange } from './changes';
import { readGear, type GameGear } from './gear';
import { PLAY_ROLL, readRoll, type GameRoll } from './rolls';
import { inPlay, naming } from './setting';
import { STATE, TRACK, readState, readTracks, type GameState, type GameTrack } from './tracks';

export const PLAY = {
  money: name.describe('The trait whose number is spent, earned and shared in play.'),
  gear: anything.describe('The list trait, or several, whose rows are dropped, found and shared in play.'),
  shop: name.describe('The title of a shop step, which stays open in play.'),
  tracks: holding({ named: { fields: TRACK } }).describe(
    'What wounds and the like wear down: a list of traits and scores, or each track under its name.',
  ),
  states: holding({ named: { fields: STATE } }).describe(
    'Such as Unconscious: each under its name, with what must be true for it.',
  ),
  changes: holding({ named: { fields: CHANGE } }).describe(
    'Buttons that lower or raise tracks, each under its title.',
  ),
  rolls: holding({ named: { fields: PLAY_ROLL } }).describe(
    'What a finished character can roll, each under its title.',
  ),
};

/** What a game file says of life after approval, apart from its awards. */
export interface GamePlay {
  gear: GameGear;
  tracks: GameTrack[];
  states: GameState[];
  changes: GameChange[];
  rolls: GameRoll[];
}

/** Once the steps have been read, since it may name a shop. */
export function readPlay(part: Part | undefined, game: Reading): GamePlay {
  const { mistakes } = game;
  const given: Given<typeof PLAY> =
    (part && mistakes.attempt(part.path, () => fieldsIn(PLAY, part, '"play"'))) ?? {};
  const tracks = readTracks(given.tracks, inPlay(game));
  let reading = tracks.reduce((so, { row }) => naming(so, row, row), inPlay(game));
  const each = <Result>(
    section: Part | undefined,
    what: string,
    read: (part: Part & { name: string }, reading: Reading, tracks: GameTrack[]) => Result,
  ): Result[] =>
    (mistakes.attempt([], () => namedIn(section, what, GAME_LIMITS.inPlay)) ?? []).flatMap(
      (one) => mistakes.attempt(one.path, () => read(one, reading, tracks)) ?? [],
    );
  return {
    gear: mistakes.attempt([], () => readGear(given, game)) ?? { lists: [] },
    tracks,
    states: each(given.states, 'state', (part) => {
      const { state, trait } = readState(part, reading);
      if (!isReserved(part.name) && !reading.names.find(part.name)) reading = naming(reading, part, trait);
      return state;
    }),
    changes: each(given.changes, 'change', readChange),
    rolls: each(given.rolls, 'roll', readRoll),
  };
}
