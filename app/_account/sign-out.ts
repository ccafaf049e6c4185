export async function signOut(): Promise<void> {
  await (await import('next-auth/react')).signOut({ redirect: false });
  // A full load, so that nothing of this account stays in memory.
  location.assign(location.origin);
}
