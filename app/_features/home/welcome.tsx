import type { ReactNode } from 'react';
import { SYSTEMS } from '@/lib/systems';
import { allOf } from '@/lib/words';
import { SystemCards } from '../practice/system-cards';
import { ButtonLink } from '../ui/button';
import { Die } from '../ui/die';
import { Link } from '../ui/link';
import { DiceOrbit } from './dice-orbit';

const STEPS = [
  { title: 'The GM sets the rules', text: 'Pick a game, turn on house rules, and send the table one link.' },
  {
    title: 'Players live a life',
    text: 'One question at a time, on any phone, with the sheet filling in as they go.',
  },
  {
    title: 'Nobody takes a die on trust',
    text: 'The server rolls, each browser checks, and the GM has the last word.',
  },
];

export function Welcome(): ReactNode {
  return (
    <div className="space-y-10 pt-6 sm:space-y-16 sm:pt-16">
      <section className="flex items-center justify-between gap-10">
        <div className="max-w-3xl space-y-5">
          <p className="eyebrow">Personnel registry</p>
          <h1 className="text-4xl sm:text-6xl">
            Muster your crew. <span className="block text-accent">Every die on the record.</span>
          </h1>
          <p className="text-lg text-dim">
            Make your group’s characters together for {allOf(SYSTEMS.map(({ name }) => name))}, by the book
            and by your house rules.
          </p>
          <div className="flex flex-wrap gap-3">
            <ButtonLink href="/sign-up?next=/campaigns/new" look="primary">
              Start a campaign
            </ButtonLink>
            <ButtonLink href="#practice">Try it first</ButtonLink>
          </div>
          <p className="text-sm text-dim">Here to play? Open the invite link that your GM sent you.</p>
        </div>
        <DiceOrbit />
      </section>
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
      <p className="text-sm text-dim">
        Been handed a character file?{' '}
        <Link href="/check" className="link">
          Check its dice
        </Link>
        .
      </p>
    </div>
  );
}
