import { withRows } from '@/lib/engine/pack';
import type { System } from '@/lib/engine/system';
import { beforeConnections } from '@/lib/kit';
import type { House } from './house-rules';
import { packSchemaAt } from './pack/check';
import type { HardNovaPack } from './pack/schema';

type HardNova = System<HardNovaPack, House>;

/** In revision 1, Criminal could not be bought. */
export function revision1(next: HardNova): HardNova {
  const { revision, tables, ...pack } = next.pack;
  const gimmicks = withRows(tables.gimmicks, {
    criminal: (row) => ({ ...row, kind: 'event-only' as const }),
  });
  return {
    ...beforeConnections(next, packSchemaAt(1)),
    pack: { ...pack, tables: { ...tables, gimmicks } },
  };
}
