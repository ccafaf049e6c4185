import { replayOf, type Character } from '@/lib/engine/character/character';
import { eventId } from '@/lib/engine/character/events';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { Moment } from '@/lib/engine/replay';
import type { Texts } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { ACQUAINTANCES, isOwnWordsId } from './own-text-ids';

// What a player's own words can be attached to. Their texts are named after the event, and so go when it does.

/** Something that the life story tells. */
export interface LifeEvent {
  id: string;
  /** The title of its chapter. */
  chapter: string;
  text: string;
  /** The id of the text that holds the player's line about it. */
  lineId: string;
}

/** Someone whom the rules have given the character. */
export interface Contact {
  /** The id of the text that holds their name. */
  nameId: string;
  /** "Contact: Law". */
  label: string;
  /** How they were met. */
  event: string;
  /** The id of their item on the sheet, and its place among the items with that id. */
  item: { id: string; place: number };
}

export interface EventsView {
  events: LifeEvent[];
  contacts: Contact[];
}

export function eventOf(character: Character, moment: Moment): LifeEvent {
  const id = eventId(character, moment);
  return { id, chapter: moment.chapter.title, text: moment.story.join(' '), lineId: `line/${id}` };
}

export const eventsOf = (character: Character): LifeEvent[] =>
  replayOf(character).trail.flatMap((moment) => (moment.story.length > 0 ? eventOf(character, moment) : []));

export function contactsOf(character: Character): Contact[] {
  const { system, rules } = character.standing.game;
  const trait = system.contacts;
  if (!trait) return [];
  return replayOf(character).trail.flatMap((moment) => {
    const gains = moment.changes.filter(({ id }) => id.split('.')[0] === trait);
    // A list gains a row's id, and a count goes up.
    const whats = gains.map(({ id, to }) => (typeof to === 'object' ? to.at(-1) : id.split('.')[1]));
    return gains.map((change, index) => {
      const repeats = whats.slice(0, index).filter((what) => what === whats[index]).length;
      return {
        nameId: `contact/${eventId(character, moment)}/${whats[index]}${repeats > 0 ? `/${repeats}` : ''}`,
        label: system.effect(change, rules.pack.tables) ?? 'Contact',
        event: moment.story.join(' ') || moment.chapter.title,
        item: { id: change.id, place: typeof change.to === 'object' ? change.to.length - 1 : 0 },
      };
    });
  });
}

export const eventsViewOf = (character: Character): EventsView => ({
  events: eventsOf(character),
  contacts: contactsOf(character),
});

/** The player's own texts that can be written. Those among `stored` whose event has gone can only be emptied. */
export function ownFields(character: Character, stored: Texts, wanted: Texts): WriteField[] {
  const { events, contacts } = eventsViewOf(character);
  const emptied = Object.keys(stored).filter((id) => isOwnWordsId(id) && wanted[id] === '');
  return [
    ...[...events.map(({ lineId }) => lineId), ...emptied].map((id): WriteField => ({
      id,
      label: 'A line',
      size: 'line',
      most: LIMITS.line,
    })),
    ...contacts.map(({ nameId }): WriteField => ({ id: nameId, label: 'A contact’s name', size: 'line' })),
    { id: ACQUAINTANCES, label: 'The list of people', size: 'list', most: LIMITS.acquaintances },
  ];
}
