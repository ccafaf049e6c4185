import type { ReactNode } from 'react';
import type { Option } from '@/lib/engine/prompts/pick';
import type { Answer } from '@/lib/ledger/entries';
import type { Controls } from './stage';

/** What the form for each kind of question is given. */
export interface QuestionFormProps<Kind> {
  question: Kind;
  /** The half-filled answer. The question may have changed since it was saved, so it may be invalid. */
  draft: Answer | undefined;
  setDraft(value: Answer): void;
  answer(value: Answer): void;
  /** For an option with a `rollStep`: chooses it and rolls, with a warning of what that locks in. None with typed dice. */
  rolling?: { choose(option: Option): void; warning: ReactNode };
  /** Renders what a half-filled answer would lead to, if the question has a preview. */
  preview(value: Answer): ReactNode;
  /** Renders a one-line summary of that preview. */
  gist(value: Answer): ReactNode;
  controls: Controls;
}
