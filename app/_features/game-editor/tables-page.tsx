'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { PackPage } from '../pack/pack-page';
import { Loading } from '../ui/states';

/** Loaded on demand, since it holds the text editor and the whole language. */
const GameEditor = dynamic(() => import('./game-editor').then((module) => module.GameEditor), {
  ssr: false,
  loading: Loading,
});

/** A campaign's tables, or the editor of its own game. */
export function TablesPage({ id }: { id: string }): ReactNode {
  return <PackPage id={id} GameEditor={GameEditor} />;
}
