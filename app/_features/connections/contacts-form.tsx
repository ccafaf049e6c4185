import type { ReactNode } from 'react';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { Contact } from '@/lib/views/events';
import { ACQUAINTANCES } from '@/lib/views/own-text-ids';
import { TextFields } from '../character/text-fields';
import { useTexts } from '../character/use-texts';
import { Loaded } from '../ui/loaded';
import { TextsForm, type TextsFormProps } from '../character/texts-form';
import { useEvents } from './use-events';

function Names({ contacts, ...props }: TextsFormProps & { contacts: Contact[] }): ReactNode {
  const fields: WriteField[] = [
    ...contacts.map(({ nameId, label, event }): WriteField => ({
      id: nameId,
      label,
      hint: event,
      size: 'line',
    })),
    {
      id: ACQUAINTANCES,
      label: 'Acquaintances',
      hint: 'Anyone of your own invention, one on each line. They count for nothing in the rules.',
      size: 'list',
    },
  ];
  const edits = useTexts(props.character, fields);
  return (
    <TextsForm {...props} edits={edits}>
      <TextFields fields={fields} edits={edits} />
    </TextsForm>
  );
}

export function ContactsForm(props: TextsFormProps): ReactNode {
  return (
    <Loaded query={useEvents(props.character.id)}>
      {({ contacts }) => <Names {...props} contacts={contacts} />}
    </Loaded>
  );
}
