import { describe, expect, it } from 'vitest';
import { narrate, storyText } from '@/lib/story/narrate';
import { orYou } from '@/lib/story/person';
import { cited, spelled, withArticle } from '@/lib/words';

const MIRA = { name: 'Mira Kalenko', pronouns: 'she/her' };
const YOU = orYou({ name: ' ', pronouns: 'she/her' });

const passage = (sentences, more = {}) => ({ chapter: { id: 'c', title: 'Chapter' }, sentences, ...more });
const told = (person, ...sentences) => storyText(narrate([passage(sentences)], person));

describe('a row’s words, as a GM may type them', () => {
  it.each([
    ['Held a bridge.', 'Mira Kalenko held a bridge.'],
    ['  smuggled relics past the fleet', 'Mira Kalenko smuggled relics past the fleet.'],
    ['Never forgot a name.', 'Mira Kalenko never forgot a name.'],
    ['At 18, joined the fleet.', 'At 18, Mira Kalenko joined the fleet.'],
    ['Wounded in action', 'Mira Kalenko was wounded in action.'],
    ['Severely injured.', 'Mira Kalenko was severely injured.'],
    ['Swindled by a partner.', 'Mira Kalenko was swindled by a partner.'],
    ['Wounded an admiral.', 'Mira Kalenko wounded an admiral.'],
    ['Left for dead.', 'Mira Kalenko was left for dead.'],
    ['Owes a favour to “the Duke.”', 'Mira Kalenko owes a favour to “the Duke.”'],
  ])('%s gains a subject', (text, expected) => expect(told(MIRA, text)).toBe(expected));

  it.each([
    'The cargo hatched.',
    'Armed men took the ship.',
    'Lives were lost.',
    'Forced landing.',
    'Hatred kept the crew warm.',
    'Family troubles.',
    'You are sent to the front.',
    'Lost your way.',
    'In the end, nobody came.',
    'A perdu son vaisseau.',
    '船を失った。',
  ])('%s is left alone', (text) => expect(told(MIRA, text)).toBe(text));

  it('says nothing for a row with no words', () => expect(told(MIRA, '', ' ')).toBe(''));
});

describe('the subject', () => {
  const second = (person) => narrate([passage(['Rowed, badly.', 'Was shot.'])], person)[0].sentences;

  it.each([
    ['she/her', 'She was shot.'],
    ['He / they', 'He was shot.'],
    ['him/his', 'He was shot.'],
    ['it', 'It was shot.'],
    ['xe/xem', 'Xe was shot.'],
    ['they/she', 'They were shot.'],
    ['', 'They were shot.'],
    ['any/all', 'They were shot.'],
    ['ask me', 'They were shot.'],
    ['<b>', 'They were shot.'],
  ])('follows the pronouns "%s"', (pronouns, expected) => {
    expect(second({ name: 'Kit', pronouns })).toEqual(['Kit rowed, badly.', expected]);
  });

  it('is the reader, or a recruit, until there is a name', () => {
    expect(second(YOU)).toEqual(['You rowed, badly.', 'You were shot.']);
    expect(second({ name: '', pronouns: '' })).toEqual(['This recruit rowed, badly.', 'They were shot.']);
  });

  it.each([
    ['Mira Kalenko', 'Mira'],
    ['Captain Vex', 'Captain Vex'],
    ['The Hammer', 'The Hammer'],
    ['Relay 7', 'Relay 7'],
    ['e. e. $& <i>', 'e. e. $& <i>'],
  ])('%s is written as typed, and later as %s', (name, later) => {
    const story = narrate([passage(['Rowed.']), passage(['Swam.'])], { name, pronouns: '' });
    expect(storyText(story)).toBe(`${name} rowed.\n\n${later} swam.`);
  });

  it.each([
    ['Called off an attack, and was right.', 'You called off an attack, and were right.'],
    ['Buried some, and remembers where.', 'You buried some, and remember where.'],
    ['Still finishes a friend’s sentences.', 'You still finish a friend’s sentences.'],
    ['Has hopes and fears.', 'You have hopes and fears.'],
    ['Met a knight who lied and was hanged.', 'You met a knight who lied and was hanged.'],
    ['Took a round that is still there.', 'You took a round that is still there.'],
  ])('has its own verbs agree, and no others: %s', (text, expected) =>
    expect(told(YOU, text)).toBe(expected),
  );
});

it('joins short deeds, and opens no two sentences in a row alike', () => {
  const sentences = ['Rose to Chief.', 'Took a prize.', 'Dug, and dug again.', 'Ran, and hid.', 'Sang.'];
  expect(storyText(narrate([passage(sentences, { caption: 'Fleet' })], MIRA))).toBe(
    'Mira Kalenko rose to Chief and took a prize. She dug, and dug again. Along the way, she ran, and hid. She sang.',
  );
});

it('says so when the dice bring the same deed twice', () => {
  const story = narrate([passage(['Held a bridge.']), passage(['Held a bridge.'])], MIRA);
  expect(storyText(story)).toBe('Mira Kalenko held a bridge.\n\nOnce again, Mira held a bridge.');
});

it('keeps a player’s own words as they wrote them, through an era’s joining', () => {
  const early = (text) => passage([], { chapter: { title: text, era: 'Youth' }, asides: [{ text }] });
  expect(storyText(narrate([early('was sorry'), early('Ran.')], YOU))).toMatch(/^“was sorry”\s+“Ran\.”$/);
});

it('tells the chapters of an era as one passage, and leaves the life as it was', () => {
  const early = (id, text) => passage([text], { chapter: { id, title: id, era: 'Early years' } });
  const story = [early('home', 'Grew up on Io.'), early('hobby', 'Took to chess.'), passage(['Left.'])];
  const before = structuredClone(story);
  expect(narrate(story, MIRA).map(({ chapter, sentences }) => [chapter.title, ...sentences])).toEqual([
    ['Early years', 'Mira Kalenko grew up on Io and took to chess.'],
    ['Chapter', 'Mira left.'],
  ]);
  expect(story).toEqual(before);
});

it.each([
  'an Ensign',
  'an heir',
  'an X-an',
  'an Ul-Marian',
  'an unarmed guard',
  'an FTL pilot',
  'a union boss',
  'a USU official',
  'a VI',
  'a Kt’Sorii',
  'a one-eyed cook',
])('chooses the article of %s by its sound', (words) => {
  expect(withArticle(words.replace(/^an? /, ''))).toBe(words);
});

it('spells small numbers, and quotes a title that is a question', () => {
  expect([1, 12, 16].map((count) => spelled(count, 'year'))).toEqual([
    'one year',
    'twelve years',
    '16 years',
  ]);
  expect(['Hobby', 'Dice or array?'].map(cited)).toEqual(['Hobby', '“Dice or array?”']);
});
