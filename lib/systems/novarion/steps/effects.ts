import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import type { Tone } from '@/lib/engine/prompts/roll';
import { Effects, figure, type Origin, type Score } from '@/lib/kit';
import { counted, signed } from '@/lib/words';
import type { Effect, EffectOf, Tables } from '../pack/schema';
import { goodsById } from '../rules/catalogue';
import { implantStrain } from '../rules/derived';
import {
  CONTACT,
  CYBERWARE,
  FAVOR,
  heldReputation,
  ITEM,
  MEGACORP_SHARES,
  mostShipShares,
  REPUTATION,
  SHIP_SHARES,
  TRADE_INFORMATION,
  TRADER_SHARES,
  WEAPON_LICENSES,
} from '../rules/holdings';
import { hasPerk } from '../rules/perks';
import { SAVINGS } from '../rules/record';
import { polityOf, scoreOf, type NovarionLife } from '../rules/traits';
import { attributesInWords, credits, scoreChange, skillsInWords, times } from '../rules/words';
import { raiseModifier, shiftScore } from './scores';
import { gainSkill } from './skills';

/** Other Benefits: a campaign without a ship or without trade gives a Far Trader Share in place of these. */
function addOrShare(
  life: NovarionLife,
  trait: Score<Tables>,
  rule: 'starting-ship' | 'interstellar-trade',
  most = Infinity,
): void {
  if (life.house[rule]) life.set(trait.id, Math.min(most, trait.of(life) + 1));
  else life.credit(TRADER_SHARES.add(life, figure(life.tables, 'fallback-share')), rule);
}

/** Other Benefits, and ruling 14. */
function* gainContact(life: NovarionLife, { field }: EffectOf<'contact'>, { step }: Origin): Steps {
  if (CONTACT.of(life, field) === 0) return life.add(CONTACT.valueId(field), 1);
  const kind = yield* pick({
    step,
    title: `Another Contact: ${CONTACT.row(life.tables, field).name}`,
    help: 'You already know someone in this field.',
    options: [
      { id: FAVOR.id, label: 'A Favor', detail: 'The one you know is in your debt.' },
      { id: CONTACT.id, label: 'A second Contact', detail: 'Someone else to ask, somewhere else.' },
    ],
  });
  life.add(`${kind}.${field}`, 1);
}

function fitImplant(life: NovarionLife, { implant: id }: EffectOf<'cyberware'>): void {
  const { name, strain, repeatable, off } = CYBERWARE.row(life.tables, id);
  if (off) return life.tell(`The GM has barred ${name}, so none was fitted.`);
  if (hasPerk(life, 'machine')) return life.tell('Made do with spare parts, being a machine.');
  if (!repeatable && CYBERWARE.has(life, id)) return life.tell(`Already had the ${name} implant.`);
  if (implantStrain(life) + strain > scoreOf(life, 'con'))
    return life.tell('Was offered an implant, but it would not take.');
  life.append('cyberware', id);
}

function gainItem(life: NovarionLife, { ware, count }: EffectOf<'item'>): void {
  const { name, off } = goodsById(life.tables, ware);
  if (off) return life.tell(`The GM has barred ${name}, so none was kept.`);
  life.add(ITEM.valueId(ware), count);
}

const bySign = ({ amount }: { amount: number }): Tone => (amount < 0 ? 'disaster' : 'plain');

/** What a row of a Growth, Benefit or Mishap table, or a level of a focus, can do. */
export const EFFECTS = new Effects<NovarionLife, Effect>({
  skill: {
    inWords: ({ skills }, tables) => skillsInWords(tables, skills),
    apply: (life, { skills }, { step, title }) =>
      gainSkill(life, skills, { step, title: `${title}: ${skillsInWords(life.tables, skills)}` }),
  },
  attribute: {
    inWords: ({ amount, attributes }) => scoreChange(amount, attributes),
    tone: bySign,
    apply: shiftScore,
  },
  modifier: {
    inWords: ({ attributes }) => `+1 to the modifier of ${attributesInWords(attributes)}`,
    tone: () => 'triumph',
    apply: raiseModifier,
  },
  cash: {
    inWords: ({ amount }) => `${amount < 0 ? 'Lose ' : ''}${credits(Math.abs(amount))}`,
    tone: bySign,
    apply: (life, { amount }) => life.set(SAVINGS.id, Math.max(0, SAVINGS.of(life) + amount)),
  },
  item: { inWords: ({ ware, count }, tables) => times(goodsById(tables, ware).name, count), apply: gainItem },
  possession: { inWords: ({ name }) => name, apply: (life, { name }) => life.append('possessions', name) },
  injury: {
    inWords: ({ name }) => name,
    tone: () => 'disaster',
    apply: (life, { name }) => life.append('injuries', name),
  },
  cyberware: { inWords: ({ implant }, tables) => CYBERWARE.row(tables, implant).name, apply: fitImplant },
  years: {
    inWords: ({ amount }) => `${counted(amount, 'year')} lost`,
    tone: () => 'disaster',
    apply: (life, { amount }) => life.add('age', amount),
  },
  contact: {
    inWords: ({ field }, tables) => `Contact (${CONTACT.row(tables, field).name})`,
    apply: gainContact,
  },
  'far-trader-share': {
    inWords: ({ principal }) => `Far Trader Share (${credits(principal)})`,
    apply: (life, { principal }) => void TRADER_SHARES.add(life, principal),
  },
  'megacorp-share': {
    inWords: ({ principal }) => `Megacorp Share (${credits(principal)})`,
    apply: (life, { principal }) => void MEGACORP_SHARES.add(life, principal),
  },
  pension: {
    inWords: ({ amount }) => `Pension (${credits(amount)} a month)`,
    apply: (life, { amount }) => life.add('pension', amount),
  },
  reputation: {
    inWords: ({ faction, amount }, tables) =>
      `${signed(amount)} Reputation (${faction ? REPUTATION.row(tables, faction).name : 'your polity'})`,
    tone: bySign,
    apply: (life, { faction = polityOf(life).faction, amount }) =>
      life.set(
        REPUTATION.valueId(faction),
        heldReputation(life.tables, REPUTATION.of(life, faction) + amount),
      ),
  },
  rumor: { inWords: () => 'Rumor', apply: (life) => life.add('rumors', 1) },
  'ship-weapon-license': {
    inWords: () => 'Ship Weapon License',
    apply: (life) => addOrShare(life, WEAPON_LICENSES, 'starting-ship'),
  },
  'ship-share': {
    inWords: () => 'Ship Share',
    apply: (life) => addOrShare(life, SHIP_SHARES, 'starting-ship', mostShipShares(life.tables)),
  },
  'trade-information': {
    inWords: () => 'Trade Table Information',
    apply: (life) => addOrShare(life, TRADE_INFORMATION, 'interstellar-trade'),
  },
});
