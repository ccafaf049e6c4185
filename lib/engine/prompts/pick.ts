import { quoted } from '@/lib/words';
import { drawWeighted, type Asked, type Asking, type Offer, type Random } from './common';

export interface Option extends Offer {
  /** Why the option cannot be taken, as a sentence. It is shown all the same. */
  closed?: string;
}

export interface PickPrompt extends Asked {
  kind: 'pick';
  options: readonly Option[];
  /** The option that is selected when the prompt opens. */
  suggested?: string;
}

/** Asks for one of the options, and returns its id. */
export function* pick(spec: Omit<PickPrompt, 'kind'>): Asking<PickPrompt, string> {
  return (yield { kind: 'pick', ...spec }) as string;
}

export function pickProblem(prompt: PickPrompt, value: unknown): string | undefined {
  if (typeof value !== 'string') return 'Choose one of the options.';
  const option = prompt.options.find(({ id }) => id === value);
  return option ? option.closed : `${quoted(value)} is not one of the options for ${prompt.title}.`;
}

export const pickInWords = (prompt: PickPrompt, value: unknown): string =>
  prompt.options.find(({ id }) => id === value)?.label ?? '';

export function autoPick(prompt: PickPrompt, random: Random): string {
  const open = prompt.options.filter(({ closed }) => !closed);
  return drawWeighted(open, random).id;
}
