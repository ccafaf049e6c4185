import type { ReactNode } from 'react';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { Edits } from '../client/use-edits';
import { Conflicts } from '../ui/conflicts';
import { TextArea, TextField } from '../ui/field';
import { UnsavedNote } from '../ui/temporary-address';

interface TextFieldsProps {
  fields: readonly WriteField[];
  edits: Edits;
}

export function TextFields({ fields, edits }: TextFieldsProps): ReactNode {
  return (
    <>
      {fields.map(({ id, label, hint, size, required }) => {
        const shared = {
          label,
          hint,
          required,
          value: edits.values[id],
          onChange: ({ target }: { target: { value: string } }) => edits.set({ [id]: target.value }),
        };
        return size === 'line' ? (
          <TextField key={id} autoComplete="off" {...shared} />
        ) : (
          <TextArea key={id} rows={size === 'list' ? 3 : 4} {...shared} />
        );
      })}
      <UnsavedNote edits={edits} />
      <Conflicts edits={edits} label={(id) => fields.find((field) => field.id === id)!.label} />
    </>
  );
}
