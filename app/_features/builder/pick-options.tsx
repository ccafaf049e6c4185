import clsx from 'clsx';
import { Fragment, type ComponentProps, type ReactNode } from 'react';
import type { Option, PickPrompt } from '@/lib/engine/prompts/pick';
import { SkillGap } from '../table/skill-gaps';
import { spansGroups } from './arrange';
import { Groups } from './groups';
import { FitReason } from './offer-notes';
import type { Search } from './use-search';

interface OptionsProps {
  question: PickPrompt;
  /** Its options, as they are to be listed. */
  list: Search<Option>['list'];
  chosen: string | undefined;
  choose(id: string): void;
}

function Radio({
  option: { id, closed },
  chosen,
  choose,
}: Omit<OptionsProps, 'question' | 'list'> & { option: Option }): ReactNode {
  return (
    <input
      type="radio"
      name="option"
      disabled={!!closed}
      checked={id === chosen}
      onChange={() => choose(id)}
    />
  );
}

/** Puts every option's facts in the same columns, so that they are easy to compare. */
function FactColumns({ facts = [] }: Option): ReactNode {
  return (
    facts.length > 0 && (
      <span className="mt-2 grid grid-cols-[repeat(auto-fit,minmax(3rem,1fr))] gap-x-1.5 gap-y-1 border-t border-line pt-2 max-sm:-ml-7">
        {facts.map(({ label, value }) => (
          <span key={label} className="flex min-w-0 flex-col justify-between">
            {' '}
            <span className="block text-[0.6875rem] tracking-tight text-dim">{label}</span>{' '}
            <span className="font-mono text-sm">{value}</span>
          </span>
        ))}
      </span>
    )
  );
}

/** For facts that are phrases, which would wrap at every word in a phone's narrow columns. */
function FactLines({ facts = [] }: Option): ReactNode {
  return (
    <span className="mt-2 grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-0.5 border-t border-line pt-2 empty:hidden max-sm:-ml-7">
      {facts.map(({ label, value }) => (
        <Fragment key={label}>
          {' '}
          <span className="text-xs text-dim">{label}</span> <span className="text-sm">{value}</span>
        </Fragment>
      ))}
    </span>
  );
}

/** A fact of more characters than this is treated as a phrase rather than a figure. */
const FIGURE = 16;

/** A detail of fewer characters than this fits beside its label. */
const BRIEF = 16;

/** What an option is for comes first, and then its rules. */
function Words({ label, closed, meaning, detail = '' }: Option): ReactNode {
  const beside = !closed && meaning && detail.length < BRIEF;
  return (
    <>
      <span className="flex items-baseline justify-between gap-2">
        <span className="font-display font-semibold">{label}</span>{' '}
        {beside && <span className="shrink-0 text-xs text-dim">{detail}</span>}
      </span>{' '}
      {!closed && meaning && <span className="block text-sm">{meaning}</span>}{' '}
      {!beside && (
        <span className={clsx('block text-dim', !closed && meaning ? 'mt-0.5 text-xs' : 'text-sm')}>
          {closed ?? detail}
        </span>
      )}
    </>
  );
}

function Cards({ question: { options }, list, ...choice }: OptionsProps): ReactNode {
  const compared = options.some(({ facts }) => facts?.length);
  const wordy = options.some(({ facts }) => facts?.some(({ value }) => String(value).length > FIGURE));
  const Facts = wordy ? FactLines : FactColumns;
  const terse =
    !compared &&
    options.every(({ closed, meaning, detail = '' }) => closed || (!meaning && detail.length < 12));
  const grouped = spansGroups(options);
  const columns = compared
    ? 'grid-cols-1'
    : terse
      ? 'grid-cols-2 md:grid-cols-3'
      : 'grid-cols-1 sm:grid-cols-2';
  return (
    <Groups {...list} isTaken={({ id }) => id === choice.chosen} className={clsx('grid gap-2', columns)}>
      {(option) => (
        <label key={option.id} className={clsx('option', terse && 'gap-2 px-2 max-sm:text-sm')}>
          <Radio option={option} {...choice} />
          <span className="min-w-0 flex-1">
            <Words {...option} />
            <SkillGap offer={option} />
            <FitReason fit={option.fit} group={grouped ? option.group : undefined} />
            {!option.closed && <Facts {...option} />}
          </span>
        </label>
      )}
    </Groups>
  );
}

/** An option as a table cell. It has no group heading above it, so its group is shown as a tag. */
function Cell(props: ComponentProps<typeof Radio>): ReactNode {
  const { label, group, closed, detail, facts } = props.option;
  return (
    <label className="option tile justify-start gap-0.5 py-2">
      <Radio {...props} />
      <span className="max-w-full font-display text-sm leading-tight font-semibold sm:text-base">
        {label}
      </span>{' '}
      {group && (
        <span className="order-first -mt-2 mb-0.5 rounded-b bg-accent px-2 font-mono text-xs tracking-wider text-page uppercase">
          {group}
        </span>
      )}{' '}
      <span className="max-w-full text-xs text-dim">{closed ?? detail}</span>
      {facts?.map((fact) => (
        <span key={fact.label} className="mt-auto font-mono text-xs text-dim max-sm:hidden">
          <span className="sr-only"> {fact.label}: </span>
          {fact.value}
        </span>
      ))}
    </label>
  );
}

/** The options as cards, or as the part of a table that they come from. */
export function PickOptions({ question, list, ...choice }: OptionsProps): ReactNode {
  if (!question.grid) return <Cards question={question} list={list} {...choice} />;
  const { columns, rows } = question.grid;
  const cellsOf = (row: number): Option[] =>
    question.options.slice(row * columns.length, (row + 1) * columns.length);
  const others = question.options.slice(rows.length * columns.length);
  return (
    <>
      <div
        className="grid gap-1"
        style={{ gridTemplateColumns: `auto repeat(${columns.length}, minmax(0, 1fr))` }}
      >
        {['', ...columns].map((column) => (
          <span key={column} aria-hidden className="text-center font-mono text-xs text-dim">
            {column}
          </span>
        ))}
        {rows.map((row, index) => (
          <Fragment key={row}>
            <span aria-hidden className="max-w-8 self-center text-center font-mono text-xs text-dim">
              {row}
            </span>
            {cellsOf(index).map((option) => (
              <Cell key={option.id} option={option} {...choice} />
            ))}
          </Fragment>
        ))}
      </div>
      <Cards question={{ ...question, options: others }} list={{ offers: others }} {...choice} />
    </>
  );
}
