/** The key of any mutation that ends this device's session on purpose. `SessionGuard` stays hidden while one runs. */
export const CHANGING_SESSION = ['changing-session'];

/** The promise settles only on failure, or if the browser's Back button restores this page. */
export async function signOut(): Promise<void> {
  try {
    await (await import('next-auth/react')).signOut({ redirect: false });
  } catch {
    throw new Error('Signing out did not go through. Check your connection, then try again.');
  }
  // A full load, so that nothing of this account stays in memory.
  location.assign(location.origin);
  await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  location.reload();
}
