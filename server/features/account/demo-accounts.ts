/** They have neither a login nor a password, so only a demo's own sign-in reaches them. */
export const DEMO_ACCOUNTS = {
  gm: { id: 'demo-gm', name: 'Demo GM' },
  player: { id: 'demo-player', name: 'Demo Player' },
  second: { id: 'demo-player-2', name: 'Demo Player 2' },
  third: { id: 'demo-player-3', name: 'Demo Player 3' },
} as const;

export type DemoRole = keyof typeof DEMO_ACCOUNTS;

export const isDemoAccount = (userId: string): boolean =>
  Object.values(DEMO_ACCOUNTS).some(({ id }) => id === userId);
