import type { ReactNode } from 'react';
import { UNWRITTEN } from '@/lib/engine/prompts/write';

export function FinishTerms(): ReactNode {
  return (
    <ul className="list-disc space-y-1 pl-5 text-sm">
      <li>The dice are rolled just as when you click.</li>
      <li>Each roll stands, and locks in the choices before it. No mulligan is spent.</li>
      <li>
        Where words are needed, it puts “{UNWRITTEN}” for you to change, and stops at any that would be final.
      </li>
      <li>Naming and submitting are left to you.</li>
    </ul>
  );
}
