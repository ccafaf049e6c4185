import type { Chapter } from '@/lib/engine/life';
import { conditionIn, textIn } from './formula';
import { idOf } from './ids';
import { fieldsIn, name, needed, words, type Given, type Part } from './parts';
import type { Reading } from './reading';
import type { Run, Step } from './run';
import { WHEN } from './steps/common';
import { isRepeated, ROUNDS, roundsIn } from './steps/flow';

export const CHAPTER = {
  ...ROUNDS,
  ...WHEN,
  era: words.describe('Chapters in a row that share an era are told as one passage, under this title.'),
  rule: name.describe('The book’s own number for it.'),
  id: name.describe('What the ledger calls it, if not its title.'),
};

export interface GameChapter {
  chapter: Chapter;
  step: Step;
}

/** A chapter that is repeated has its round's number after its title: "Term 2". */
export function readChapter(part: Part & { name: string }, place: number, reading: Reading): GameChapter {
  const given: Given<typeof CHAPTER> = Array.isArray(part.value)
    ? { steps: part }
    : fieldsIn(CHAPTER, part, 'A chapter');
  const chapter = {
    id: idOf(given.id?.value ?? part.name),
    title: part.name,
    rule: given.rule?.value ?? `Step ${place + 1}`,
  };
  const [era, when] = [
    given.era && textIn(given.era, reading),
    given.when && conditionIn(given.when, reading),
  ];
  reading.titles.set(chapter.id, chapter.title);
  function begin(run: Run, round?: number): void {
    const { life } = run;
    const begun = {
      ...chapter,
      ...(round && { title: `${chapter.title} ${round}` }),
      ...(era && { era: era(run) }),
    };
    // The first chapter is begun before any step, so that traits can be given their starts.
    if (life.story.length === 1 && life.steps === 0 && life.story[0]?.sentences.length === 0)
      life.story.pop();
    life.begin(begun);
  }
  const repeated = isRepeated(given);
  const body = repeated
    ? roundsIn(chapter.id, given, part, reading, begin)
    : reading.steps(needed(given.steps, part, 'Give its "steps".'));
  return {
    chapter,
    step: {
      run(run) {
        if (when && !when(run)) return undefined;
        if (!repeated) begin(run);
        return body.run(run);
      },
    },
  };
}
