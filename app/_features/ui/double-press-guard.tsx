'use client';

import { useEffect } from 'react';

/** Longer than the gap in a double tap, and shorter than it takes to read a result and act on it. */
const GAP_MS = 450;

/** A second tap lands within this distance of the first. */
const REACH_PX = 30;

/**
 * Whether pressing this element does something. A button that is meant to be pressed repeatedly, as a stepper is, opts
 * out with `data-repeats`.
 */
function actsAt(target: EventTarget | null): target is Element {
  return (
    target instanceof Element &&
    (target.matches('[data-backdrop]') || !!target.closest('a, button:not([data-repeats])'))
  );
}

/** Covers the spot for a moment, so that whatever moves under the finger does not look ready to be pressed. */
export function cover({ clientX, clientY }: MouseEvent): void {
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

// Presses are timed by their `timeStamp`, since a busy page may handle one long after it was made.

function guardTaps(options: AddEventListenerOptions): void {
  let first: MouseEvent | undefined;

  function onPress(event: MouseEvent): void {
    // `detail` is 0 for a click from a key or a script.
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

  // Also block pointerdown and mousedown, or a second press would move the focus or close a dialog.
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) addEventListener(type, onPress, options);
}

function guardKeys(options: AddEventListenerOptions): void {
  let latest: KeyboardEvent | undefined;
  /** The keystroke that last pressed something. Any other key clears it. */
  let first: KeyboardEvent | undefined;

  function onKey(event: KeyboardEvent): void {
    latest = event;
    if (event.key !== first?.key) first = undefined;
  }

  function onClick(event: MouseEvent): void {
    if (!latest || event.detail > 0 || !actsAt(event.target)) return;
    // Allow a second click from the same keystroke, as when one button presses another.
    if (first === latest) return;
    if (first && (latest.repeat || latest.timeStamp - first.timeStamp < GAP_MS)) return swallow(event);
    first = latest;
  }

  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', () => (latest = first = undefined), options);
  addEventListener('click', onClick, options);
}

/** On every page, makes a double tap, a double click, or a repeated or held key act only once. */
export function DoublePressGuard(): null {
  useEffect(() => {
    const listeners = new AbortController();
    for (const guard of [guardTaps, guardKeys]) guard({ capture: true, signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  return null;
}
