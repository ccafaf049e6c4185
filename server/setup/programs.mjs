import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Debian keeps servers in /usr/sbin, which is not on a user's path. */
const FOLDERS = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];

/**
 * The path of a program that some tests need, if it is installed.
 * @param {string} name
 * @returns {string | undefined}
 */
export const findProgram = (name) => FOLDERS.map((folder) => join(folder, name)).find(existsSync);
