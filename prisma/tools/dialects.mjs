/** @typedef {'postgresql' | 'sqlite'} Dialect */

/** @type {Dialect[]} */
export const DIALECTS = ['postgresql', 'sqlite'];

/**
 * The hand-written schema keeps to what both databases have, so its twin differs only in the provider.
 * @param {string} schema
 * @param {Dialect} dialect
 * @returns {string}
 */
export const inDialect = (schema, dialect) =>
  schema.replace('provider = "postgresql"', `provider = "${dialect}"`);
