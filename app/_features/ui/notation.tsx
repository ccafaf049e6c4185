import type { ReactNode } from 'react';
import type { Notation } from '@/lib/engine/figures';

const STYLES = { underline: 'underline decoration-2 underline-offset-3', italic: 'italic' };

/** A value in the game's own notation, where it has one. */
export function Notated({ notation, children }: { notation?: Notation; children?: ReactNode }): ReactNode {
  if (!notation) return children;
  return (
    <span className="font-sans font-medium">
      <span aria-hidden>
        {notation.runs.map(({ text, style }, index) => (
          <span key={index} className={style && STYLES[style]}>
            {text}
          </span>
        ))}
      </span>
      <span className="sr-only">{notation.spoken}</span>
    </span>
  );
}
