import { Dices } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { rulebookOf } from '@/lib/packs/rulebook';
import { artOf } from '@/lib/engine/art';
import { pin } from '@/lib/engine/system';
import { glossaryFor } from '@/lib/views/glossary';
import { Glossary } from '@/app/_features/glossary/glossary';
import { requireSystem } from '@/app/_features/rulebook/require-system';
import { RulebookPage } from '@/app/_features/rulebook/rulebook';
import { ButtonLink } from '@/app/_features/ui/button';
import { PageAccent, PageHead } from '@/app/_features/ui/layout';

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, summary } = requireSystem((await params).id);
  return { title: `${name} rules`, description: summary };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const system = requireSystem((await params).id);
  const practise = (
    <ButtonLink href={`/practice/${system.id}`} look="primary" small className="w-full">
      <Dices /> Roll a practice character
    </ButtonLink>
  );
  return (
    <>
      <Glossary terms={glossaryFor(pin(system))} />
      <PageAccent hue={system.hue} />
      <PageHead back={{ href: '/', label: 'Start page' }} title={system.name} art={artOf(system)}>
        Its character generation, as Muster plays it
      </PageHead>
      <RulebookPage rulebook={rulebookOf(pin(system))} action={practise} />
    </>
  );
}
