import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { findSystem, SYSTEMS } from '@/lib/systems';
import { sampleLife, type SampleLife } from '@/lib/views/sample-life';
import { allOf } from '@/lib/words';
import { SystemCards } from '../practice/system-cards';
import { ButtonLink } from '../ui/button';
import { Die } from '../ui/die';
import { Link } from '../ui/link';
import { Living } from './living';

const STEPS = [
  {
    title: 'The GM sends one link',
    text: 'Pick a game and your house rules. The last word on every roll is yours.',
  },
  {
    title: 'Everyone lives a life',
    text: 'One question at a time, on any phone, in plain words. Nobody needs to have read the book.',
  },
  {
    title: 'You end up a crew',
    text: 'Watch each other’s luck as it lands, and take a part in each other’s stories.',
  },
];

const rollsIn = ({ beats }: SampleLife): number => beats.filter(({ dice }) => dice.length > 0).length;

function FairDice(): ReactNode {
  return (
    <details className="text-sm text-dim">
      <summary className="inline-flex min-h-7 list-none items-center gap-1 underline decoration-edge decoration-dotted underline-offset-2 hover:text-ink [&::-webkit-details-marker]:hidden">
        <Check className="size-4 text-good" /> Fair dice
      </summary>
      <p className="max-w-md">
        In a campaign, the server and the player’s browser make each roll between them, so neither can choose
        it. Anyone can{' '}
        <Link href="/check" className="link">
          check a character’s dice
        </Link>
        .
      </p>
    </details>
  );
}

export function Welcome(): ReactNode {
  // The life that owes most to the dice goes first.
  const lives = SYSTEMS.map(sampleLife).sort((a, b) => rollsIn(b) - rollsIn(a));
  const games = lives
    .filter(({ system }) => !findSystem(system.id).describedBy)
    .map(({ system }) => system.baseGame ?? system.name);
  return (
    <div className="space-y-10 sm:space-y-14 lg:pt-6">
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-5 lg:grid-cols-[1fr_32rem]">
        <div className="space-y-4 sm:space-y-6 lg:pt-16">
          <h1 className="text-4xl sm:text-6xl">
            Muster your crew. <span className="block text-accent">Live their pasts.</span>
          </h1>
          <p className="text-dim sm:text-xl">
            Roll up your group’s characters together, one twist of fate at a time, for{' '}
            <span className="text-ink">{allOf(games)}</span>, or for{' '}
            <span className="text-ink">a game of your own</span>.
          </p>
          <div className="flex flex-wrap gap-3">
            <ButtonLink href="/sign-up?next=/campaigns/new" look="primary">
              Start a campaign
            </ButtonLink>
            <ButtonLink href="#practice">Try it first</ButtonLink>
          </div>
          <div>
            <p className="text-sm text-dim">Here to play? Open the link that your GM sent you.</p>
            <FairDice />
          </div>
        </div>
        <Living lives={lives} />
      </div>
      <SystemCards title="Roll a character now">
        Practice needs no account, takes any house rules, and stays in this browser.
      </SystemCards>
      <ol className="grid gap-4 md:grid-cols-3">
        {STEPS.map(({ title, text }, index) => (
          <li key={title} className="panel space-y-2">
            <div aria-hidden>
              <Die sides={6} face={index + 1} className="size-9 text-accent" />
            </div>
            <h2 className="text-lg">{title}</h2>
            <p className="text-dim">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
