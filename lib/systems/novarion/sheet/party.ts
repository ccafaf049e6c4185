import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { PartyMember } from '@/lib/engine/system';
import { sum } from '@/lib/kit';
import { counted, signed } from '@/lib/words';
import type { NovarionPack } from '../pack/schema';
import {
  heldReputation,
  PENSION,
  REPUTATION,
  SHIP_SHARES,
  shipPercent,
  WEAPON_LICENSES,
} from '../rules/holdings';
import { traderShares } from '../rules/shares';
import { polityOf } from '../rules/traits';
import { benefitsExplained } from './explanations';
import { traderShareItem } from './holdings';

type Members = readonly PartyMember<NovarionPack>[];

/** Ruling 14. */
function shipItems(members: Members): SheetItem[] {
  const paid = sum(members.map((member) => shipPercent(member.tables, SHIP_SHARES.of(member))));
  return [
    ...SHIP_SHARES.partyLines(members, (total) => ({
      value: `${total}, paying ${Math.min(100, paid)}% of the loan`,
    })),
    ...WEAPON_LICENSES.partyLines(members),
  ];
}

/** A pension is paid in the money of its polity, so each polity has its own total. */
function pensionItems(members: Members): SheetItem[] {
  const paid = members.filter((member) => PENSION.of(member) > 0);
  const polities = new Map(paid.map(polityOf).map((polity) => [polity.id, polity]));
  return [...polities.values()].flatMap(({ id, name, currency }) =>
    PENSION.partyLines(
      paid.filter(({ values }) => values.polity === id),
      (total) => ({ id: `pension.${id}`, label: name, value: `${counted(total, currency)} a month` }),
    ),
  );
}

/** Ruling 14: the sum is held to the same limit as each sheet. */
const reputationItems = (members: Members): SheetItem[] =>
  REPUTATION.partyLines(members, (total, tables) => ({ value: signed(heldReputation(tables, total)) }));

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
