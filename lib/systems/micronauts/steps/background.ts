import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { write, type WritePrompt } from '@/lib/engine/prompts/write';
import { CHAPTERS } from '../chapters';
import type { Tables } from '../pack/schema';
import type { MicronautsLife } from '../traits';

/** Ruling 5: the number of Allies and Enemies is advice, and refuses nothing. */
export function backgroundForm({ figures }: Tables): Pick<WritePrompt, 'fields' | 'advice'> {
  const most = rowById(figures, 'most-allies-and-enemies').value;
  const hint = 'One or two, each on its own line.';
  return {
    fields: [
      { id: 'background', label: 'Background', hint: 'One short paragraph.', size: 'paragraph' },
      { id: 'allies', label: 'Allies', hint, size: 'list' },
      { id: 'enemies', label: 'Enemies', hint, size: 'list' },
    ],
    advice: { most, warning: `The game advises no more than ${most} Allies and Enemies in all.` },
  };
}

export function* writeBackground(life: MicronautsLife): Steps {
  life.begin(CHAPTERS.background);
  yield* write({
    step: 'background',
    title: 'Background, Allies and Enemies',
    help: 'Say where your persona comes from, and who is for and against them. You can change this later.',
    tables: [life.tables.figures],
    ...backgroundForm(life.tables),
  });
}
