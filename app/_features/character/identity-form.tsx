import type { ReactNode } from 'react';
import type { WriteField } from '@/lib/engine/prompts/write';
import { TextFields } from './text-fields';
import { TextsForm, type TextsFormProps } from './texts-form';
import { IDENTITY, useTexts } from './use-texts';

interface IdentityFormProps extends TextsFormProps {
  /** The fields of the life's `write` steps to edit as well. */
  fields?: readonly WriteField[];
  /** Goes before the fields. It is inside the form, so that an action bar sticks while it scrolls. */
  above?: ReactNode;
}

export function IdentityForm({ fields = [], above, ...props }: IdentityFormProps): ReactNode {
  const all = [...IDENTITY, ...fields];
  const edits = useTexts(props.character, all);
  return (
    <TextsForm {...props} edits={edits}>
      {above}
      <TextFields fields={all} edits={edits} />
    </TextsForm>
  );
}
