import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { CharacterPage } from '@/app/_features/character-page/character-page';
import { preloadCharacter } from '@/app/_features/character-page/preload';

export const metadata: Metadata = { title: 'Character' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <CharacterPage id={id} preloaded={await preloadCharacter(id)} />;
}
