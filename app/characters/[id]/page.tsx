import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../../_account/require-user';
import { CharacterPage } from '../../_character/character-page';

export const metadata: Metadata = { title: 'Character' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <CharacterPage id={id} />;
}
