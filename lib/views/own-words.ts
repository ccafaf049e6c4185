import { replayOf, type Character } from '@/lib/engine/character/character';
import { CONNECTIONS_CHAPTER } from '@/lib/engine/benefits';
import type { Aside, Passage } from '@/lib/engine/life';
import { itemsIn } from '@/lib/engine/prompts/write';
import type { Moment } from '@/lib/engine/replay';
import type { Sheet, SheetContext, SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { Connection, Texts } from '@/lib/ledger/file';
import { narrate } from '@/lib/story/narrate';
import { contactsOf, eventOf } from './events';
import { ACQUAINTANCES, isOwnWordsId } from './own-text-ids';

// Adds what players have written to a sheet and a story: lines, contacts' names, and connections. No game knows of it.

interface Told {
  sheet: Sheet;
  story: Passage[];
}

/** A moment's sentences may begin the next chapter. */
function placeOf(story: readonly Passage[], { chapter, story: [first = ''] }: Moment): number {
  const begun = story.findIndex((passage) => passage.chapter === chapter);
  return story.findIndex(({ sentences }, place) => place >= begun && sentences.includes(first));
}

function withContactsNamed(sections: SheetSection[], character: Character, texts: Texts): SheetSection[] {
  const named = contactsOf(character).filter(({ nameId }) => texts[nameId]);
  return sections.map((section) => {
    if (section.glossary) return section;
    const items = section.items.map((item) => {
      const place = section.items.filter(({ id }) => id === item.id).indexOf(item);
      const names = named.flatMap((contact) =>
        contact.item.id === item.id && contact.item.place === place ? texts[contact.nameId] : [],
      );
      return names.length > 0 ? { ...item, note: [...names, item.note].filter(Boolean).join(', ') } : item;
    });
    return { ...section, items };
  });
}

const UNNAMED = 'A crewmate';

const withWhom = ({ name }: Connection): string => `With ${name || UNNAMED.toLowerCase()}`;

/** An event of the other character's, told so that it is plain whose it is. */
function theirEvent({ name, event }: Connection): string {
  const who = name || UNNAMED;
  const [passage] = narrate([{ chapter: CONNECTIONS_CHAPTER, sentences: [event] }], {
    name: who,
    pronouns: '',
  });
  const told = passage?.sentences.join(' ') ?? '';
  return told.startsWith(who) ? told : `${who}’s story: ${event}`;
}

function connectionItem(character: Character, connection: Connection): SheetItem {
  const { id, own, event, line } = connection;
  const earned = replayOf(character).earned.find(({ entry }) => entry.connection === id);
  const benefit = earned ? ` By a house rule, it earned ${earned.benefit.label}.` : '';
  return {
    id: `connection/${id}`,
    label: withWhom(connection),
    value: line,
    note: (own ? event : theirEvent(connection)) + benefit,
  };
}

export function withOwnWords(told: Told, character: Character, context: SheetContext): Told {
  const { texts, connections = [] } = context;
  if (connections.length === 0 && !Object.keys(texts).some(isOwnWordsId)) return told;

  const story = told.story.map((passage) => ({ ...passage }));
  const lines: SheetItem[] = [];
  const unplaced = new Set(connections);
  for (const moment of replayOf(character).trail.filter(({ story }) => story.length > 0)) {
    const { id, lineId, text } = eventOf(character, moment);
    const passage = story[placeOf(story, moment)];
    const add = (aside: Aside): void =>
      void (passage && (passage.asides = [...(passage.asides ?? []), aside]));
    const line = texts[lineId];
    if (line) {
      add({ text: line });
      lines.push({ id: lineId, label: moment.chapter.title, value: line, note: text });
    }
    for (const connection of connections.filter(({ own, eventId }) => own && eventId === id)) {
      add({ lead: withWhom(connection), text: connection.line });
      unplaced.delete(connection);
    }
  }
  const asides = [...unplaced].map((connection) => ({
    lead: connection.own ? withWhom(connection) : theirEvent(connection).replace(/\.$/, ''),
    text: connection.line,
  }));
  if (asides.length > 0) story.push({ chapter: CONNECTIONS_CHAPTER, sentences: [], asides });

  const people = itemsIn(texts[ACQUAINTANCES]).map((label) => ({ id: ACQUAINTANCES, label, value: '' }));
  const added: SheetSection[] = [
    {
      title: 'Connections',
      layout: 'prose',
      items: connections.map((each) => connectionItem(character, each)),
    },
    { title: 'Acquaintances', layout: 'prose', items: people },
    { title: 'In the player’s words', layout: 'prose', items: lines },
  ];
  const sections = [
    ...withContactsNamed(told.sheet.sections, character, texts),
    ...added.filter(({ items }) => items.length > 0),
  ];
  return { sheet: { ...told.sheet, sections }, story };
}
