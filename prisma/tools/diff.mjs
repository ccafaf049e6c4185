import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { inDialect } from './dialects.mjs';

// `prisma migrate` needs a native engine that is downloaded from outside the npm registry. This is its WASM build.
const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg'));
const compiled = new WebAssembly.Module(readFileSync(join(folder, 'schema_engine_bg.wasm')));
const { exports } = new WebAssembly.Instance(compiled, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(exports);
/** @type {() => void} */ (exports.__wbindgen_start)();

/**
 * The engine insists on a connection even when it compares two files, so it gets one to nowhere.
 * @param {import('./dialects.mjs').Dialect} dialect
 * @returns {import('@prisma/driver-adapter-utils').SqlMigrationAwareDriverAdapterFactory}
 */
function idleAdapter(dialect) {
  const identity = /** @type {const} */ ({
    provider: dialect === 'sqlite' ? dialect : 'postgres',
    adapterName: 'idle',
  });
  const connect = async () => ({
    ...identity,
    queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: async () => 0,
    executeScript: async () => {},
    startTransaction: () => Promise.reject(new Error('There is no database')),
    getConnectionInfo: () => ({ schemaName: 'public', supportsRelationJoins: false }),
    dispose: async () => {},
  });
  return { ...identity, connect, connectToShadowDb: connect };
}

/**
 * The SQL that takes a database from one schema, or from nothing, to another.
 * @param {string | undefined} from
 * @param {string} to
 * @param {import('./dialects.mjs').Dialect} dialect
 * @returns {Promise<string>}
 */
export async function migrationSql(from, to, dialect) {
  const path = 'schema.prisma';
  /** @param {string} schema */
  const side = (schema) => ({
    tag: /** @type {const} */ ('schemaDatamodel'),
    files: [{ path, content: inDialect(schema, dialect) }],
  });
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [[path, inDialect(to, dialect)]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(idleAdapter(dialect)),
  );
  const { stdout } = await engine.diff({
    from: from === undefined ? { tag: 'empty' } : side(from),
    to: side(to),
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout ?? '';
}
