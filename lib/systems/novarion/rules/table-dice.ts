import { poolIn, type TableDice } from '@/lib/dice/table-dice';
import { memo } from '@/lib/memo';
import { TWO_D6 } from '../pack/schema/setting';

/** The dice of a table that may name its own. */
export const poolOf = memo((table: { dice?: TableDice }) => poolIn(table.dice ?? TWO_D6));
