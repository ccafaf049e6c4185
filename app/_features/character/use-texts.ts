import type { WriteField } from '@/lib/engine/prompts/write';
import type { CharacterView } from '@/server/features/character/character-views';
import { useEdits, type Edits } from '../client/use-edits';

export const IDENTITY: WriteField[] = [
  { id: 'name', label: 'Character name', size: 'line', required: true },
  { id: 'pronouns', label: 'Pronouns', hint: 'Optional.', size: 'line' },
  {
    id: 'notes',
    label: 'Notes',
    hint: 'Optional: looks, manner, ambitions. Your GM can read them.',
    size: 'paragraph',
  },
];

/** Edits some of a character's texts. All forms for one character share their unsaved edits. */
export function useTexts(character: CharacterView, fields: readonly WriteField[]): Edits {
  const { id, ownerId, name, pronouns, notes, texts } = character;
  const saved: Partial<typeof texts> = { ...texts, name, pronouns, notes };
  return useEdits(
    `texts:${id}:${ownerId}`,
    Object.fromEntries(fields.map((field) => [field.id, saved[field.id] ?? ''])),
  );
}
