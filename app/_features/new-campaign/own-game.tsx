import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { refuseOtherFiles } from '@/lib/language/other-files';
import { decoded } from '@/lib/ledger/saved-file';
import { GAME_LIMITS } from '@/lib/limits';
import { counted } from '@/lib/words';
import type { GameStart } from '../game-editor/starts';
import { doAlone } from '../game-editor/workshop';
import { FileDrop } from '../ui/file-drop';
import { ErrorNotice, Notice } from '../ui/notice';

/** What a GM's own game begins as: the id of a built-in one, or `file`. */
export interface StartChoice {
  from?: string;
  file?: { name: string; text: string };
}

const FILE = 'file';

export const awaitsFile = ({ from, file }: StartChoice): boolean => from === FILE && !file;

export function useGameStart({ from = '', file }: StartChoice, enabled: boolean): UseQueryResult<GameStart> {
  const text = from === FILE ? file?.text : undefined;
  return useQuery({
    queryKey: ['game start', from, text],
    queryFn: ({ signal }) => doAlone(signal, 'start', from, text),
    enabled,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    retry: false,
  });
}

function Found({ start: { system, problems } }: { start: GameStart }): ReactNode {
  if (problems.length === 0)
    return (
      <Notice tone="info" title={system.name}>
        <p>{system.summary}</p>
        <p>It is yours to change, on your campaign’s Game page.</p>
      </Notice>
    );
  return (
    <Notice tone="warn" title={`That file has ${counted(problems.length, 'mistake')}`}>
      <ul aria-label="Mistakes" tabIndex={0} className="max-h-40 space-y-1 overflow-y-auto">
        {problems.map(({ line, message }, index) => (
          <li key={index}>
            Line {line}: {message}
          </li>
        ))}
      </ul>
      <p>
        You can start anyway, and put it right in the editor. Until you publish it, players get the example.
      </p>
    </Notice>
  );
}

interface OwnGameProps {
  choice: StartChoice;
  start: UseQueryResult<GameStart>;
  onChange(choice: StartChoice): void;
}

export function OwnGame({ choice, start, onChange }: OwnGameProps): ReactNode {
  const [error, setError] = useState<{ message: string } | null>(null);
  const { data, isFetching } = start;
  const options = [...(data?.starts ?? []), { id: FILE, label: 'A file of yours' }];
  const from = choice.from ?? data?.starts[0]?.id;
  async function read(file: File): Promise<void> {
    const text = decoded(new Uint8Array(await file.slice(0, GAME_LIMITS.bytes).arrayBuffer()));
    refuseOtherFiles(text);
    if (file.size > GAME_LIMITS.bytes)
      throw new Error(`A game file is at most ${GAME_LIMITS.bytes / 1024} KB.`);
    onChange({ from: FILE, file: { name: file.name, text } });
    setError(null);
  }
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-2 font-display font-semibold">Start from</legend>
        <div className="grid gap-2 sm:grid-cols-3">
          {options.map(({ id, label }) => (
            <label key={id} className="option">
              <input
                type="radio"
                name="start"
                checked={id === from}
                onChange={() => onChange({ ...choice, from: id })}
              />
              {label}
            </label>
          ))}
        </div>
      </fieldset>
      {from === FILE && (
        <FileDrop
          icon={FileText}
          title={choice.file?.name ?? 'Choose a game file'}
          onFile={(file) => read(file).catch(setError)}
        >
          {choice.file
            ? 'Choose or drop another in its place.'
            : 'Or drop one here. It is a text file, in YAML.'}
        </FileDrop>
      )}
      <ErrorNotice error={(from === FILE ? error : null) ?? start.error} />
      <div aria-live="polite" className="empty:hidden">
        {isFetching ? (
          <p className="eyebrow py-3">Reading the game…</p>
        ) : (
          data && !awaitsFile(choice) && <Found start={data} />
        )}
      </div>
    </>
  );
}
