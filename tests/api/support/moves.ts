import { newNonce } from './play';

/** The input of `play.make` for a person's next move. It opens their ledger if need be. */
export async function moveInput({ api }, campaignId, move, choices = {}, more = {}) {
  const { moves, commitment } = await api.play.open({ campaignId });
  return { campaignId, move, choices, moves, commitment, nonce: newNonce(), ...more };
}

export const makeMove = async (person, ...given) =>
  (await person.api.play.make(await moveInput(person, ...given))).play;
