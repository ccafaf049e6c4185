import type { Grid } from '@/lib/engine/figures';
import { dictionary, numberIn, type Life } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { figure } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';
import type { Row, Tables } from './pack/schema';
import { numeral } from './words';

/** Levels by their ids in the values. */
export type Levels = Record<string, number>;

export function setLevels(life: Life, levels: Levels): void {
  for (const id in levels) life.set(id, levels[id]);
}

interface Box {
  valueId: string;
  row: number;
  column: number;
}

const boxesOf = memo(({ environs, contours, features }: Tables): Box[] =>
  environs.rows.map(({ id, contour, feature }) => ({
    valueId: `environ.${id}`,
    row: contours.rows.findIndex((row) => row.id === contour),
    column: features.rows.findIndex((column) => column.id === feature),
  })),
);

/** Every environ, with its orthogonal steps from this one on the display. */
export function stepsFrom(tables: Tables, valueId: string): { valueId: string; steps: number }[] {
  const boxes = boxesOf(tables);
  const start = boxes.find((box) => box.valueId === valueId);
  if (!start) throw new Error(`There is no ${valueId}`);
  return boxes.map((box) => ({
    valueId: box.valueId,
    steps: Math.abs(box.row - start.row) + Math.abs(box.column - start.column),
  }));
}

/** 5.3 and 5.4: the environ and gravity levels of a habitat, with so many points traded from one to the other. */
export function habitatLevels(tables: Tables, cell: Row<'habitats'>, traded: number): Levels {
  const levels = dictionary<number>();
  const lowest = figure(tables, 'lowest-environ');
  for (const { valueId, steps } of stepsFrom(tables, `environ.${cell.environ}`)) {
    levels[valueId] = Math.max(lowest, cell.level - traded - steps);
  }
  const home = tables.gravities.rows.findIndex(({ id }) => id === cell.gravity);
  for (const [index, { id }] of tables.gravities.rows.entries()) {
    const lost = figure(tables, 'gravity-step') * Math.abs(index - home);
    levels[`gravity.${id}`] = figure(tables, 'home-gravity') + traded - lost;
  }
  return levels;
}

/** The environ display, shaded by level. */
export function environGrid(tables: Tables, values: Values): Grid {
  const { contours, features, environs } = tables;
  const lowest = figure(tables, 'lowest-environ');
  const span = Math.max(1, rowById(tables.skills, 'environ').max - lowest);
  const key = [...contours.rows, ...features.rows].map(
    ({ id, name }) => `${id.toUpperCase()} ${name.toLowerCase()}`,
  );
  return {
    kind: 'grid',
    title: 'Environ levels',
    note: `${key.join(', ')}.`,
    columns: features.rows.map(({ id }) => id.toUpperCase()),
    rows: contours.rows.map((contour) => ({
      label: contour.id.toUpperCase(),
      cells: features.rows.map((feature) => {
        const environ = environs.rows.find((row) => row.contour === contour.id && row.feature === feature.id);
        if (!environ) return null;
        const level = numberIn(values, `environ.${environ.id}`);
        return {
          text: numeral(level),
          shade: Math.min(1, Math.max(0, (level - lowest) / span)),
          mark: values['home-environ'] === environ.id ? 'home' : undefined,
        };
      }),
    })),
  };
}

export const gravityGrid = ({ gravities }: Tables, values: Values): Grid => ({
  kind: 'grid',
  title: 'Gravity levels',
  note: `${gravities.rows.map(({ id, name }) => `${id.toUpperCase()} ${name.toLowerCase()}`).join(', ')}.`,
  columns: gravities.rows.map(({ id }) => id.toUpperCase()),
  rows: [
    {
      label: 'Level',
      cells: gravities.rows.map(({ id }) => ({
        text: numeral(numberIn(values, `gravity.${id}`)),
        mark: values['home-gravity'] === id ? 'home' : undefined,
      })),
    },
  ],
});
