import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The stand-in for cloudflared, which keeps its files in `folder`. No test runs the real program. */
export const standIn = (folder) => ({
  environment: {
    MUSTER_CLOUDFLARED: fileURLToPath(new URL('cloudflared.mjs', import.meta.url)),
    STAND_IN: folder,
  },
  /** `offline` gets no address. `stuck` gets one, never connects, and ignores SIGTERM. */
  setMode: (mode) => writeFileSync(join(folder, 'mode'), mode),
  /** Its latest run. `origin` is where a test reaches the edge, and `address` is what players are told. */
  latest() {
    const run = JSON.parse(readFileSync(join(folder, 'tunnel.json'), 'utf8'));
    return { ...run, origin: `http://127.0.0.1:${run.port}`, address: `https://${run.host}` };
  },
});
