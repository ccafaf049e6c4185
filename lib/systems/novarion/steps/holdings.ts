import { listIn, numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Effect, EffectOf } from '../pack/schema';
import { figure, goodsById } from '../rules/catalogue';
import { implantStrain } from '../rules/derived';
import { hasPerk } from '../rules/perks';
import {
  add,
  heldReputation,
  mostShipShares,
  numbersUnder,
  polityOf,
  scoreOf,
  type NovarionLife,
} from '../rules/traits';

/** An effect that asks nothing of the player. */
export type Holding = Exclude<Effect, { type: 'skill' | 'attribute' | 'modifier' }>;

/** Each share is a value of its own, since each gains and loses by itself. Returns its id. */
function addShare(
  life: NovarionLife,
  kind: 'far-trader-share' | 'megacorp-share',
  principal: number,
): string {
  const id = `${kind}.${numbersUnder(life.values, `${kind}.`).length + 1}`;
  life.set(id, principal);
  return id;
}

/** Other Benefits: a campaign without a ship or without trade gives a Far Trader Share in place of these. */
function addOrShare(
  life: NovarionLife,
  id: string,
  rule: 'starting-ship' | 'interstellar-trade',
  most = Infinity,
): void {
  if (life.house[rule]) return life.set(id, Math.min(most, numberIn(life.values, id) + 1));
  life.credit(addShare(life, 'far-trader-share', figure(life.tables, 'fallback-share')), rule);
}

/** Ruling 14. */
function shiftReputation(life: NovarionLife, { faction, amount }: EffectOf<'reputation'>): void {
  const id = `reputation.${faction ?? polityOf(life).faction}`;
  life.set(id, heldReputation(life.tables, numberIn(life.values, id) + amount));
}

function fitImplant(life: NovarionLife, id: string): void {
  const { name, strain, repeatable, off } = rowById(life.tables.cyberware, id);
  if (off) return life.tell(`The GM has barred ${name}, so none was fitted.`);
  if (hasPerk(life, 'machine')) return life.tell('A machine takes no implant, and spare parts served.');
  if (!repeatable && listIn(life.values, 'cyberware').includes(id)) return life.tell(`Already had ${name}.`);
  if (implantStrain(life) + strain > scoreOf(life, 'con')) return life.tell('The body rejected the implant.');
  life.append('cyberware', id);
}

function gainItem(life: NovarionLife, { ware, count }: EffectOf<'item'>): void {
  const { name, off } = goodsById(life.tables, ware);
  if (off) return life.tell(`The GM has barred ${name}, so none was kept.`);
  add(life, `item.${ware}`, count);
}

export function addHolding(life: NovarionLife, effect: Holding): void {
  switch (effect.type) {
    case 'cash':
      return life.set('credits', Math.max(0, numberIn(life.values, 'credits') + effect.amount));
    case 'item':
      return gainItem(life, effect);
    case 'possession':
      return life.append('possessions', effect.name);
    case 'injury':
      return life.append('injuries', effect.name);
    case 'cyberware':
      return fitImplant(life, effect.implant);
    case 'years':
      return add(life, 'age', effect.amount);
    case 'contact':
      return add(life, `contact.${effect.field}`, 1);
    case 'far-trader-share':
    case 'megacorp-share':
      return void addShare(life, effect.type, effect.principal);
    case 'pension':
      return add(life, 'pension', effect.amount);
    case 'reputation':
      return shiftReputation(life, effect);
    case 'rumor':
      return add(life, 'rumors', 1);
    case 'ship-weapon-license':
      return addOrShare(life, 'ship-weapon-licenses', 'starting-ship');
    case 'ship-share':
      return addOrShare(life, 'ship-shares', 'starting-ship', mostShipShares(life.tables));
    case 'trade-information':
      return addOrShare(life, 'trade-information', 'interstellar-trade');
  }
}
