import { useQueryClient } from '@tanstack/react-query';
import type { TRPCLink } from '@trpc/client';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { AppRouter } from '@/server/features';
import { Api } from '../client/api';
import { Button } from '../ui/button';
import { answer, localLink } from './link';
import { Practice, type Saved } from './practice';
import { PracticeCharacter, type PracticeCharacterProps } from './practice-character';
import { proceduresFor } from './procedures';

interface SessionProps extends Omit<PracticeCharacterProps, 'id'> {
  saved: Saved;
  save(saved: Saved): void;
}

type Resumed = { practice: Practice; link: TRPCLink<AppRouter> } | { problem: string };

function resume(saved: Saved, save: SessionProps['save']): Resumed {
  try {
    const practice = new Practice(saved);
    const procedures = proceduresFor(practice, () => save(practice.saved));
    const link = localLink((path, input) => answer(procedures, path, input));
    return { practice, link };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** Loads other tabs' changes, so that a move here follows theirs instead of overwriting them. */
function Follow({ practice, saved }: { practice: Practice; saved: Saved }): null {
  const queries = useQueryClient();
  useLayoutEffect(() => {
    if (practice.follow(saved)) void queries.invalidateQueries();
  }, [practice, saved, queries]);
  return null;
}

/** Runs the real builder and sheet on a tRPC client that is answered in the browser. */
export function Session({ saved, save, ...props }: SessionProps): ReactNode {
  const [resumed] = useState(() => resume(saved, save));
  if ('problem' in resumed) {
    return (
      <section className="panel mx-auto mt-8 max-w-lg space-y-4">
        <h1 className="text-2xl">This practice character cannot be continued</h1>
        <p>{resumed.problem}</p>
        <Button onClick={props.discard}>Discard it and start again</Button>
      </section>
    );
  }
  return (
    <Api link={resumed.link}>
      <Follow practice={resumed.practice} saved={saved} />
      <PracticeCharacter {...props} id={resumed.practice.stored.character.opening.character} />
    </Api>
  );
}
