'use client';

import { useMutation } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import { useEffect, useReducer, type ReactNode } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { Button } from '../ui/button';
import { PageAccent } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { Loading } from '../ui/states';
import type { PracticeContext } from './context';
import type { PracticeRules, Saved } from './practice';

const Session = dynamic(() => import('./session').then((module) => module.Session), { loading: Loading });

interface PracticeRoomProps extends PracticeContext {
  /** The storage key. Each slot holds one character in this browser. */
  slot: string;
  rules(): PracticeRules | Promise<PracticeRules>;
  /** What is shown until there is a character, around the button that starts one. */
  children(start: ReactNode): ReactNode;
}

export function PracticeRoom({ slot, rules, children, ...context }: PracticeRoomProps): ReactNode {
  // False until local storage has been read.
  const [saved, save, { removeItem, isPersistent }] = useLocalStorageState<Saved | false>(
    `muster:practice:${slot}`,
    { defaultServerValue: false },
  );
  // A page restored from the back-forward cache has missed storage events, so render again to reread storage.
  const [, redraw] = useReducer((times: number) => times + 1, 0);
  useEffect(() => {
    addEventListener('pageshow', redraw);
    return () => removeEventListener('pageshow', redraw);
  }, []);
  const start = useMutation({
    async mutationFn() {
      const [{ begin }, given] = await Promise.all([import('./practice'), rules()]);
      save(begin(given));
      scrollTo(0, 0);
    },
  });
  const button = (
    <>
      <ErrorNotice error={start.error} />
      <Button look="primary" className="w-full" busy={start.isPending} onClick={() => start.mutate()}>
        Roll a practice character
      </Button>
    </>
  );

  function room(): ReactNode {
    if (saved === false) return <Loading />;
    if (!saved) return children(button);
    // Keyed by the first entry, since another tab may discard the character and start a new one.
    const id = JSON.stringify(saved.file?.ledger?.[0]);
    return (
      <Session key={id} {...context} saved={saved} save={save} kept={isPersistent} discard={removeItem} />
    );
  }

  return (
    <>
      <PageAccent hue={context.system.hue} />
      {room()}
    </>
  );
}
