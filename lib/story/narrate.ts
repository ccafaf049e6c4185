import type { Passage } from '@/lib/engine/life';
import { capitalised } from '@/lib/words';
import { passageText } from './asides';
import { deedOf, inPlural, joined, tidied, type Deed } from './deeds';
import { nounsFor, type Person } from './person';

/** Chapters of one era make one passage, under the era's name. */
function byEra(story: readonly Passage[]): Passage[] {
  const passages: Passage[] = [];
  for (const passage of story) {
    const { chapter, caption, sentences } = passage;
    const last = passages.at(-1);
    if (chapter.era && last?.chapter.era === chapter.era) {
      last.sentences = [...last.sentences, ...sentences];
      if (passage.asides) last.asides = [...(last.asides ?? []), ...passage.asides];
      last.caption ??= caption;
    } else passages.push({ ...passage, chapter: { ...chapter, title: chapter.era ?? chapter.title } });
  }
  return passages;
}

/** What a life has told so far, and how often it has said that something came again. */
interface Earlier {
  told: Set<string>;
  repeats: number;
}

/** A string is a sentence that has a subject of its own. */
function paired({ caption, sentences }: Passage, earlier: Earlier): (Deed | string)[] {
  const parts: (Deed | string)[] = [];
  for (const told of sentences.filter((text) => text.trim()).map(tidied)) {
    const [last, deed] = [parts.at(-1), deedOf(told)];
    if (earlier.told.has(told) && deed?.tense === 'past' && !deed.afterAdverb)
      deed.lead ||= earlier.repeats++ % 2 ? 'As before, ' : 'Once again, ';
    earlier.told.add(told);
    const inOrder = !!caption && parts.length % 3 === 0;
    const pair = deed && typeof last === 'object' && joined(last, deed, inOrder);
    if (pair) parts[parts.length - 1] = pair;
    else parts.push(deed ?? told);
  }
  return parts;
}

const LINKS = ['Along the way, ', 'Around then, ', 'In time, ', 'Later, '];

/**
 * Turns what a procedure told into a biography. Each deed gets a subject that its verbs agree with, short ones are
 * joined, and where it can be helped no two sentences in a row open alike.
 */
export function narrate(story: readonly Passage[], person: Person): Passage[] {
  const { full, short, pronoun } = nounsFor(person);
  const earlier: Earlier = { told: new Set(), repeats: 0 };
  let [introduced, links] = [false, 0];

  return byEra(story).map((passage) => {
    let [named, opening] = [false, ''];
    const sentences = paired(passage, earlier).map((part) => {
      if (typeof part === 'string') {
        opening = '';
        return part;
      }
      let noun = introduced ? (named ? pronoun : short) : full;
      let { lead } = part;
      if (!lead && opening === noun.word) {
        // A caption marks a span of years, in which one thing follows another.
        if (passage.caption && part.tense === 'past' && !part.afterAdverb)
          lead = LINKS[links++ % LINKS.length]!;
        else noun = short;
      }
      [introduced, named, opening] = [true, true, lead || noun.word];
      // A name is written as its player wrote it.
      const subject = lead || (noun !== pronoun && person.name.trim()) ? noun.word : capitalised(noun.word);
      return `${lead}${subject} ${noun.plural ? inPlural(part.predicate) : part.predicate}`;
    });
    return { ...passage, sentences };
  });
}

/** A narrated story as text to paste, with a blank line between its passages. */
export const storyText = (story: readonly Passage[]): string =>
  story.flatMap((passage) => passageText(passage) || []).join('\n\n');
