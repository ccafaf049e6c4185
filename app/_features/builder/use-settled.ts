import { useEffect, useState } from 'react';

/** As long as dice take to land, and shorter than it takes to read anything. */
const SETTLE_MS = 600;

/**
 * False for a moment after the screen changes. However late a reply comes, a second tap that was meant for the old
 * button then does not press the new one.
 */
export function useSettled(screen: string): boolean {
  const [settled, setSettled] = useState(screen);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(screen), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [screen]);
  return settled === screen;
}
