/**
 * A row for each procedure, gathered from the files in ../roles:
 *
 *     allowed   the roles that may call it
 *     closed    those that still may once the table is closed, where that is fewer
 *     stage     how far `makeScene` plays the owner's character first
 *     details   the campaign's, where it is not HardNova by the book
 *     input     from that scene and the role, an input with which an allowed role succeeds; it may be async
 */
export const ROLE_TABLE = Object.assign(
  {},
  ...Object.values(import.meta.glob('../roles/*.ts', { eager: true, import: 'ROWS' })),
);
