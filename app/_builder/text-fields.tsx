import type { ReactNode } from 'react';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { Texts } from '@/lib/ledger/file';
import { TextArea, TextField } from '../_ui/field';

export const textsOf = (fields: readonly WriteField[], texts: Texts): Texts =>
  Object.fromEntries(fields.map(({ id }) => [id, texts[id] ?? '']));

interface TextFieldsProps {
  fields: readonly WriteField[];
  texts: Texts;
  onChange(texts: Texts): void;
}

export function TextFields({ fields, texts, onChange }: TextFieldsProps): ReactNode {
  return fields.map(({ id, label, hint, size }) => {
    const shared = {
      label,
      hint,
      value: texts[id] ?? '',
      onChange: ({ target }: { target: { value: string } }) => onChange({ ...texts, [id]: target.value }),
    };
    return size === 'line' ? (
      <TextField key={id} autoComplete="off" {...shared} />
    ) : (
      <TextArea key={id} rows={size === 'list' ? 3 : 5} {...shared} />
    );
  });
}
