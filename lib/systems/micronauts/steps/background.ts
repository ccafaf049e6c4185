import type { Steps } from '@/lib/engine/prompts';
import { write, type WritePrompt } from '@/lib/engine/prompts/write';
import { figure } from '@/lib/kit';
import { CHAPTERS } from '../chapters';
import type { Tables } from '../pack/schema';
import type { MicronautsLife } from '../persona';

/** Ruling 5: the number of Allies and Enemies is advice, and refuses nothing. */
export function backgroundForm(tables: Tables): Pick<WritePrompt, 'fields' | 'advice'> {
  const most = figure(tables, 'most-allies-and-enemies');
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
