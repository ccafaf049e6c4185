import clsx from 'clsx';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Shop } from '@/lib/engine/play/fields';
import { amountOf, isAmounts, keepOnOffer } from '@/lib/engine/prompts/amounts';
import { costOf, moneyInWords, shopProblem, type Ware } from '@/lib/engine/prompts/shop';
import { counted } from '@/lib/words';
import { LONG_LIST } from './arrange';
import { Groups } from './groups';
import { Doubts } from './offer-notes';
import { PromptForm } from './prompt-form';
import type { QuestionFormProps } from './question-form';
import { StepperRow } from './stepper';
import { useSearch } from './use-search';

function noteOn({ closed, price, load, bundle = 1, owned }: Ware, shop: Shop): string {
  const cost = shop.free ? [] : [moneyInWords(shop, price)];
  const weighed = shop.wares.some((ware) => ware.load > 0);
  const weight = weighed ? [`load ${load}${bundle > 1 ? ` for ${bundle}` : ''}`] : [];
  const terms = closed ? [] : [...cost, ...weight];
  return [...(owned ? [`${owned} owned`] : []), ...terms].join(' · ');
}

const nothingToReturn = ({ label, owned }: Ware): string =>
  owned ? 'The shop does not buy what you already have.' : `You have no ${label} to put back.`;

export function ShopForm({
  question,
  draft,
  setDraft,
  answer,
  preview,
  gist,
  controls,
}: QuestionFormProps<Shop>): ReactNode {
  const { wares, budget, free } = question;
  const shelves = wares.length > LONG_LIST ? wares.flatMap(({ group }) => group ?? []) : [];
  const { box, list } = useSearch(wares, { folded: shelves }, 'Search the shop');
  const [complaint, setComplaint] = useState<string>();
  const basket = isAmounts(draft) ? keepOnOffer(draft, wares) : {};
  const problem = shopProblem(question, basket);
  const money = budget - costOf(question, basket);
  const owned = wares.filter((ware) => ware.owned);

  function step(ware: Ware, by: 1 | -1): ComponentProps<typeof StepperRow>['up'] {
    const next = { ...basket, [ware.id]: amountOf(basket, ware) + by };
    return {
      label: `${by < 0 ? 'Put back' : free ? 'Take' : 'Buy'} ${ware.label}`,
      allowed: by > 0 ? ware.price <= money : amountOf(basket, ware) > 0,
      press() {
        const none = amountOf(basket, ware) === 0 ? nothingToReturn(ware) : undefined;
        const refusal = by > 0 ? shopProblem(question, next) : none;
        if (!refusal) setDraft(next);
        setComplaint(refusal);
      },
    };
  }

  const tally = (
    <>
      {!free && `${moneyInWords(question, money)} left`} {gist(basket)}
    </>
  );
  const bought = Object.values(basket).reduce((sum, amount) => sum + amount, 0);
  return (
    <PromptForm
      controls={controls}
      action={
        bought === 0
          ? `${free ? 'Take' : 'Buy'} nothing`
          : `${free ? 'Take' : 'Pay for'} ${counted(bought, 'item')}`
      }
      ready={!problem && bought > 0}
      onSubmit={() => (problem ? setComplaint(problem) : answer(basket))}
      tally={tally}
      complaint={complaint}
      preview={preview(basket)}
    >
      {owned.length > 0 && (
        <p className="rounded-md bg-well p-3 text-sm">
          <span className="font-semibold">You already have:</span>{' '}
          {owned.map(({ label, owned }) => (owned === 1 ? label : `${label} ×${owned}`)).join(' · ')}
        </p>
      )}
      {box}
      <Groups
        {...list}
        isTaken={(ware) => amountOf(basket, ware) > 0}
        className="divide-y divide-line border-t border-line"
      >
        {(ware) => (
          <StepperRow
            key={ware.id}
            offer={ware}
            note={noteOn(ware, question)}
            down={step(ware, -1)}
            up={step(ware, 1)}
          >
            <output className={clsx('font-mono text-lg', amountOf(basket, ware) > 0 && 'text-accent')}>
              {(ware.owned ?? 0) + amountOf(basket, ware)}
            </output>
          </StepperRow>
        )}
      </Groups>
      <Doubts offers={wares} />
    </PromptForm>
  );
}
