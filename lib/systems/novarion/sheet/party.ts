import { numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { PartyMember } from '@/lib/engine/system';
import { counted, signed } from '@/lib/words';
import type { NovarionPack } from '../pack/schema';
import { traderShares } from '../rules/shares';
import { heldReputation, polityOf, shipPercent, sum } from '../rules/traits';
import { benefitsExplained } from './explanations';
import { traderShareItem } from './holdings';

type Members = readonly PartyMember<NovarionPack>[];

const totalOf = (members: Members, id: string): number =>
  sum(members.map(({ values }) => numberIn(values, id)));

/** Who brings how much: "Ada 2, Bo 1". */
const whose = (members: Members, id: string, say: (amount: number) => string = String): string =>
  members
    .filter(({ values }) => numberIn(values, id) !== 0)
    .map(({ name, values }) => `${name} ${say(numberIn(values, id))}`)
    .join(', ');

/** Ruling 14. */
function shipItems(members: Members): SheetItem[] {
  const paid = sum(members.map(({ values, tables }) => shipPercent(tables, numberIn(values, 'ship-shares'))));
  const shares = `${totalOf(members, 'ship-shares')}, paying ${Math.min(100, paid)}% of the loan`;
  return [
    { id: 'ship-shares', label: 'Ship Shares', value: shares },
    {
      id: 'ship-weapon-licenses',
      label: 'Ship Weapon Licenses',
      value: totalOf(members, 'ship-weapon-licenses'),
    },
  ]
    .map((item) => ({ ...item, note: whose(members, item.id) }))
    .filter(({ note }) => note);
}

/** A pension is paid in the money of its polity, so each polity has its own total. */
function pensionItems(members: Members): SheetItem[] {
  const paid = members.filter(({ values }) => numberIn(values, 'pension') > 0);
  const polities = new Map(paid.map(polityOf).map((polity) => [polity.id, polity]));
  return [...polities.values()].map(({ id, name, currency }) => {
    const natives = paid.filter(({ values }) => values.polity === id);
    const value = `${counted(totalOf(natives, 'pension'), currency)} a month`;
    return { id: `pension.${id}`, label: name, value, note: whose(natives, 'pension') };
  });
}

/** Ruling 14. A faction is named, and limited, by the pack of the last member who is known to it. */
function reputationItems(members: Members): SheetItem[] {
  const known = members.flatMap(({ values, tables }) =>
    Object.keys(values).flatMap((id) =>
      id.startsWith('reputation.') && values[id] ? [[id, tables] as const] : [],
    ),
  );
  return [...new Map(known)].map(([id, tables]) => ({
    id,
    label: rowById(tables.factions, id.slice('reputation.'.length)).name,
    value: signed(heldReputation(tables, totalOf(members, id))),
    note: whose(members, id, signed),
  }));
}

const shareItems = (members: Members): SheetItem[] =>
  members.flatMap(({ name, values, play }) =>
    traderShares(values, play).map((share) => ({
      ...traderShareItem(share),
      label: `${name} #${share.number}`,
    })),
  );

const sharedBy = (members: Members): SheetSection[] => [
  {
    title: 'The ship',
    layout: 'facts',
    items: shipItems(members),
    empty: 'No Ship Shares or Weapon Licenses.',
  },
  { title: 'Pensions', layout: 'facts', items: pensionItems(members), empty: 'Nobody draws a pension.' },
  {
    title: 'Reputation',
    layout: 'levels',
    items: reputationItems(members),
    empty: 'No faction has heard of you.',
  },
  { title: 'Far Trader Shares', layout: 'facts', items: shareItems(members), empty: 'Nobody holds any.' },
];

export function party(members: Members): SheetSection[] {
  const sections = sharedBy(members);
  const last = members.at(-1);
  const items = last
    ? benefitsExplained(
        last,
        sections.flatMap((section) => section.items),
      )
    : [];
  return [...sections, { title: 'Benefits explained', layout: 'prose', glossary: true, items }];
}
