import { z } from 'zod';
import { withRows } from '@/lib/engine/pack';
import { packOf, tableOf } from '@/lib/packs/schema';
import { upgradePack } from '@/lib/packs/upgrade';
import type { System } from '@/lib/engine/system';
import { beforeConnections } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { foundry } from './foundry';
import { REVISION_1_TERM_LIMIT, type House } from './house-rules';
import { play } from './play';
import { packProblems } from './pack/check';
import { tablesSchema, type Focus, type NovarionPack, type Tables } from './pack/schema';
import { cyberwareSchema, techniqueSchema } from './pack/schema/base-game';
import { careerSchema, politySchema, schoolSchema, summedDice } from './pack/schema/setting';

type Novarion = System<NovarionPack, House>;

/** The focus with only so many levels, in these words. */
const worded =
  (...texts: string[]) =>
  (focus: Focus): Focus => ({
    ...focus,
    levels: focus.levels.slice(0, texts.length).map((level, place) => ({
      ...level,
      text: texts[place] ?? level.text,
      perks: level.perks.filter((perk) => perk.type !== 'unarmed' || perk.level <= 1),
    })),
  });

function tablesBefore(tables: Tables): Tables {
  const { note, rows, ...cyberware } = tables.cyberware;
  const foci = withRows(tables.foci, {
    'unarmed-combatant': worded(
      'Your blows do 1d6, or 1d8 with Shock at Punch-1.',
      'They count as TL 4, and even a miss does 1d6.',
    ),
    alert: worded(
      'Nobody surprises you, and your group takes the better of two initiative rolls.',
      'You act first.',
    ),
    'apex-predator': worded('Against beasts, add 1 to damage and Shock.'),
    dealmaker: worded('Roll 3d6 and keep two on Trade checks. Your Friction is 1 lower.'),
  });
  return {
    ...tables,
    foci: {
      ...foci,
      note: 'Which foci count as combat and non-combat is Muster’s reading. Apex Predator and Dealmaker have only their first level.',
    },
    techniques: withRows(tables.techniques, { 'synthetic-adaptation': ({ needsSkill, ...row }) => row }),
    cyberware: { ...cyberware, rows: rows.map(({ text, perks, ...row }) => row) },
  };
}

/** A table whose dice can only be added up. */
const summed = <Table extends z.ZodObject>(table: Table): Table =>
  table.extend({ dice: summedDice }).meta({ ...table.meta() }) as z.ZodObject as Table;

const mishaps = summed(schoolSchema.shape.mishaps);

const schemaBefore = tablesSchema.extend({
  polities: tableOf(politySchema.extend({ growth: summed(politySchema.shape.growth) })),
  schools: tableOf(schoolSchema.extend({ mishaps })),
  careers: tableOf(careerSchema.extend({ benefits: summed(careerSchema.shape.benefits), mishaps })),
  techniques: tableOf(
    techniqueSchema.omit({ needsSkill: true, effort: true }).extend({ level: z.int().min(0).max(1) }),
  ),
  cyberware: tableOf(cyberwareSchema.omit({ text: true, perks: true })),
});

/** Revision 1 always had a term limit, and lacked some clauses of foci, techniques and implants. */
export function revision1(next: Novarion): Novarion {
  const { revision, tables, ...pack } = next.pack;
  // What is only shown is drawn from the corrected tables. The procedure, and so `values`, never sees them.
  const corrected = memo(
    (tables: Tables) => upgradePack({ ...next, previous: system }, { ...pack, tables }).tables as Tables,
  );
  const before = beforeConnections(next, packOf('novarion', schemaBefore, packProblems));
  const system: Novarion = {
    ...before,
    houseRules: before.houseRules.map((rule) =>
      rule.id === 'max-terms' && rule.type === 'number'
        ? { ...rule, default: REVISION_1_TERM_LIMIT, off: undefined }
        : rule,
    ),
    pack: { ...pack, tables: tablesBefore(tables) },
    sheet: (values, tables, sheetContext) => next.sheet(values, corrected(tables), sheetContext),
    play: {
      ...play,
      sheetMoves: (actor, others) => play.sheetMoves({ ...actor, tables: corrected(actor.tables) }, others),
    },
    foundry: (source) => foundry({ ...source, tables: corrected(source.tables) }),
  };
  return system;
}
