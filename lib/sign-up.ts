export const BY_INVITATION =
  'New accounts on this server are by invitation. Open the invite link that your GM sent you, or ask the host for an account.';

/** The token in an invitation's path. A sign-up that starts from an invitation has that path as its `next`. */
export const inviteIn = (address: string): string | undefined =>
  /^\/join\/([\w-]{1,64})(?:$|[?#])/.exec(address)?.[1];

export const isAccountPage = (path: string): boolean => /^\/(sign-in|sign-up|recover)(?:$|[?#])/.test(path);

/** Only a page of this site, so that a crafted link cannot send someone elsewhere after they sign in. */
export const localPath = (next: unknown): string =>
  typeof next === 'string' && /^(?!\/api\/)(\/[\w-]+)+([?#][!-~]*)?$/.test(next) && !isAccountPage(next)
    ? next
    : '/';

const leadingTo = (path: string): string =>
  localPath(path) === '/' ? '' : `?next=${encodeURIComponent(path)}`;

/** The sign-in page that leads back to `path`. */
export const signInPath = (path: string): string => `/sign-in${leadingTo(path)}`;

/** The page for a forgotten password that leads back to `path`. */
export const recoverPath = (path: string): string => `/recover${leadingTo(path)}`;
