// `npm run migration -- NAME`: writes the SQL, in each dialect, for what has changed since the last migration.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { DIALECTS } from './dialects.mjs';
import { migrationSql } from './diff.mjs';

const [name] = process.argv.slice(2);
if (!name || !/^[a-z0-9-]+$/.test(name)) {
  console.error('Name the migration in lower case: npm run migration -- add-invite-expiry');
  process.exit(2);
}

/** @param {...string} args */
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

// A migration is committed together with its schema, so that commit holds the schema to start from.
const commit = git('log', '-1', '--format=%H', '--', 'prisma/migrations').trim();
const before = commit ? git('show', `${commit}:prisma/schema.prisma`) : undefined;
const after = readFileSync('prisma/schema.prisma', 'utf8');

for (const dialect of DIALECTS) {
  const folder = `prisma/migrations/${dialect}`;
  const file = `${folder}/${String(readdirSync(folder).length + 1).padStart(4, '0')}-${name}.sql`;
  writeFileSync(file, await migrationSql(before, after, dialect));
  console.log(`Wrote ${file}`);
}
