import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LifeEvent } from '@/lib/views/events';
import { isLineId } from '@/lib/views/own-text-ids';
import { useTexts } from '../character/use-texts';
import { Button } from '../ui/button';
import { Conflicts } from '../ui/conflicts';
import { Loaded } from '../ui/loaded';
import { Quote } from '../ui/notice';
import { UnsavedNote } from '../ui/temporary-address';
import { LineField } from './line-field';
import { TextsForm, type TextsFormProps } from '../character/texts-form';
import { useEvents } from './use-events';

function Lines({ events, ...props }: TextsFormProps & { events: LifeEvent[] }): ReactNode {
  const { character } = props;
  const lineIds = events.map(({ lineId }) => lineId);
  const setAside = Object.keys(character.texts).filter(
    (id) => isLineId(id) && character.texts[id] && !lineIds.includes(id),
  );
  const edits = useTexts(
    character,
    [...lineIds, ...setAside].map((id) => ({ id, label: 'A line', size: 'line' })),
  );
  const [opened, setOpened] = useState<string[]>([]);
  const open = (id: string): void => setOpened((ids) => (ids.includes(id) ? ids : [...ids, id]));
  const orphans = setAside.filter((id) => edits.values[id]);

  return (
    <TextsForm {...props} edits={edits}>
      <ol
        aria-label="Events, latest first"
        className="-mx-1 max-h-[45dvh] divide-y divide-line overflow-y-auto px-1"
      >
        {events.toReversed().map(({ lineId, chapter, text }) => (
          <li key={lineId} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5">
            <div className="min-w-0 flex-1">
              <p className="eyebrow">{chapter}</p>
              <p className="text-sm">{text}</p>
            </div>
            {edits.values[lineId] || opened.includes(lineId) ? (
              <LineField
                aria-label={`Your line about: ${text}`}
                autoFocus={opened.includes(lineId)}
                value={edits.values[lineId] ?? ''}
                onFocus={() => open(lineId)}
                onChange={(line) => edits.set({ [lineId]: line })}
              />
            ) : (
              <Button small aria-label={`Add a line to: ${text}`} onClick={() => open(lineId)}>
                <Plus /> Add
              </Button>
            )}
          </li>
        ))}
      </ol>
      {orphans.length > 0 && (
        <section aria-label="Set aside" className="space-y-2 rounded-md bg-well p-3 text-sm">
          <p className="text-dim">
            These lines were about events that are not in the life now, so the story leaves them out.
          </p>
          {orphans.map((id) => (
            <div key={id} className="flex items-center justify-between gap-3">
              <Quote>{edits.values[id]}</Quote>
              <Button
                small
                look="quiet"
                aria-label={`Delete: ${edits.values[id]}`}
                onClick={() => edits.set({ [id]: '' })}
              >
                Delete
              </Button>
            </div>
          ))}
        </section>
      )}
      <UnsavedNote edits={edits} />
      <Conflicts edits={edits} label={() => 'A line'} />
    </TextsForm>
  );
}

export function LinesForm(props: TextsFormProps): ReactNode {
  return (
    <Loaded query={useEvents(props.character.id)}>
      {({ events }) => <Lines {...props} events={events} />}
    </Loaded>
  );
}
