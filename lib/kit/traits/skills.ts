import type { Life } from '@/lib/engine/life';
import type { Feature, Scale } from '@/lib/engine/measures';
import type { Pack } from '@/lib/engine/pack';
import type { Offer } from '@/lib/engine/prompts/common';
import type { Skill } from '@/lib/engine/system';
import type { Values } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';
import { sum } from '../numbers';
import type { Named } from '../rows';
import { Scores, type ScoresSpec, type Shift } from './scores';
import type { AnyTables, Subject } from './trait';

/** "Pilot 0 → 1", for a level that counts as 0 before it is on the sheet. */
export const fromZero = ({ name, from = 0, to }: Shift): string => `${name} ${from} → ${to}`;

export type SkillsSpec<Tables extends AnyTables, Row> = Omit<ScoresSpec<Tables, Row>, 'id' | 'lab'> & {
  id?: string;
  none: number;
};

/** A game's skills, as the values `skill.ID`. An untrained skill is absent from the sheet, and has the level `none`. */
export class Skills<Tables extends AnyTables, Row extends Named> extends Scores<Tables, Row> {
  constructor(spec: SkillsSpec<Tables, Row>) {
    super({ id: 'skill', effect: fromZero, ...spec });
  }

  has(subject: Subject<Tables>, id: string): boolean {
    return this.of(subject, id) !== this.spec.none;
  }

  /** Raises a skill, or lowers it by a negative number of levels. */
  raise(life: Life<Pack<Tables>>, id: string, levels = 1): void {
    const level = this.of(life, id) + levels;
    life.set(this.valueId(id), level === this.spec.none ? undefined : level);
  }

  /** Skills to roll in play, the trained ones first and each group by name. */
  offers(subject: Subject<Tables>, rows: readonly Row[], detail: (row: Row) => string | undefined): Offer[] {
    return rows
      .map((row) => ({
        id: row.id,
        label: row.name,
        detail: detail(row),
        group: this.has(subject, row.id) ? 'Trained' : 'Untrained',
      }))
      .sort((a, b) => a.group.localeCompare(b.group) || a.label.localeCompare(b.label, 'en'));
  }

  skills(subject: Subject<Tables>): Skill[] {
    return this.rows(subject.tables).map(({ id, name }) => ({ id, name, held: this.has(subject, id) }));
  }

  /** Four measures read each finished sheet in turn, so the last one's skills are kept. */
  private readonly trained = memo((tables: Tables) => {
    let last: { values?: Values; ids: string[]; levels: number[] } = { ids: [], levels: [] };
    return (values: Values) => {
      if (last.values !== values) {
        const held = this.held({ values, tables });
        last = { values, ids: held.map(([{ id }]) => id), levels: held.map(([, level]) => level) };
      }
      return last;
    };
  });

  override scales(tables: Tables): Scale[] {
    const trained = this.trained(tables);
    const scale = (id: string, label: string, of: (levels: number[]) => number): Scale => ({
      id,
      label,
      group: 'Training',
      read: (values) => of(trained(values).levels),
    });
    return [
      scale('skills-held', 'Number of skills', (levels) => levels.length),
      scale('skill-levels', 'Total of skill levels', sum),
      scale('best-skill', 'Highest skill level', (levels) => Math.max(0, ...levels)),
    ];
  }

  features(tables: Tables): Feature[] {
    const trained = this.trained(tables);
    return [
      { id: 'skills', label: 'Skills', options: this.rows(tables), read: (values) => trained(values).ids },
    ];
  }
}
