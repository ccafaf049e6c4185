import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { allocate } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { bestOf, figure, namesOf, pointsRow } from '@/lib/kit';
import { perRow } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Column, Row, Tables } from '../pack/schema';
import {
  ABILITY,
  abilityLimits,
  BACKGROUND,
  limitsRow,
  SEX,
  SPECIES,
  skillNames,
  type HardNovaLife,
} from '../traits';
import { backgroundOutlook, bornWith, limitsInWords } from './outlook';
import { family, gift, kind } from '../story';

type Species = Row<'species'>;

const backgroundsOf = (species: Species, sex?: string): Set<string> =>
  new Set(species.backgrounds.filter((row) => !sex || !row.sex || row.sex === sex).map(({ id }) => id));

const dependsOnSex = ({ backgrounds }: Species): boolean => backgrounds.some(({ sex }) => sex);

function backgroundsInWords({ 'early-education': all }: Tables, ids: Set<string>): string {
  if (ids.size === all.rows.length) return 'Any';
  return [...ids].map((id) => rowById(all, id).name).join(', ');
}

function speciesInWords(tables: Tables, species: Species): string {
  const openTo = (sex?: string): string => backgroundsInWords(tables, backgroundsOf(species, sex)) || 'none';
  const backgrounds = dependsOnSex(species)
    ? `Backgrounds for males: ${openTo('male')}. For females: ${openTo('female')}`
    : `Backgrounds: ${openTo()}`;
  const work = `At most ${counted(species.maxEmploymentRolls, 'employment roll')}`;
  return [`${backgrounds}. ${work}.`, limitsInWords(tables, species), bornWith(tables, species)]
    .filter(Boolean)
    .join(' ');
}

/** Step 1. */
export function* chooseSpecies(life: HardNovaLife): Steps<Species> {
  const { tables } = life;
  life.begin(CHAPTERS.species);
  const species = yield* SPECIES.pick(life, {
    help: 'Your species decides which families you can come from, how much early work you can have done, how low and high your abilities can be, and any gimmicks that you are born with.',
    tables: [tables.species, tables['species-limits']],
    detail: (row) => speciesInWords(tables, row),
  });
  for (const list of ['sectors', 'gimmicks']) life.set(list, []);
  for (const track of tables.health.rows) life.set(`health.${track.id}`, track.boxes);
  life.tell(`Was born ${kind(species.name)}.`);
  return species;
}

const abilityRows = perRow((tables: Tables, species: Species) =>
  abilityLimits(tables, species).map(({ id, name, min, max }) => {
    const governed = tables.skills.rows.filter(({ ability }) => ability === id);
    return pointsRow({ id, name }, { detail: namesOf(governed), min, max });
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
    tables: [tables.figures, limitsRow(tables, species), tables.skills],
    points,
    rows,
  });
  for (const row of rows) life.set(ABILITY.valueId(row.id), amountOf(scores, row));
  const gifts = bestOf(rows, (row) => amountOf(scores, row)).map(({ label }) => gift(label));
  life.tell(`Had ${gifts.length > 2 ? 'many gifts' : allOf(gifts)} from the start.`);
}

/** Ruling 3: asked only where the backgrounds depend on it. */
function* chooseSex(life: HardNovaLife, species: Species): Steps<string | undefined> {
  if (!dependsOnSex(species)) return undefined;
  const { id: sex } = yield* SEX.pick(life, {
    help: `Among the ${species.name}, it decides which family backgrounds are open.`,
    tables: [{ table: life.tables.species, row: species }],
    closed: ({ id }) =>
      backgroundsOf(species, id).size > 0 ? undefined : `No background is open to a ${id} ${species.name}.`,
    detail: ({ id }) => backgroundsInWords(life.tables, backgroundsOf(species, id)) || undefined,
  });
  return sex;
}

/** Step 3. */
export function* chooseBackground(life: HardNovaLife, species: Species): Steps<Column> {
  const { tables } = life;
  life.begin(CHAPTERS.background);
  const sex = yield* chooseSex(life, species);
  const open = backgroundsOf(species, sex);
  const who = sex ? `${sex} ${species.name}` : species.name;
  const background = yield* BACKGROUND.pick(life, {
    title: 'Family background',
    help: 'Your family sets what you can learn in your youth, where you can work, and which skills come cheaply later.',
    tables: [{ table: tables.species, row: species }, tables['early-education']],
    closed: ({ id, name }) =>
      open.has(id) ? undefined : `The ${name} background is not open to ${who} characters.`,
    detail: ({ skills }) => skillNames(tables, skills),
    preview: (row) => [backgroundOutlook(tables, row, life.house.events !== 'off')],
  });
  life.tell(`Grew up in ${family(background.name)}.`);
  return background;
}
