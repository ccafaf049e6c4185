import { useId, useRef, useState, type ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { useCommandSender } from '../character/use-command-sender';
import { ErrorNotice } from '../ui/notice';

/** What the player hopes to be. It is saved as it is chosen, and the latest choice from any device stands. */
export function HopeField({ character: { id: characterId, hope } }: { character: CharacterView }): ReactNode {
  const id = useId();
  const sender = useCommandSender(characterId);
  const [unsaved, setUnsaved] = useState<string>();
  const latest = useRef<string>(undefined);

  /** Arrow keys choose each hope that they pass, so saves go one at a time, and end with the latest. */
  async function choose(chosen: string): Promise<void> {
    const saving = latest.current !== undefined;
    latest.current = chosen;
    setUnsaved(chosen);
    if (saving) return;
    for (let sent; sent !== latest.current;) {
      const texts: { hope: string } = { hope: (sent = latest.current) };
      await sender.send((api) => api.character.write.mutate({ characterId, texts }));
    }
    latest.current = undefined;
    setUnsaved(undefined);
  }

  if (!hope?.options.length) return null;
  const { caution } = hope.options.find((option) => option.id === hope.chosen) ?? {};
  return (
    <div className="min-w-0 flex-1 space-y-2 sm:max-w-72">
      <div className="relative">
        <label htmlFor={id} className="pointer-events-none absolute top-1 left-3 text-[0.6875rem] text-dim">
          I hope to be
        </label>
        <select
          id={id}
          className="control pt-4 pb-0.5"
          value={unsaved ?? hope.chosen ?? ''}
          onChange={({ target }) => void choose(target.value)}
        >
          <option value="">anything</option>
          {hope.options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.name}
            </option>
          ))}
        </select>
      </div>
      {caution && <p className="text-xs text-dim">{caution}</p>}
      <ErrorNotice error={sender.error} />
    </div>
  );
}
