import { adviceOn, itemsIn } from '@/lib/engine/prompts/write';
import {
  inColumn,
  EMPTY_SHEET_CONTEXT,
  type ItemRoll,
  type SheetContext,
  type Sheet,
  type SheetItem,
  type SheetSection,
} from '@/lib/engine/sheet';
import { joined, thingLines } from '@/lib/kit';
import type { Texts, Values } from '@/lib/ledger/file';
import { counted } from '@/lib/words';
import { MAIN_BATCHES } from './batches';
import { NOTATION_KEY, plainText, written } from './notation';
import type { Tables, Trait } from './pack/schema';
import { isBonus, speciesOf, traitDice, traitName, type Persona } from './persona';
import { afterDowngrades } from './play/downgrade';
import { loansIn } from './play/loan';
import { poolDice, poolName } from './pools';
import { roleOf, ROLES } from './roles';
import { backgroundForm } from './steps/background';
import { signatureOf } from './steps/signature';

/** What an Identity trait stands for in this persona. */
function identityOf(persona: Persona, id: string, texts: Texts): string | undefined {
  if (id === 'species') return speciesOf(persona)?.name;
  if (id === 'calling' || id === 'fate') return roleOf(persona, id, texts)?.name;
  return signatureOf(persona, id, texts);
}

const rollOf = (traits: readonly string[]): ItemRoll => ({
  move: 'pool',
  choices: { traits: traits.filter((id) => !isBonus(id)), bonus: traits.filter(isBonus) },
});

function traitItem(made: Persona, now: Persona, { id, name }: Trait, texts: Texts): SheetItem {
  const dice = traitDice(now, id);
  const before = plainText(traitDice(made, id));
  const note = joined(identityOf(now, id, texts), before !== plainText(dice) && `downgraded from ${before}`);
  return {
    id: `trait.${id}`,
    from: dice.some(({ kind }) => kind !== 'ordinary') ? ['species'] : undefined,
    label: name,
    note,
    // A trait is seldom rolled alone, so a tap asks what joins it.
    roll: { ...rollOf([id]), asks: true },
    ...written(dice),
  };
}

const poolItems = (persona: Persona): SheetItem[] =>
  persona.tables.pools.rows.map(({ id, traits, use }) => ({
    id: `pool.${id}`,
    from: traits.map((trait) => `trait.${trait}`),
    label: poolName(persona.tables, traits),
    note: use,
    roll: rollOf(traits),
    ...written(poolDice(persona, traits)),
  }));

const roleItems = (persona: Persona, texts: Texts): SheetItem[] =>
  ROLES.flatMap((id) => {
    const role = roleOf(persona, id, texts);
    if (!role) return [];
    const label = `${traitName(persona.tables, id)}: ${role.name}`;
    return { id, label, value: role.applies, flag: role.own ? 'the player’s own' : undefined };
  });

const loanItems = ({ tables }: Persona, play: SheetContext['play']): SheetItem[] =>
  loansIn(play).map(({ id, dice, uses }) => ({
    id,
    label: `A Mentor’s ${traitName(tables, 'enigma')}`,
    note: `for ${counted(uses, 'roll')}`,
    ...written(dice),
  }));

function backgroundSections(tables: Tables, texts: Texts): SheetSection[] {
  const paragraphs = [
    { id: 'background', label: 'The story so far', value: texts.background?.trim() },
    { id: 'advice', label: 'Advice', value: adviceOn(backgroundForm(tables), texts) },
  ];
  const names = (id: string): SheetItem[] => itemsIn(texts[id]).map((label) => ({ id, label }));
  return [
    { title: 'Background', layout: 'prose', items: paragraphs.filter(({ value }) => value) },
    { title: 'Allies', layout: 'tags', items: names('allies'), column: 'left' },
    { title: 'Enemies', layout: 'tags', items: names('enemies'), column: 'right' },
  ];
}

/** A role may be a plural, an adjective or the player's own phrase, so each is labelled and none is run on. */
function headlineOf(persona: Persona, texts: Texts): string {
  const roles = ROLES.map((id) => {
    const role = roleOf(persona, id, texts);
    return role && `${traitName(persona.tables, id)}: ${role.name}`;
  });
  return [speciesOf(persona)?.name, ...roles].filter(Boolean).join(' · ');
}

export function sheet(
  values: Values,
  tables: Tables,
  { texts, play, names }: SheetContext = EMPTY_SHEET_CONTEXT,
): Sheet {
  const made = { values, tables };
  const now = afterDowngrades(made, play);
  const batches = MAIN_BATCHES.map(({ id, name }): SheetSection => {
    const traits = tables.traits.rows.filter(({ batch }) => batch === id);
    return {
      title: name,
      layout: 'levels',
      items: traits.map((trait) => traitItem(made, now, trait, texts)),
    };
  });
  return {
    headline: headlineOf(now, texts),
    design: { form: 'Persona', masthead: 'orbit', scores: 'round', split: 0.42 },
    atHand: [tables.pools.title],
    sections: [
      ...inColumn('left', batches),
      ...inColumn('right', [
        { title: tables.pools.title, layout: 'levels', items: poolItems(now) },
        { title: 'On loan', layout: 'levels', items: loanItems(now, play) },
        { title: 'Possessions', layout: 'tags', gear: true, items: thingLines({}, made, { play, names }) },
        { title: 'Calling and Fate', layout: 'prose', items: roleItems(now, texts) },
        { title: 'Key', layout: 'prose', items: [], figure: NOTATION_KEY },
      ]),
      ...backgroundSections(tables, texts),
    ],
  };
}
