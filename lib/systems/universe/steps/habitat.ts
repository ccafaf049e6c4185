import type { Figure } from '@/lib/engine/figures';
import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { figure, numbersFrom } from '@/lib/kit';
import { counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { environGrid, gravityGrid, habitatLevels, setLevels, type Levels } from '../environs';
import type { Row, Tables } from '../pack/schema';
import { GRAVITY, POTENTIAL, type UniverseLife } from '../traits';
import { skillNames } from '../words';
import { chooseAdjacentCell, environOf, printed, rollCell, type Cell } from './habitat-cell';
import { landscape, pull } from '../story';

type DeepSpace = Row<'deep-space'>;

function gridsOf({ tables, values }: UniverseLife, changes: Record<string, number | string>): Figure[] {
  const after = { ...values, ...changes };
  return [environGrid(tables, after), gravityGrid(tables, after)];
}

const homeNames = (tables: Tables, cell: Cell): [string, string] => [
  environOf(tables, cell),
  GRAVITY.row(tables, cell.gravity).name,
];

function setHome(life: UniverseLife, habitat: string, home: Cell | DeepSpace): void {
  life.set('home-environ', 'environ' in home ? home.environ : undefined);
  life.set('home-gravity', home.gravity);
  life.set('habitat', habitat);
  life.set('temperature', home.temperature);
  life.set('urban', home.urban);
}

const deepSpaceLevels = ({ environs }: Tables, origin: DeepSpace): Levels =>
  Object.fromEntries([
    ...environs.rows.map(({ id }) => [`environ.${id}`, origin.environLevel]),
    ...origin.gravityLevels.map(({ gravity, level }) => [`gravity.${gravity}`, level]),
  ]);

/** 5.5. Returns the origin, if it is open and taken. */
function* offerDeepSpace(life: UniverseLife, cell: Cell): Steps<DeepSpace | undefined> {
  const { tables } = life;
  const origin = tables['deep-space'].rows.find(
    ({ gravity, maxPhysique, minCoordination }) =>
      cell.gravity === gravity &&
      POTENTIAL.of(life, 'physique') <= maxPhysique &&
      POTENTIAL.of(life, 'coordination') >= minCoordination,
  );
  if (!origin) return undefined;
  const id = yield* pick({
    step: 'habitat/origin',
    title: 'Planet or deep space',
    help: 'With your build and your home gravity, you may have grown up far from any world.',
    tables: [tables['deep-space']],
    options: [
      { id: 'planet', label: 'A planet', detail: `Keep the ${environOf(tables, cell).toLowerCase()}.` },
      {
        id: 'deep-space',
        label: 'Deep space',
        detail: `Urban ${origin.urban}, and no home environ. Opens ${skillNames(tables, origin.skills)}.`,
      },
    ],
    preview: (chosen) =>
      gridsOf(
        life,
        chosen === 'planet'
          ? habitatLevels(tables, cell, 0)
          : { ...deepSpaceLevels(tables, origin), 'home-environ': '' },
      ),
  });
  return id === 'planet' ? undefined : origin;
}

/** 5.3, and ruling 2. Returns the points moved from the home environ to the home gravity. */
function* tradeForGravity(life: UniverseLife, cell: Cell): Steps<number> {
  const { tables } = life;
  const start = figure(tables, 'home-gravity');
  const most = Math.min(cell.level - 1, rowById(tables.skills, 'gravity').max - start);
  if (most < 1) return 0;
  const [environ, gravity] = homeNames(tables, cell);
  const traded = yield* pick({
    step: 'gravity-trade',
    title: 'Trade environ for gravity',
    help: 'This is your one chance to move levels from your home environ to your home gravity. Every other environ and gravity moves with them.',
    suggested: '0',
    options: numbersFrom(0, most).map((points) => ({
      id: String(points),
      label: points === 0 ? 'No trade' : `Trade ${counted(points, 'level')}`,
      weight: 1 / (1 + points),
    })),
    describe: ({ id }) => ({
      detail: `${environ} ${cell.level - Number(id)}, ${gravity} ${start + Number(id)}`,
    }),
    preview: (points) => gridsOf(life, habitatLevels(tables, cell, Number(points))),
  });
  return Number(traded);
}

/** 5.2 to 5.5. Returns the cell taken, or nothing for deep space. */
export function* findHabitat(life: UniverseLife): Steps<Cell | undefined> {
  const { tables } = life;
  life.begin(CHAPTERS.habitat);
  const rolled = yield* rollCell(life);
  const cell = life.house['adjacent-habitat'] ? yield* chooseAdjacentCell(life, rolled) : rolled;
  setHome(life, printed(cell), cell);
  if (printed(cell) !== printed(rolled)) life.credit('habitat', 'adjacent-habitat');

  const origin = yield* offerDeepSpace(life, cell);
  if (origin) {
    setHome(life, 'deep-space', origin);
    setLevels(life, deepSpaceLevels(tables, origin));
    life.tell('Grew up in deep space, with no world underfoot.');
    return undefined;
  }
  setLevels(life, habitatLevels(tables, cell, yield* tradeForGravity(life, cell)));
  const [environ, gravity] = homeNames(tables, cell);
  life.tell(`Grew up ${landscape(environ)} of a world with ${pull(gravity)}.`);
  return cell;
}
