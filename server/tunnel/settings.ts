import type { Settings } from '../settings';

/** What `--share` changes, whatever the environment says. The tunnel's gate makes the forwarded headers true. */
export const shareSettings = (host: Settings): Settings => ({
  ...host,
  share: true,
  signUp: 'invited',
  trustProxy: true,
  publicOrigin: undefined,
});
