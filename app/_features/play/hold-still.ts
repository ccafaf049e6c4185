/**
 * Keeps an element where it is on the screen, and clear of the result, until the person next acts. A shot adds lines to
 * the vitals above, which would otherwise put something else under the finger.
 */
export function holdStill(element: HTMLElement): () => void {
  let { top } = element.getBoundingClientRect();
  const observer = new ResizeObserver(() => {
    if (!element.isConnected) return;
    scrollBy(0, element.getBoundingClientRect().top - top);
    element.scrollIntoView({ block: 'nearest' });
    ({ top } = element.getBoundingClientRect());
  });
  observer.observe(document.body);
  const listeners = new AbortController();
  function release(): void {
    observer.disconnect();
    listeners.abort();
  }
  for (const type of ['pointerdown', 'wheel', 'keydown']) addEventListener(type, release, listeners);
  return release;
}
