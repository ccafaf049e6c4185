import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { termFinder, termsOf, type Term } from '@/lib/engine/glossary';
import { useTRPC } from '../client/api';
import { Glossary, type Reach } from './glossary';
import { TermList } from './term-list';

/** The words change only with the rules, and news of that reads everything again. */
const KEPT = { staleTime: Infinity };

const useTerms = (characterId: string): Term[] | undefined =>
  useQuery(useTRPC().character.glossary.queryOptions({ characterId }, KEPT)).data;

/** For the rules that a character is pinned to. */
export function CharacterGlossary({ characterId, reach }: { characterId: string; reach?: Reach }): ReactNode {
  const terms = useTerms(characterId);
  return terms && <Glossary terms={terms} reach={reach} />;
}

export function CampaignGlossary({ campaignId, reach }: { campaignId: string; reach?: Reach }): ReactNode {
  const { data: terms } = useQuery(useTRPC().campaign.glossary.queryOptions({ campaignId }, KEPT));
  return terms && <Glossary terms={terms} reach={reach} />;
}

/** The meanings of the terms in a text of a character's sheet. */
export function TermsIn({ characterId, text }: { characterId: string; text: string }): ReactNode {
  const all = useTerms(characterId);
  const terms = useMemo(() => (all ? termsOf(termFinder(all)(text)) : []), [all, text]);
  return (
    terms.length > 0 && (
      <div className="mb-4 rounded-md bg-well p-3 text-sm">
        <TermList terms={terms} />
      </div>
    )
  );
}
