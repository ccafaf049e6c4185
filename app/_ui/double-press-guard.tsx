'use client';

import { useEffect } from 'react';

/** Longer than the gap in a double tap, and shorter than it takes to read a result and act on it. */
const GAP_MS = 450;

/** What acts when it is pressed. A button that is meant to be pressed in a run, as a stepper is, has `data-repeats`. */
function actsAt(target: EventTarget | null): target is Element {
  return (
    target instanceof Element &&
    (target.matches('[data-backdrop]') || !!target.closest('a, button:not([data-repeats])'))
  );
}

/** Covers the spot for a moment, so that a second tap lands on nothing, whatever has moved under the finger. */
function cover({ clientX, clientY }: MouseEvent): void {
  const patch = document.createElement('div');
  patch.className = 'tap-cover';
  Object.assign(patch.style, { left: `${clientX}px`, top: `${clientY}px` });
  // Otherwise a press on it would take the focus, or count as one outside an open dialog.
  for (const type of ['pointerdown', 'mousedown', 'click']) patch.addEventListener(type, swallow);
  document.body.append(patch);
  setTimeout(() => patch.remove(), GAP_MS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guard(signal: AbortSignal): void {
  let latest: KeyboardEvent | undefined;
  /** The key that last pressed something, until any other key is used. */
  let pressed: { key: string; at: number } | undefined;

  function onKey(event: KeyboardEvent): void {
    latest = event;
    if (event.key !== pressed?.key) pressed = undefined;
  }

  function onPointer(): void {
    latest = pressed = undefined;
  }

  function onClick(event: MouseEvent): void {
    if (!actsAt(event.target)) return;
    // A click that a key or a script has made counts no presses.
    if (event.detail > 0) return cover(event);
    if (!latest) return;
    if (pressed && (latest.repeat || Date.now() - pressed.at < GAP_MS)) return swallow(event);
    pressed = { key: latest.key, at: Date.now() };
  }

  const first = { capture: true, signal };
  addEventListener('keydown', onKey, first);
  addEventListener('pointerdown', onPointer, first);
  addEventListener('click', onClick, first);
}

/** Makes one gesture one act on every page: a double tap, a double click, or a key that is struck twice or held. */
export function DoublePressGuard(): null {
  useEffect(() => {
    const listeners = new AbortController();
    guard(listeners.signal);
    return () => listeners.abort();
  }, []);
  return null;
}
