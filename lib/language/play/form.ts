import type { Field } from '@/lib/engine/play/fields';
import type { Choices } from '@/lib/ledger/play-entries';
import { quoted } from '@/lib/words';
import { conditionIn, textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import type { Formula, Row, Scope } from '../model';
import { anything, holding, namedIn, words, type Given } from '../parts';
import type { Reading } from '../reading';
import { QUESTION, questionIn, type Put } from './questions';
import { naming } from './setting';

/** The fields that a roll and a change share. */
export const ASKS = {
  ask: holding({ named: { fields: QUESTION } }).describe(
    'What the player is asked first. Each answer goes by its question’s name.',
  ),
  needs: anything.describe('What must be true, with those answers.'),
  why: words.describe('What the player is told if it is not.'),
  help: words.describe('A sentence or two for the player.'),
};

const MOST_QUESTIONS = 8;

/** The questions of a roll or a change, as they stand for one character. */
export class Form {
  constructor(
    private readonly puts: readonly Put[],
    private readonly scope: Scope,
  ) {}

  /** The rows that the first question offers. */
  get rows(): readonly Row[] {
    return this.puts[0]?.rows ?? [];
  }

  /** Those of every question. */
  get offered(): readonly Row[] {
    return this.puts.flatMap(({ rows }) => rows);
  }

  /** The usual answers, or those that go with one of `rows`. They are left in the scope. */
  usual(first?: Row): Choices {
    const choices: Choices = {};
    for (const [place, { field, usual, meaning }] of this.puts.entries()) {
      this.scope.spend(1);
      const choice = (choices[field.id] = first && place === 0 ? first.id : usual());
      this.scope.names.set(field.id, meaning(choice));
    }
    return choices;
  }

  fields(): Field[] {
    const usual = this.usual();
    return this.puts.map(({ field }, place) => {
      if (field.kind === 'number') return { ...field, initial: Number(usual[field.id]) };
      const others = (row: Row): Choices =>
        Object.fromEntries(Object.entries(this.usual(row)).filter(([id]) => id !== field.id));
      const suggests =
        place === 0 ? Object.fromEntries(this.rows.map((row) => [row.id, others(row)])) : undefined;
      return { ...field, initial: String(usual[field.id]), suggests } as Field;
    });
  }

  /** Why it cannot be filled in, if it cannot. */
  get closed(): string | undefined {
    const empty = this.puts.find(({ field }) => field.kind === 'one' && field.options.length === 0);
    return empty && `There is nothing to choose for ${empty.field.label}.`;
  }

  answer(scope: Scope, choices: Choices): void {
    for (const { field, meaning } of this.puts) scope.names.set(field.id, meaning(choices[field.id]));
  }
}

/** What a roll and a change share. */
export interface Asking {
  title: string;
  help?: string;
  form: Formula<Form>;
  /** Why these answers will not do. */
  whyNot: Formula<string | undefined>;
}

/** Gives the setting in which the answers have their names too. */
export function askingIn(
  given: Given<typeof ASKS>,
  title: string,
  reading: Reading,
  asking = reading,
): [Asking, Reading] {
  let [later, all] = [asking, reading];
  const taken = new Set(['modifier']);
  const questions = namedIn(given.ask, 'question', MOST_QUESTIONS).map((part) => {
    if (taken.has(idOf(part.name)))
      throw new Mistake(`${quoted(part.name)} is asked already. Choose another name.`, part.path);
    taken.add(idOf(part.name));
    const question = questionIn(part, asking, later);
    [later, all] = [naming(later, part), naming(all, part)];
    return question;
  });
  const needs = given.needs && conditionIn(given.needs, all);
  const why = given.why && textIn(given.why, all);
  const form: Formula<Form> = (scope) =>
    new Form(
      questions.map((question) => question(scope)),
      scope,
    );
  const whyNot: Asking['whyNot'] = (scope) =>
    needs && !needs(scope) ? why?.(scope) || `${title} needs ${given.needs?.value}.` : undefined;
  return [{ title, help: given.help?.value, form, whyNot }, all];
}
