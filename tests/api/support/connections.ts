import { Playing } from './play';

export const CONNECTING = { policy: { openTable: true }, houseRules: { connections: true } };

/** A character that has done nothing, of the scene's other player. */
export const partnerIn = ({ other, campaignId }) => Playing.start(other, campaignId);

export const eventsOf = async ({ player, characterId }) =>
  (await player.api.character.events({ characterId })).events;

/** The input of `connection.offer`. By default the event is the life's first. */
export const offerInput = async (from, to, event) => ({
  characterId: from.characterId,
  to: to.characterId,
  eventId: (event ?? (await eventsOf(from))[0]).id,
  line: 'We met in the rain.',
});

/** The input that names a connection, for one of its sides. */
export const sideOf = ({ characterId }, connectionId) => ({ characterId, connectionId });

/** Resolves to the offer's id. */
export async function offer(from, to, event) {
  const { character } = await from.player.api.connection.offer(await offerInput(from, to, event));
  return character.connections.all.findLast(({ state }) => state === 'offered').id;
}

export async function connect(from, to, event) {
  const id = await offer(from, to, event);
  await to.player.api.connection.accept(sideOf(to, id));
  return id;
}

export async function benefitInput(character, connectionId) {
  const { view } = await character.reload();
  return { ...sideOf(character, connectionId), id: view.connections.benefits.offers[0].id };
}

export async function takeBenefit(character, connectionId) {
  const input = await benefitInput(character, connectionId);
  character.view = (await character.player.api.connection.takeBenefit(input)).character;
}
