import clsx from 'clsx';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { HouseValues } from '@/lib/ledger/file';
import type { EditorProps } from '../pack/pack-page';
import { Button } from '../ui/button';
import { Empty, Loading } from '../ui/states';
import { Code } from './code';
import { changedRules, WritingContext } from './context';
import { FilePanel } from './file-panel';
import { Grids } from './grids';
import { Preview } from './preview';
import { Mistakes } from './problems';
import { SaveBar } from './save-bar';
import { useGameDraft } from './use-game-draft';
import { useReading } from './use-reading';

const VIEWS = { text: 'Text', tables: 'Tables', play: 'Try it' };

type View = keyof typeof VIEWS;

function lineIn(query: URLSearchParams): { line: number } | undefined {
  const line = Number(query.get('line'));
  return Number.isInteger(line) && line > 0 ? { line } : undefined;
}

/** A GM's own game: its text, its tables as grids, and a life that is played in it as it changes. */
export function GameEditor({ campaign, packs }: EditorProps): ReactNode {
  const query = useSearchParams();
  const [view, setView] = useState<View>(query.has('at') ? 'tables' : 'text');
  const [wanted, setWanted] = useState(() => lineIn(query));
  const [tried, setTried] = useState<HouseValues>();
  // Only while the GM is playing may the builder move the focus to each new step.
  const [playing, setPlaying] = useState(false);
  const houseRules = changedRules(campaign);
  const draft = useGameDraft(campaign.id, packs);
  const reading = useReading(draft.text, tried ?? houseRules);
  const { played, problems } = reading;

  // A link or Back may change the address while the editor is open.
  const [address, setAddress] = useState(`${query}`);
  if (address !== `${query}`) {
    setAddress(`${query}`);
    if (query.has('at')) setView('tables');
    else if (lineIn(query) && lineIn(query)?.line !== wanted?.line) {
      setView('text');
      setWanted(lineIn(query));
    }
  }

  function show(next: View, line?: number): void {
    setView(next);
    setWanted(line ? { line } : undefined);
    history.replaceState(null, '', line ? `?line=${line}` : 'pack');
  }
  const enters = (preview: boolean): Record<string, () => void> => ({
    onFocus: () => setPlaying(preview),
    onPointerDown: () => setPlaying(preview),
  });

  return (
    <WritingContext value={{ campaign, packs, draft, reading, goTo: (line) => show('text', line) }}>
      <div className="space-y-3">
        <SaveBar>
          <div role="group" aria-label="View" className="flex gap-2 max-md:w-full">
            {(Object.keys(VIEWS) as View[]).map((each) => (
              <Button
                key={each}
                small
                look={each === view ? 'primary' : 'plain'}
                aria-pressed={each === view}
                className={clsx('max-md:flex-1', each === 'play' && 'lg:hidden')}
                onClick={() => show(each)}
              >
                {VIEWS[each]}
              </Button>
            ))}
          </div>
        </SaveBar>
        {view === 'tables' && <Grids />}
        <div
          className={clsx(
            'grid-cols-1 items-start gap-4 lg:grid-cols-[4fr_3fr]',
            view === 'tables' ? 'hidden' : 'grid',
          )}
        >
          <div
            {...enters(false)}
            className={clsx('min-w-0 space-y-3 lg:sticky lg:top-16', view === 'play' && 'max-lg:hidden')}
          >
            <Code
              text={draft.text}
              onChange={draft.change}
              reading={reading}
              wanted={wanted}
              readOnly={campaign.archived}
            />
            <Mistakes />
            <FilePanel />
          </div>
          <section
            {...enters(true)}
            aria-label="Try it"
            data-quiet={playing ? undefined : ''}
            className={clsx('min-w-0', view !== 'play' && 'max-lg:hidden')}
          >
            {played ? (
              <Preview
                workshop={reading.workshop}
                round={reading.round}
                played={played}
                behind={problems.length > 0}
                restart={reading.restart}
                setHouseRules={setTried}
              />
            ) : reading.text === undefined && !reading.error ? (
              <Loading />
            ) : (
              <Empty>Once the text has no mistakes, you can play it here.</Empty>
            )}
          </section>
        </div>
      </div>
    </WritingContext>
  );
}
