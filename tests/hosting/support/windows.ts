import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

/** Only Linux lists a process's open files there. */
export const CAN_EMULATE = fs.existsSync('/proc/self/fd');

const targetOf = (link) => (fs.existsSync(link) ? fs.readlinkSync(link) : '');

const isOpen = (path) =>
  fs.readdirSync('/proc/self/fd').some((fd) => `${targetOf(`/proc/self/fd/${fd}`)}/`.startsWith(`${path}/`));

/** Makes deleting fail as on Windows, for a file that is open or a folder that holds one. Returns how to undo that. */
export function deleteLikeWindows(isHeld = isOpen) {
  const { rmSync } = fs;
  fs.rmSync = (path, options) => {
    if (isHeld(path))
      throw Object.assign(new Error(`EBUSY: resource busy or locked, ${path}`), { code: 'EBUSY' });
    rmSync(path, options);
  };
  syncBuiltinESMExports();
  return () => {
    fs.rmSync = rmSync;
    syncBuiltinESMExports();
  };
}
