/** Splits at the commas that are outside brackets. */
const clausesOf = (sql) => sql.split(/,(?![^(]*\))/).map((clause) => clause.trim());

const firstName = (sql) => /"(\w+)"/.exec(sql)[1];

/**
 * The columns, constraints and indexes that a run of Prisma's SQL leaves, found without a server. It knows only
 * the statements that migrations have needed, and throws at any other.
 */
export function postgresqlShape(sql) {
  const parts = new Map();
  const add = (table, definition) => parts.set(`${table}.${firstName(definition)}`, definition);
  const dropWhere = (test) => [...parts.keys()].filter(test).forEach((id) => parts.delete(id));

  function alter(table, clause) {
    const id = `${table}.${firstName(clause)}`;
    if (clause.startsWith('ADD ')) return add(table, clause.replace(/^ADD (COLUMN )?/, ''));
    if (/^DROP (COLUMN|CONSTRAINT) /.test(clause)) return parts.delete(id);
    if (clause.endsWith(' DROP NOT NULL')) return parts.set(id, parts.get(id).replace(' NOT NULL', ''));
    if (clause.endsWith(' DROP DEFAULT')) return parts.set(id, parts.get(id).replace(/ DEFAULT .*/, ''));
    throw new Error(`Teach postgresqlShape to read: ${clause}`);
  }

  const bare = sql.replace(/\/\*.*?\*\/|--[^\n]*/gs, '').replace(/\s+/g, ' ');
  for (const statement of bare.split(';').map((each) => each.trim())) {
    if (/^($|CREATE SCHEMA |INSERT |UPDATE |DELETE )/.test(statement)) continue;
    const [, verb, name, rest] = /^([A-Z ]+) "(\w+)" ?(.*)$/.exec(statement) ?? [];
    if (verb === 'CREATE TABLE') clausesOf(rest.slice(1, -1)).forEach((definition) => add(name, definition));
    else if (verb === 'ALTER TABLE') clausesOf(rest).forEach((clause) => alter(name, clause));
    else if (/^CREATE (UNIQUE )?INDEX$/.test(verb)) add(firstName(rest), statement);
    else if (verb === 'DROP INDEX') dropWhere((id) => id.endsWith(`.${name}`));
    else if (verb === 'DROP TABLE') dropWhere((id) => id.startsWith(`${name}.`));
    else throw new Error(`Teach postgresqlShape to read: ${statement}`);
  }
  return Object.fromEntries(parts);
}
