import type { Steps } from '@/lib/engine/prompts';
import { write, type WriteField } from '@/lib/engine/prompts/write';
import { isCells } from '@/lib/packs/tree';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { fieldsIn, formulasByName, itemsIn, name, namedIn, read, words } from '../parts';
import { ASKING, headingIn, type Verb } from './common';

const fields = {
  write: words.describe('Asks for the player’s own words, which go on the sheet. No step can read them.'),
  fields: formulasByName.describe(
    'What to write: a list of labels, or each label with a hint. The title, unless given.',
  ),
  ...ASKING,
};

const MOST_FIELDS = 20;

export const writeVerb: Verb = {
  fields,
  read(part, reading) {
    const given = fieldsIn(fields, part, '"write"');
    const heading = headingIn(given.write, given, part, reading);
    const list = given.fields ?? { value: heading.name, path: part.path };
    const labelled = isCells(list.value)
      ? namedIn(list, 'field').map((each) => ({
          label: each.name,
          hint: each.value === null ? undefined : read(words, each),
        }))
      : itemsIn(list).map((each) => ({ label: read(name, each) }));
    // The prefix keeps a game's texts apart from the name, the notes and the like.
    const asked = new Map(
      labelled.map((each): [string, WriteField] => {
        const id = `about-${idOf(each.label)}`;
        return [id, { ...each, id, size: 'paragraph' }];
      }),
    );
    for (const [id, field] of asked) reading.writings.set(id, field);
    if (reading.writings.size > MOST_FIELDS)
      throw new Mistake(`A game asks for at most ${MOST_FIELDS} texts.`, part.path);
    return {
      *run(run): Steps {
        yield* write({
          title: heading.title(run),
          help: heading.help(run),
          step: run.ask(heading.id),
          fields: [...asked.values()],
        });
      },
    };
  },
};
