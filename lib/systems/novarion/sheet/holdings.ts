import { listIn, numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Margins, SheetItem } from '@/lib/engine/sheet';
import { counted, signed } from '@/lib/words';
import { nameOfGoods } from '../rules/attacks';
import { stacksOf } from '../rules/loadout';
import { traderShares, type TraderShare } from '../rules/shares';
import { numbersUnder, polityOf, shipPercent, type Subject } from '../rules/traits';
import { credits, times } from '../rules/words';
import { numberItems } from './combat';

export const COUNTED_BENEFITS = {
  'ship-shares': 'Ship Shares',
  'ship-weapon-licenses': 'Ship Weapon Licenses',
  'trade-information': 'Trade Table Information',
  rumors: 'Rumors',
};

export const SHARES = { 'far-trader-share': 'Far Trader Share', 'megacorp-share': 'Megacorp Share' };

function moneyItems(subject: Subject): SheetItem[] {
  const { values } = subject;
  const [cash, pension] = [numberIn(values, 'credits'), numberIn(values, 'pension')];
  const purse =
    'credits-left' in values
      ? {
          id: 'credits-left',
          value: credits(numberIn(values, 'credits-left')),
          note: `${credits(cash)} before shopping`,
        }
      : { id: 'credits', value: credits(cash) };
  const items: SheetItem[] =
    cash > 0 || numberIn(values, 'credits-left') > 0 ? [{ ...purse, label: 'Cash' }] : [];
  if (pension === 0) return items;
  return [
    ...items,
    { id: 'pension', label: 'Pension', value: `${counted(pension, polityOf(subject).currency)} a month` },
  ];
}

export function traderShareItem({ number, name, principal, lost, paid }: TraderShare): SheetItem {
  const notes = [
    lost > 0 && `down from ${credits(principal + lost)}`,
    paid > 0 && `has paid ${credits(paid)}`,
  ];
  return {
    id: `far-trader-share.${number}`,
    label: name,
    value: credits(principal),
    note: notes.filter(Boolean).join(', ') || undefined,
  };
}

export function benefitItems(subject: Subject, play?: Margins['play']): SheetItem[] {
  const { values, tables } = subject;
  const paid = `${shipPercent(tables, numberIn(values, 'ship-shares'))}% of the ship’s loan`;
  return [
    ...moneyItems(subject),
    ...numberItems(subject, COUNTED_BENEFITS).map((item) =>
      item.id === 'ship-shares' ? { ...item, note: paid } : item,
    ),
    ...traderShares(values, play).map(traderShareItem),
    ...numbersUnder(values, 'megacorp-share.').map(([n, principal]) => ({
      id: `megacorp-share.${n}`,
      label: `${SHARES['megacorp-share']} #${n}`,
      value: credits(principal),
    })),
  ];
}

export const contactItems = ({ values, tables }: Subject): SheetItem[] =>
  numbersUnder(values, 'contact.').map(([field, count]) => {
    const favors = numberIn(values, `favor.${field}`);
    return {
      id: `contact.${field}`,
      label: times(rowById(tables['contact-fields'], field).name, count),
      note: favors ? `owes ${counted(favors, 'Favor')}` : undefined,
    };
  });

export const reputationItems = ({ values, tables }: Subject): SheetItem[] =>
  numbersUnder(values, 'reputation.')
    .filter(([, standing]) => standing !== 0)
    .map(([faction, standing]) => ({
      id: `reputation.${faction}`,
      label: rowById(tables.factions, faction).name,
      value: signed(standing),
    }));

export const scarItems = ({ values, tables }: Subject): SheetItem[] => [
  ...listIn(values, 'injuries').map((label) => ({ id: 'injuries', label })),
  ...listIn(values, 'cyberware').map((id) => {
    const { name, strain } = rowById(tables.cyberware, id);
    return { id: 'cyberware', label: name, note: `strain ${strain}` };
  }),
];

export function gearItems(subject: Subject): SheetItem[] {
  const { values } = subject;
  const carried = stacksOf(subject).map(({ goods, count }) => {
    const builtIn = numberIn(values, `built-in.${goods.id}`);
    const notes = [
      listIn(values, 'readied').includes(goods.id) && 'readied',
      builtIn > 0 && times('built in', builtIn),
    ];
    return {
      id: `item.${goods.id}`,
      label: times(nameOfGoods(subject, goods), count),
      note: notes.filter(Boolean).join(', ') || undefined,
    };
  });
  return [...carried, ...listIn(values, 'possessions').map((label) => ({ id: 'possessions', label }))];
}
