'use client';

import { useEffect } from 'react';

/** Longer than the gap in a double tap, and shorter than it takes to read a result and act on it. */
const GAP_MS = 450;

/** Further than a second tap strays from the first. */
const REACH_PX = 30;

/** What acts when it is pressed. A button that is meant to be pressed in a run, as a stepper is, has `data-repeats`. */
function actsAt(target: EventTarget | null): target is Element {
  return (
    target instanceof Element &&
    (target.matches('[data-backdrop]') || !!target.closest('a, button:not([data-repeats])'))
  );
}

/** Covers the spot for a moment, so that whatever moves under the finger does not look ready to be pressed. */
function cover({ clientX, clientY }: MouseEvent): void {
  const patch = document.createElement('div');
  patch.className = 'tap-cover';
  Object.assign(patch.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(patch);
  setTimeout(() => patch.remove(), GAP_MS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// Presses are timed by their own stamps, since a busy page may hear of a second one long after it was made.

function guardTaps(options: AddEventListenerOptions): void {
  let first: MouseEvent | undefined;

  function onPress(event: MouseEvent): void {
    // A click that a key or a script has made counts no presses.
    if (event.type === 'click' && event.detail === 0) return;
    const isSecond =
      first &&
      event.timeStamp - first.timeStamp < GAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < REACH_PX;
    if (isSecond || (event.target instanceof Element && event.target.matches('.tap-cover')))
      return swallow(event);
    if (event.type !== 'click' || !actsAt(event.target)) return;
    first = event;
    cover(event);
  }

  // Otherwise a second press would take the focus, or count as one outside an open dialog.
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) addEventListener(type, onPress, options);
}

function guardKeys(options: AddEventListenerOptions): void {
  let latest: KeyboardEvent | undefined;
  /** The stroke that last pressed something, until any other key is used. */
  let first: KeyboardEvent | undefined;

  function onKey(event: KeyboardEvent): void {
    latest = event;
    if (event.key !== first?.key) first = undefined;
  }

  function onClick(event: MouseEvent): void {
    if (!latest || event.detail > 0 || !actsAt(event.target)) return;
    // One stroke can make two clicks, as when a button goes on to press another.
    if (first === latest) return;
    if (first && (latest.repeat || latest.timeStamp - first.timeStamp < GAP_MS)) return swallow(event);
    first = latest;
  }

  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', () => (latest = first = undefined), options);
  addEventListener('click', onClick, options);
}

/** Makes one gesture one act on every page: a double tap, a double click, or a key that is struck twice or held. */
export function DoublePressGuard(): null {
  useEffect(() => {
    const listeners = new AbortController();
    for (const guard of [guardTaps, guardKeys]) guard({ capture: true, signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  return null;
}
