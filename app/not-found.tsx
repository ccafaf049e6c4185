import type { ReactNode } from 'react';
import { DeadEnd } from './_features/ui/states';

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="Nothing at this address" message="Check the link, or ask your GM to send it again." />
  );
}
