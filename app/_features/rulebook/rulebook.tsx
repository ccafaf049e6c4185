'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Rulebook, RuleEntry } from '@/lib/packs/rulebook';
import { Badge } from '../ui/badge';
import { Panel } from '../ui/layout';
import { Meaning } from '../ui/rule-notes';
import { Tables } from './tables';

function HouseRule({ name, summary, step, range, byTheBook, value, meanings }: RuleEntry): ReactNode {
  return (
    <li className="space-y-0.5 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-2">
        <h3>{name}</h3>
        {value !== byTheBook && <Badge tone="accent">in force: {value}</Badge>}
      </div>
      <p className="text-sm text-dim">{summary}</p>
      {meanings.map((each) => (
        <div
          key={each.value}
          className={clsx('border-l-2 pl-2', each.value === value ? 'border-accent' : 'border-line text-dim')}
        >
          <Meaning value={each.value}>{each.meaning}</Meaning>
        </div>
      ))}
      <dl className="flex flex-wrap gap-x-5 gap-y-0.5 pt-1 text-sm">
        {Object.entries({ 'By the book': byTheBook, Choices: range, Step: step }).map(([term, words]) => (
          <div key={term} className="flex gap-1.5">
            <dt className="shrink-0 text-dim">{term}:</dt> <dd className="font-medium">{words}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

function Rulings({ numbered, further }: Rulebook['rulings']): ReactNode {
  return (
    <>
      <p className="text-sm text-dim">
        Where the rules leave a question open, this is how Muster settles it.
      </p>
      <ol className="list-decimal space-y-2 pl-7 text-sm marker:font-mono marker:text-accent">
        {Object.entries(numbered).map(([number, ruling]) => (
          <li key={number} id={`ruling-${number}`} value={number}>
            {ruling}
          </li>
        ))}
      </ol>
      {further.length > 0 && (
        <>
          <h3 className="eyebrow mb-2 border-t border-line pt-4">Further rulings</h3>
          <ul className="list-disc space-y-2 pl-7 text-sm marker:text-accent">
            {further.map((ruling) => (
              <li key={ruling}>{ruling}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** `action` leads to practice under these rules. */
export function RulebookPage({ rulebook, action }: { rulebook: Rulebook; action: ReactNode }): ReactNode {
  const { summary, credit, chapters, houseRules, tables, rulings } = rulebook;
  const sections = [
    {
      id: 'house-rules',
      title: 'House rules',
      size: houseRules.length,
      body: (
        <ul className="divide-y divide-line">
          {houseRules.map((rule) => (
            <HouseRule key={rule.id} {...rule} />
          ))}
        </ul>
      ),
    },
    { id: 'tables', title: 'Tables', size: tables.length, body: <Tables tables={tables} /> },
    {
      id: 'rulings',
      title: 'Rulings',
      size: Object.keys(rulings.numbered).length + rulings.further.length,
      body: <Rulings {...rulings} />,
    },
  ].filter(({ size }) => size > 0);
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[18rem_1fr]">
      <Panel title="The game" className="lg:sticky lg:top-4 lg:max-h-[calc(100vh-2rem)] lg:overflow-y-auto">
        <p className="text-sm">{summary}</p>
        <p className="text-sm text-dim">{credit}</p>
        {action}
        <nav aria-label="On this page" className="flex flex-wrap gap-x-4 text-sm">
          {sections.map(({ id, title }) => (
            <a key={id} href={`#${id}`} className="link py-1">
              {title}
            </a>
          ))}
        </nav>
        <h3 className="eyebrow mb-2 border-t border-line pt-4">Steps</h3>
        <ol className="space-y-0.5 text-sm">
          {chapters.map(({ id, title, rule }) => (
            <li key={id} className="flex justify-between gap-3">
              {title} <span className="text-right text-dim">{rule}</span>
            </li>
          ))}
        </ol>
      </Panel>
      <div className="min-w-0 space-y-4">
        {sections.map(({ id, title, body }) => (
          <div key={id} id={id}>
            <Panel title={title}>{body}</Panel>
          </div>
        ))}
      </div>
    </div>
  );
}
