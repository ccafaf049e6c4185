import type { ReactNode } from 'react';
import { qrDrawing } from '@/lib/qr';

/** Black on white in either colour scheme, since not every reader takes a code in reverse. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { path, viewBox } = qrDrawing(text);
  return (
    <svg role="img" aria-label={label} viewBox={viewBox} className="size-33 shrink-0 rounded-md bg-[white]">
      <path d={path} fill="black" shapeRendering="crispEdges" />
    </svg>
  );
}
