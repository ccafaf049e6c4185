import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { isEventGone } from '@/lib/engine/character/events';
import { pick } from '@/lib/engine/prompts/pick';
import { roll } from '@/lib/engine/prompts/roll';
import { pin } from '@/lib/engine/system';
import { findSystem, SYSTEMS } from '@/lib/systems';
import { checkEditedTexts } from '@/lib/views/character';
import { contactsOf, eventsOf } from '@/lib/views/events';
import { sheetViewOf } from '@/lib/views/sheet';
import { finish } from '../engine/support/random-play';
import { Table } from '../engine/support/table';
import { toy } from '../engine/support/toy';

/** A road, and then a roll that means something else on each road. At home there is no roll. */
function* procedure(life) {
  life.begin(toy.chapters[0]);
  const options = ['sea', 'sky', 'home'].map((id) => ({ id, label: id }));
  const road = yield* pick({ step: 'road', title: 'Road', options });
  if (road === 'home') return;
  const face = yield* roll({ step: 'meeting', title: 'Meeting', dice: [6], rows: [] });
  life.append('friends', road);
  life.tell(`Met ${face} friends by ${road}.`);
}

const sheet = ({ friends = [] }) => ({
  headline: '',
  sections: [{ title: 'Friends', layout: 'tags', items: friends.map((label) => ({ id: 'friends', label })) }],
});

const sectionOf = (view, title) => view.sheet.sections.find((section) => section.title === title);
const viewWith = ({ character }, texts, connections) =>
  sheetViewOf(character, { texts, play: {}, connections });

describe('words about an event', () => {
  function written() {
    const table = new Table(pin({ ...toy, procedure, sheet, contacts: 'friends' }))
      .answer('road', 'sea')
      .roll(3);
    const [{ id, lineId }] = eventsOf(table.character);
    const texts = { [lineId]: 'It rained.', [contactsOf(table.character)[0].nameId]: 'Ila' };
    const shown = () => JSON.stringify(viewWith(table, texts)).match(/It rained|Ila/g) ?? [];
    return { table, id, texts, shown };
  }

  it('are in the story and on the sheet', () => {
    const { table, texts } = written();
    const view = viewWith(table, texts);
    expect(view.story).toMatchObject([{ asides: [{ text: 'It rained.' }] }]);
    expect(sectionOf(view, 'Friends').items).toEqual([{ id: 'friends', label: 'sea', note: 'Ila' }]);
    expect(sectionOf(view, 'In the player’s words').items).toMatchObject([
      { value: 'It rained.', note: 'Met 3 friends by sea.' },
    ]);
    expect(table.now.life.story[0].asides).toBeUndefined();
  });

  it('do not pass to a reroll, even one that shows the same face', () => {
    const { table, id, texts, shown } = written();
    table.reject('meeting').roll(3);
    expect([shown(), isEventGone(table.character, id)]).toEqual([[], true]);
    expect(() => checkEditedTexts(table.character, texts, texts)).toThrow('not part of this life');
    checkEditedTexts(table.character, { [`line/${id}`]: '' }, texts);
    expect(() => checkEditedTexts(table.character, { 'line/999': '' }, texts)).toThrow(
      'not part of this life',
    );
  });

  it('wait with a kept roll, leave it when it means something else, and return when it means the same', () => {
    const { table, id, shown } = written();
    table.on('reopen', 'road');
    expect([shown(), isEventGone(table.character, id)]).toEqual([[], false]);
    table.answer('road', 'sky');
    expect(eventsOf(table.character)).toMatchObject([{ text: 'Met 3 friends by sky.' }]);
    expect([shown(), isEventGone(table.character, id)]).toEqual([[], true]);
    table.on('reopen', 'road').answer('road', 'sea');
    expect(new Set(shown())).toEqual(new Set(['It rained', 'Ila']));
  });

  it('go with a roll that the life passes by', () => {
    const { table, id } = written();
    expect(isEventGone(table.on('reopen', 'road').answer('road', 'home').character, id)).toBe(true);
  });

  it('are one line of at most 280 characters', () => {
    const { table, id } = written();
    const write = (line) => () => checkEditedTexts(table.character, { [`line/${id}`]: line });
    expect(write('x'.repeat(280))).not.toThrow();
    expect(write('x'.repeat(281))).toThrow('A line is at most 280 characters.');
    expect(write('a\nb')).toThrow('line breaks');
  });
});

it('tells whose event a connection is from, on the side that was offered the part', () => {
  const table = new Table(pin({ ...toy, procedure, sheet }));
  const shared = { id: 'c', own: false, eventId: '2', event: 'Was shipwrecked.', line: 'You found me.' };
  const leadFor = (name) => viewWith(table, {}, [{ ...shared, name }]).story[0].asides[0].lead;
  expect(['Vex', ''].map(leadFor)).toEqual(['Vex was shipwrecked', 'A crewmate was shipwrecked']);
});

it.each(SYSTEMS)('every event of a $name life can take a line, which is told once', (system) => {
  const table = finish(new Table(pin(system)));
  const events = eventsOf(table.character);
  expect(events.length).toBeGreaterThanOrEqual(system.describedBy ? 2 : 4);
  const view = viewWith(table, Object.fromEntries(events.map(({ id, lineId }) => [lineId, `About ${id}`])));
  expect(view.story.flatMap(({ asides = [] }) => asides.map(({ text }) => text))).toEqual(
    events.map(({ id }) => `About ${id}`),
  );
});

it.each(['hardnova', 'novarion'])('each contact on a %s sheet can be named', (id) => {
  const system = findSystem(id);
  let table;
  for (
    let seed = 0;
    seed < 400 && !sectionOf(table ? viewWith(table, {}) : { sheet: sheet({}) }, 'Contacts')?.items.length;
    seed++
  )
    table = finish(
      new Table(pin(system, id === 'hardnova' ? { events: 'required' } : {})),
      seedrandom(`${seed}`),
    );
  const names = Object.fromEntries(contactsOf(table.character).map(({ nameId }) => [nameId, 'Ila Voss']));
  const { items } = sectionOf(viewWith(table, names), 'Contacts');
  expect(items.length).toBeGreaterThan(0);
  for (const { note } of items) expect(note).toContain('Ila Voss');
});
