import { writeFormula } from '@/lib/dice/formula';
import { readNotation } from '@/lib/dice/read-notation';
import type { Choices } from '@/lib/ledger/play-entries';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';
import type { Offer } from '../prompts/common';
import { shopProblem, type Basket, type ShopPrompt } from '../prompts/shop';

/** What is on offer for a basket. In a `free` one nothing is paid for. */
export type Shop = ShopPrompt & { free?: true };

interface Asked {
  id: string;
  label: string;
  hint?: string;
  /** It is asked only after one of these choices in another field. */
  when?: { field: string; among: readonly string[] };
}

/** One thing that is asked before a move: an option, some ticks, a whole number, dice notation or a basket. */
export type Field = Asked &
  // `missing` refuses a choice that is no option, where options come and go.
  (
    | {
        kind: 'one';
        options: readonly Offer[];
        missing?: string;
        /** The first open option, unless given. */
        initial?: string;
        /** By an option's id, what a form then fills in for the fields that have not been touched. */
        suggests?: Record<string, Choices>;
      }
    | { kind: 'some'; options: readonly Offer[] }
    | { kind: 'number'; min: number; max: number; initial: number }
    | { kind: 'dice'; optional?: true }
    | { kind: 'basket'; shop: Shop }
  );

type Choice = Choices[string];

/** What a field holds before it is touched. */
export function initialOf(field: Field): Choice {
  if (field.kind === 'one') return field.initial ?? field.options.find(({ closed }) => !closed)?.id ?? '';
  if (field.kind === 'number') return field.initial;
  return field.kind === 'some' || field.kind === 'basket' ? [] : '';
}

/** A basket as a choice: `['knife*2']`. */
export const basketChoice = (basket: Basket): string[] =>
  Object.entries(basket).flatMap(([id, count]) => (count > 0 ? `${id}*${count}` : []));

export const basketIn = (choice: Choice | undefined): Basket =>
  Object.fromEntries(
    ticked(choice).map((line) => [line.replace(/\*\d+$/, ''), Number(/\*(\d+)$/.exec(line)?.[1])]),
  );

function readBasket(shop: Shop, choice: Choice): Choice {
  const basket = basketIn(choice);
  if (!Array.isArray(choice) || Object.keys(basket).length < choice.length)
    throw new Refusal('A basket is a list with each ware once, such as "knife*2".');
  const problem = shopProblem(shop, basket);
  if (problem) throw new Refusal(problem);
  return basketChoice(basket);
}

/** What a form holds: what was touched, else what a chosen option suggests, else what it was opened with. */
export function choicesShown(fields: readonly Field[], touched: Choices, given: Choices = {}): Choices {
  const suggestedBy = (choices: Choices): Choices =>
    Object.assign(
      {},
      ...fields.map((field) => field.kind === 'one' && field.suggests?.[String(choices[field.id])]),
    );
  const first = { ...Object.fromEntries(fields.map((field) => [field.id, initialOf(field)])), ...given };
  const held = { ...first, ...suggestedBy(first), ...given, ...suggestedBy(touched), ...touched };
  return Object.fromEntries(
    fields.map((field) => {
      const choice = held[field.id] ?? '';
      if (field.kind !== 'some') return [field.id, choice];
      // Drop ticked options that are no longer offered, such as a loan that has been spent.
      return [field.id, ticked(choice).filter((id) => field.options.some((option) => option.id === id))];
    }),
  );
}

function checkOption(
  { label, options, missing }: { label: string; options: readonly Offer[]; missing?: string },
  id: Choice,
): void {
  const option = options.find((candidate) => candidate.id === id);
  if (!option) throw new Refusal(missing ?? `${quoted(String(id))} is not one of the options for ${label}.`);
  if (option.closed) throw new Refusal(option.closed);
}

function readField(field: Field, choice: Choice): Choice {
  switch (field.kind) {
    case 'one':
      checkOption(field, choice);
      return choice;
    case 'some': {
      if (!Array.isArray(choice)) throw new Refusal(`${field.label} takes a list of ids.`);
      choice.forEach((id) => checkOption(field, id));
      const twice = field.options.find(({ id }) => choice.indexOf(id) !== choice.lastIndexOf(id));
      if (twice) throw new Refusal(`${twice.label} can be used only once in a roll.`);
      return field.options.map(({ id }) => id).filter((id) => choice.includes(id));
    }
    case 'number':
      if (
        typeof choice === 'number' &&
        Number.isInteger(choice) &&
        choice >= field.min &&
        choice <= field.max
      )
        return choice;
      throw new Refusal(`${field.label} is a whole number from ${field.min} to ${field.max}.`);
    case 'basket':
      return readBasket(field.shop, choice);
    case 'dice':
      return field.optional && String(choice).trim() === '' ? '' : writeFormula(readNotation(String(choice)));
  }
}

/** The fields that these choices call for. */
export function askedFields(fields: readonly Field[], choices: Choices): Field[] {
  const isAsked = ({ when }: Field): boolean => {
    const parent = fields.find(({ id }) => id === when?.field);
    return (
      !parent || (isAsked(parent) && !!when?.among.includes(String(choices[parent.id] ?? initialOf(parent))))
    );
  };
  return fields.filter(isAsked);
}

/** Checks the choices, and gives each field's in the one spelling that goes in the ledger. */
export function readChoices(fields: readonly Field[], given: Choices): Choices {
  const ids = fields.map(({ id }) => id);
  const unknownId = Object.keys(given).find((id) => !ids.includes(id));
  if (unknownId !== undefined) {
    throw new Refusal(
      `This roll does not ask for ${quoted(unknownId)}.${ids.length > 0 ? ` Use ${oneOf(ids)}.` : ''}`,
    );
  }
  return Object.fromEntries(
    askedFields(fields, given).map((field) => [
      field.id,
      readField(field, given[field.id] ?? initialOf(field)),
    ]),
  );
}

/** For the choice of a `some` field. */
export const ticked = (choice: Choice | undefined): readonly string[] =>
  Array.isArray(choice) ? choice : [];
