import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { allocate } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { pick } from '@/lib/engine/prompts/pick';
import { memo, perRow } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Column, Row, Tables } from '../pack/schema';
import { abilityLimits, abilityValue, columnInWords, figure, limitsRow, type HardNovaLife } from '../traits';
import { backgroundOutlook, bornWith, limitsInWords } from './outlook';

type Species = Row<'species'>;

const backgroundsOf = (species: Species, sex?: string): Set<string> =>
  new Set(species.backgrounds.filter((row) => !sex || !row.sex || row.sex === sex).map(({ id }) => id));

const sexesOf = memo((species: Species): string[] => [
  ...new Set(species.backgrounds.flatMap(({ sex }) => sex ?? [])),
]);

function backgroundsInWords({ 'early-education': all }: Tables, ids: Set<string>): string {
  if (ids.size === all.rows.length) return 'Any background';
  return [...ids].map((id) => rowById(all, id).name).join(', ');
}

const speciesOptions = memo((tables: Tables) =>
  tables.species.rows.map((row) => {
    const openTo = (sex?: string): string => backgroundsInWords(tables, backgroundsOf(row, sex)) || 'none';
    const backgrounds =
      sexesOf(row).length > 0 ? `Males: ${openTo('male')}. Females: ${openTo('female')}` : openTo();
    const work = `At most ${counted(row.maxEmploymentRolls, 'employment roll')}`;
    const terms = [`${backgrounds}. ${work}.`, limitsInWords(tables, row.id), bornWith(tables, row.id)];
    return { id: row.id, label: row.name, detail: terms.filter(Boolean).join(' '), closed: barred(row) };
  }),
);

/** Step 1. */
export function* chooseSpecies(life: HardNovaLife): Steps<Species> {
  const { tables } = life;
  life.begin(CHAPTERS.species);
  const id = yield* pick({
    step: 'species',
    title: 'Species',
    help: 'Your species decides which families you can come from, how much early work you can have done, how low and high your abilities can be, and any gimmicks that you are born with.',
    tables: [tables.species, tables['species-limits']],
    options: speciesOptions(tables),
  });
  const species = rowById(tables.species, id);
  life.set('species', id);
  for (const list of ['sectors', 'gimmicks']) life.set(list, []);
  for (const track of tables.health.rows) life.set(`health.${track.id}`, track.boxes);
  life.tell(`Born ${species.name}.`);
  return species;
}

const abilityRows = perRow((tables: Tables, species: Species) =>
  abilityLimits(tables, species.id).map(({ id, name, min, max }) => {
    const governed = tables.skills.rows.filter(({ ability }) => ability === id).map((skill) => skill.name);
    return { id, label: name, detail: governed.join(', '), base: 0, min, max, cost: 1 };
  }),
);

/** Step 2, and ruling 1. */
export function* divideAbilities(life: HardNovaLife, species: Species): Steps {
  const { tables } = life;
  life.begin(CHAPTERS.abilities);
  const points = figure(tables, 'ability-points') + life.house['heroic-abilities'];
  const rows = abilityRows(tables, species);
  const scores = yield* allocate({
    step: 'abilities',
    title: 'Abilities',
    help: `Divide ${points} points. An ability is added to every skill that it governs.`,
    tables: [tables.figures, limitsRow(tables, species.id), tables.skills],
    points,
    rows,
  });
  for (const row of rows) life.set(abilityValue(row.id), amountOf(scores, row));
  const best = Math.max(...rows.map((row) => amountOf(scores, row)));
  const gifts = rows.filter((row) => amountOf(scores, row) === best).map(({ label }) => label);
  life.tell(`Gifted above all in ${allOf(gifts)}.`);
}

/** Ruling 3: asked only where the backgrounds depend on it. */
function* chooseSex(life: HardNovaLife, species: Species): Steps<string | undefined> {
  if (sexesOf(species).length === 0) return undefined;
  const sex = yield* pick({
    step: 'sex',
    title: 'Sex',
    help: `Among the ${species.name}, it decides which family backgrounds are open.`,
    tables: [{ table: life.tables.species, row: species }],
    options: [
      { id: 'male', label: 'Male' },
      { id: 'female', label: 'Female' },
    ].map((option) => {
      const open = backgroundsOf(species, option.id);
      if (open.size === 0)
        return { ...option, closed: `No background is open to a ${option.id} ${species.name}.` };
      return { ...option, detail: backgroundsInWords(life.tables, open) };
    }),
  });
  life.set('sex', sex);
  return sex;
}

/** Step 3. */
export function* chooseBackground(life: HardNovaLife, species: Species): Steps<Column> {
  const { tables } = life;
  life.begin(CHAPTERS.background);
  const sex = yield* chooseSex(life, species);
  const open = backgroundsOf(species, sex);
  const who = sex ? `${sex} ${species.name}` : species.name;
  const id = yield* pick({
    step: 'background',
    title: 'Family background',
    help: 'Your family sets what you can learn in your youth, where you can work, and which skills come cheaply later.',
    tables: [{ table: tables.species, row: species }, tables['early-education']],
    options: tables['early-education'].rows.map((row) => ({
      id: row.id,
      label: row.name,
      detail: columnInWords(tables, row),
      closed:
        barred(row) ??
        (open.has(row.id) ? undefined : `The ${row.name} background is not open to ${who} characters.`),
    })),
    preview: (id) => [
      backgroundOutlook(tables, rowById(tables['early-education'], id), life.house.events !== 'off'),
    ],
  });
  const background = rowById(tables['early-education'], id);
  life.set('background', id);
  life.tell(`Raised in a family of ${background.name.toLowerCase()} background.`);
  return background;
}
