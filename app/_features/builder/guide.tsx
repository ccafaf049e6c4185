import { Lightbulb } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Question } from '@/lib/engine/prompts';
import type { Suggestion } from '@/lib/lab/suggest';
import type { Answer } from '@/lib/ledger/entries';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { HopeField } from './hope-field';

interface GuideProps {
  character: CharacterView;
  question: Question;
  draft: Answer | undefined;
  setDraft(value: Answer): void;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The player's hope, and a suggestion for this step. That only fills in the form, which the player then confirms. */
export function Guide({ character, question, draft, setDraft }: GuideProps): ReactNode {
  const [made, setMade] = useState<Suggestion & { replaced?: Answer }>();
  const [unfetched, setUnfetched] = useState(false);
  const standing = made && same(made.value, draft) ? made : undefined;

  async function suggestOne(): Promise<void> {
    const lab = await import('@/lib/lab/suggest').catch(() => undefined);
    setUnfetched(!lab);
    if (!lab) return;
    const suggestion = lab.suggest(question, Math.random, standing?.value);
    // Points that were placed by hand are work to lose. One option is not.
    const own = typeof draft === 'object' ? draft : undefined;
    setMade({ ...suggestion, replaced: standing ? standing.replaced : own });
    setDraft(suggestion.value);
  }

  return (
    <div>
      <div className="flex items-start gap-2">
        <HopeField character={character} />
        <Button small className="min-h-11 shrink-0" onClick={suggestOne}>
          <Lightbulb /> Suggest one
        </Button>
      </div>
      <div aria-live="polite" className="text-sm">
        {unfetched && <p className="mt-2 text-bad">No suggestion could be fetched. Check your connection.</p>}
        {standing && (
          <p className="mt-2 rounded-md bg-accent/10 px-3 py-2">
            <strong className="font-semibold">Suggested: {standing.words}.</strong> {standing.why}{' '}
            <span className="text-dim">Confirm it below, or ask again.</span>{' '}
            {standing.replaced && (
              <button type="button" className="link py-1" onClick={() => setDraft(standing.replaced ?? {})}>
                Put mine back
              </button>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
