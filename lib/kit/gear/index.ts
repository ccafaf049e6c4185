import type { Pack } from '@/lib/engine/pack';
import { PARTY, type ConditionRules } from '@/lib/engine/play/move';
import { keepingMoves, sharingMoves } from './moves';
import { belongingsOf, cashOf, countedThings, type GearRules, type Owner } from './things';

export { CASH_TOTAL, type Belongings, type Thing } from '@/lib/engine/play/gear';
export { chosenThing, thingField, type Holder } from './moves';
export * from './shop';
export * from './things';

function shortfalls<P extends Pack>(rules: GearRules<P>, owner: Owner<P>): string[] {
  const spent = owner.values ? 'The money has been spent or passed on.' : 'The money has left the purse.';
  const gone = owner.values ? 'has been used or passed on' : 'has left the stash';
  return [
    ...(cashOf(rules, owner) < 0 ? [spent] : []),
    ...countedThings(rules, owner)
      .filter(({ count, fixed = 0 }) => count < fixed)
      .map(({ name }) => `${name} ${gone}.`),
  ];
}

/** The part of a game's condition that keeps cash and things, gifts, and the party's stash and purse. */
export const gearPart = <P extends Pack>(rules: GearRules<P>): ConditionRules<P> => ({
  belongings: (actor) => belongingsOf(rules, actor),
  stash: ({ tables, play }) => belongingsOf(rules, { tables, play }),
  moves: (actor, others) => [
    ...keepingMoves(rules, actor),
    ...sharingMoves(rules, actor, { tables: actor.tables, play: actor.partyPlay ?? {} }, others),
  ],
  partyMoves: ({ tables, play }) => keepingMoves(rules, { id: PARTY, tables, play }),
  problems: (actor) => shortfalls(rules, actor),
  partyProblems: ({ tables, play }) => shortfalls(rules, { tables, play }),
});
