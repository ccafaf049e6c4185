import type { ReactNode } from 'react';
import type { Answer } from '@/lib/ledger/entries';
import type { Controls } from './stage';

/** What the form for each kind of question is given. */
export interface QuestionFormProps<Kind> {
  question: Kind;
  /** The half-filled answer. It may have been made for an earlier form of the question, so may not fit. */
  draft: Answer | undefined;
  setDraft(value: Answer): void;
  answer(value: Answer): void;
  /** Draws what a half-filled answer would lead to, where the question can say. */
  preview(value: Answer): ReactNode;
  /** Draws the gist of that, on one line. */
  gist(value: Answer): ReactNode;
  controls: Controls;
}
