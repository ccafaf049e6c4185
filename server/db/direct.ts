import type { PrismaClientOptions, Sql } from '@prisma/client/runtime/client';

export { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';

export type Dialect = 'sqlite' | 'postgresql';

type Factory = NonNullable<PrismaClientOptions['adapter']>;
type Driver = Awaited<ReturnType<Factory['connect']>>;
type Query = Parameters<Driver['queryRaw']>[0];

/** Resolves to the number of rows that the statement changed. */
export type Execute = (statement: Sql) => Promise<number>;

/**
 * SQL that goes straight to Prisma's driver adapter, and shares its connections. Prisma's client spends ten times
 * as long on a statement as SQLite does, so the few that every command runs go this way.
 */
export interface Direct {
  /** Never call it inside a transaction. Columns may be text, `Int` or `Boolean`. */
  rows<Row>(query: Sql): Promise<Row[]>;
  transact(work: (execute: Execute) => Promise<void>): Promise<void>;
}

/** `ColumnTypeEnum.Boolean`, whose values SQLite gives as 0 and 1. */
const BOOLEAN = 5;

/** Both adapters infer an argument's type from its value. */
const UNTYPED = { scalarType: 'unknown', arity: 'scalar' } as const;

const queryOf = (sql: string, args: unknown[] = []): Query => ({
  sql,
  args,
  argTypes: args.map(() => UNTYPED),
});

/** Gives the adapter for a Prisma client, and a direct way to the same driver. */
export function shareDriver(factory: Factory, dialect: Dialect): { adapter: Factory; direct: Direct } {
  let connected: Promise<Driver> | undefined;
  const connect = (): Promise<Driver> => (connected ??= factory.connect());
  const toQuery = (statement: Sql): Query =>
    queryOf(dialect === 'sqlite' ? statement.sql : statement.text, statement.values);

  const direct: Direct = {
    async rows<Row>(query: Sql) {
      const { columnNames, columnTypes, rows } = await (await connect()).queryRaw(toQuery(query));
      const read = (value: unknown, place: number): unknown =>
        columnTypes[place] === BOOLEAN && value !== null ? Boolean(value) : value;
      return rows.map(
        (row) => Object.fromEntries(columnNames.map((name, place) => [name, read(row[place], place)])) as Row,
      );
    },

    async transact(work) {
      const tx = await (await connect()).startTransaction();
      // PostgreSQL's adapter leaves the statements that end a transaction to its caller.
      const endWith = async (word: string): Promise<unknown> =>
        tx.options.usePhantomQuery || tx.executeRaw(queryOf(word));
      try {
        await work((statement) => tx.executeRaw(toQuery(statement)));
        await endWith('COMMIT');
      } catch (error) {
        await endWith('ROLLBACK').catch(() => undefined);
        await tx.rollback();
        throw error;
      }
      await tx.commit();
    },
  };
  return { adapter: { provider: factory.provider, adapterName: factory.adapterName, connect }, direct };
}
