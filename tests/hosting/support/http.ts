import { createTRPCUntypedClient, httpLink } from '@trpc/client';
import { appRouter } from '@/server/features';

export const PASSWORD = 'a long walk to Centauri';

/** The procedures over HTTP, in the form of a server-side caller, so that the API tests' helpers can use them. */
export function apiAt({ origin }, cookie = '') {
  const client = createTRPCUntypedClient({
    links: [httpLink({ url: `${origin}/api/trpc`, headers: { cookie } })],
  });
  const api = {};
  for (const [path, { _def }] of Object.entries(appRouter._def.procedures)) {
    const names = path.split('.');
    const router = names.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}), api);
    router[names.at(-1)] = (input) => client[_def.type](path, input);
  }
  return api;
}

const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

export const sessionCookieName = async ({ origin }) =>
  `${/muster-\w+/.exec(cookiesOf(await fetch(`${origin}/api/auth/csrf`)))[0]}.session-token`;

/** Signs in as the form does. Resolves to the cookies, or throws the form's sentence. */
export async function signIn({ origin, headers }, login, password = PASSWORD) {
  const csrf = await fetch(`${origin}/api/auth/csrf`);
  const response = await fetch(`${origin}/api/auth/callback/credentials`, {
    method: 'POST',
    headers: { ...headers, cookie: cookiesOf(csrf) },
    body: new URLSearchParams({ ...(await csrf.json()), login, password, json: 'true' }),
  });
  const error = new URL((await response.json()).url).searchParams.get('error');
  if (error) throw new Error(error);
  return cookiesOf(response);
}

export async function signUp(muster, login) {
  await apiAt(muster).account.signUp({ login, password: PASSWORD });
  const cookie = await signIn(muster, login);
  return { login, cookie, api: apiAt(muster, cookie) };
}

/** A new campaign with its GM and players. */
export async function seatTable(muster, count = 1) {
  const gm = await signUp(muster, 'gm');
  const { id: campaignId } = await gm.api.campaign.create({ name: 'Rim', system: 'hardnova' });
  const token = (await gm.api.invite.get({ campaignId })).path.split('/').at(-1);
  const players = await Promise.all(
    Array.from({ length: count }, (_, place) => signUp(muster, `player ${place}`)),
  );
  for (const { api } of players) await api.invite.accept({ token });
  return { campaignId, token, gm, players };
}

/** Opens a person's live stream. Each call of the result gives its next change, from the opening catch-up on. */
export async function openStream({ origin }, { cookie }) {
  const response = await fetch(`${origin}/api/trpc/live.changes`, {
    headers: { cookie, accept: 'text/event-stream' },
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  return async () => {
    for (;;) {
      const match = /^data: (\{"scope".*)\n/m.exec(unread);
      if (match) {
        unread = unread.slice(match.index + match[0].length);
        return JSON.parse(match[1]);
      }
      const { value, done } = await reader.read();
      if (done) throw new Error('The stream has ended');
      unread += value;
    }
  };
}
