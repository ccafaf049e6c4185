import { newNonce } from './play';

/** The input of `condition.change`, for a character or, without a `characterId`, for the party. */
export const changeInput = ({ campaignId, characterId }, move, choices = {}, name) => ({
  campaignId,
  actorId: characterId,
  move,
  choices,
  name,
  order: newNonce(),
});

/** Makes a quick change, and gives its line of the log. */
export const change = async ({ api }, ...given) => (await api.condition.change(changeInput(...given))).line;

/** The present value of each of a character's tracks, by name. */
export const tracksOf = async ({ api }, { characterId }) =>
  Object.fromEntries(
    (await api.condition.get({ characterId })).tracks.map(({ name, value }) => [name, value]),
  );
