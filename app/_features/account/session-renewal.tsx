'use client';

import { useEffect } from 'react';

const HOUR_MS = 60 * 60 * 1000;
const RENEW_AFTER_MS = 24 * HOUR_MS;

/** Renews the session's cookie once a day while a page is open. Calls over a socket cannot set a cookie. */
export function SessionRenewal({ cookieAgeMs }: { cookieAgeMs: number }): null {
  useEffect(() => {
    let issuedAt = Date.now() - cookieAgeMs;
    async function renewIfDue(): Promise<void> {
      if (Date.now() - issuedAt < RENEW_AFTER_MS) return;
      const response = await fetch('/api/auth/session').catch(() => undefined);
      if (response?.ok) issuedAt = Date.now();
    }
    void renewIfDue();
    const timer = setInterval(renewIfDue, HOUR_MS);
    // A phone runs no timers while the page is hidden, so also check when it is shown again.
    document.addEventListener('visibilitychange', renewIfDue);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', renewIfDue);
    };
  }, [cookieAgeMs]);
  return null;
}
