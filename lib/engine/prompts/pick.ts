import { Refusal } from '@/lib/refusal';
import { cited, quoted, sentence } from '@/lib/words';
import type { Fact, Figure } from '../figures';
import { drawWeighted, type PromptBase, type Asking, type Offer, type Random } from './common';

export interface Option extends Offer {
  /** Figures to compare it by. Options that have them should have the same labels, in the same order. */
  facts?: readonly Fact[];
  /** The player must write text for it, so the automatic player never picks it for them. */
  needsWords?: boolean;
  /** The step of a roll that always comes next, in the same chapter. One press then both chooses and rolls. */
  rollStep?: string;
}

export interface PickPrompt extends PromptBase {
  kind: 'pick';
  options: readonly Option[];
  /** The life has met a fault in a GM's own game, which `help` describes. There are no options until it is mended. */
  fault?: true;
  /** The option that is selected when the prompt opens. */
  suggested?: string;
  /** Lays the options out as part of a table, row by row. Any that do not fit go below it. */
  grid?: { columns: readonly string[]; rows: readonly string[] };
  /** The refusal of an answer that is not among the options, where a rule is the reason. */
  whyNot?(id: string): string | undefined;
  /** An option's details, where they take work. It is called only for the prompt that a life stops at. */
  describe?(option: Option): Pick<Option, 'detail' | 'facts' | 'rollStep'>;
  /** What an open option would lead to. */
  preview?(id: string): Figure[];
}

/** "Line 12: …", for the prompt at which a life waits for its game to be mended. */
export const faultAt = (
  prompt?: Pick<PickPrompt, 'help' | 'fault'> & { kind: string },
): string | undefined => (prompt?.fault ? prompt.help : undefined);

/** Asks for one of the options, and returns its id. */
export function* pick(spec: Omit<PickPrompt, 'kind'>): Asking<PickPrompt, string> {
  return (yield { kind: 'pick', ...spec }) as string;
}

export function pickProblem(prompt: PickPrompt, value: unknown): string | undefined {
  if (prompt.fault) return `The game has a fault. ${prompt.help}`;
  if (typeof value !== 'string') return 'Choose one of the options.';
  const option = prompt.options.find(({ id }) => id === value);
  if (option) return option.closed;
  return (
    prompt.whyNot?.(value) ??
    sentence(`${quoted(value)} is not one of the options for ${cited(prompt.title)}`)
  );
}

export const pickInWords = (prompt: PickPrompt, value: unknown): string =>
  prompt.options.find(({ id }) => id === value)?.label ?? '';

export function autoPick(prompt: PickPrompt, random: Random): string {
  if (prompt.fault) throw new Refusal(`The game has a fault. ${prompt.help}`);
  const open = prompt.options.filter(({ closed }) => !closed);
  return drawWeighted(open, random).id;
}
