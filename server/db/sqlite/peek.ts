import { withSqlite } from './connect';

/** Reads a setting from the file as it is. Opening it in the usual way would migrate it. */
export const peekSetting = (file: string, id: string): Promise<unknown> =>
  withSqlite(file, async (client) => {
    const { rows } = await client.execute({ sql: 'SELECT value FROM Setting WHERE id = ?', args: [id] });
    return rows[0]?.value;
  });
