import type { SheetContext, SheetItem } from '@/lib/engine/sheet';
import { CASH_TOTAL, countedLabel, joined, withNames } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { Gear } from '../rules/gear';
import {
  CASH,
  CONTACT,
  CYBERWARE,
  FAVOR,
  INJURIES,
  ITEM,
  PENSION,
  POSSESSIONS,
  RUMORS,
  SHIP_SHARES,
  shipPercent,
  TRADE_INFORMATION,
  WEAPON_LICENSES,
} from '../rules/holdings';
import { SAVINGS } from '../rules/record';
import { megacorpShares, traderShares, type TraderShare } from '../rules/shares';
import { polityOf, type Subject } from '../rules/traits';
import { credits, times } from '../rules/words';

function cashItems(subject: Subject, play: SheetContext['play'] = {}): SheetItem[] {
  if (SAVINGS.of(subject) === 0 && CASH.of(subject) === 0) return [];
  if (!(CASH.id in subject.values)) return SAVINGS.lines(subject);
  const changed = CASH_TOTAL in play || traderShares(subject.values, play).some(({ paid }) => paid);
  const shopped = SAVINGS.of(subject) !== CASH.of(subject);
  const note = `${credits(SAVINGS.of(subject))} before shopping`;
  return CASH.lines(subject, () => ({ vital: CASH_TOTAL, ...(shopped && !changed && { note }) }));
}

export function traderShareItem({ number, name, principal, lost, paid }: TraderShare): SheetItem {
  const note = joined(
    lost > 0 && `down from ${credits(principal + lost)}`,
    paid > 0 && `has paid ${credits(paid)}`,
  );
  return { id: `far-trader-share.${number}`, label: name, value: credits(principal), note };
}

export const benefitItems = (subject: Subject, play?: SheetContext['play']): SheetItem[] => [
  ...cashItems(subject, play),
  ...PENSION.lines(subject, (_, pension = 0) => ({
    value: `${counted(pension, polityOf(subject).currency)} a month`,
  })),
  ...SHIP_SHARES.lines(subject, (_, shares = 0) => ({
    note: `${shipPercent(subject.tables, shares)}% of the ship’s loan`,
  })),
  ...[WEAPON_LICENSES, TRADE_INFORMATION, RUMORS].flatMap((trait) => trait.lines(subject)),
  ...traderShares(subject.values, play).map(traderShareItem),
  ...megacorpShares(subject.values, play)
    .filter(({ sold }) => !sold)
    .map(({ id, label, principal }) => ({
      id,
      label,
      value: credits(principal),
    })),
];

export const contactItems = (subject: Subject): SheetItem[] =>
  CONTACT.held(subject).map(([{ id, name }, count]) => {
    const favors = FAVOR.of(subject, id);
    return {
      id: CONTACT.valueId(id),
      ...countedLabel(name, count),
      note: favors ? `owes ${counted(favors, 'Favor')}` : undefined,
    };
  });

export const scarItems = (subject: Subject): SheetItem[] => [
  ...INJURIES.lines(subject),
  ...CYBERWARE.lines(subject, ({ strain }) => ({ note: `strain ${strain}` })),
];

export const gearItems = ({ things }: Gear, names?: SheetContext['names']): SheetItem[] =>
  things.map(({ goods, name, count, load, bundle = 1, stowed = 0, readied, builtIn, note }) => ({
    id: goods ? ITEM.valueId(goods.id) : load === undefined ? POSSESSIONS.id : 'gear',
    ...countedLabel(withNames(name, names), count),
    note: joined(readied && 'readied', builtIn > 0 && times('built in', builtIn), note),
    ...(load !== undefined && { load: (Number(!!readied) + Math.ceil(stowed / bundle)) * load }),
  }));
