import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './button';

/** `what` names the text: "link", "message 2". */
export function CopyButton({ text, what }: { text: string; what: string }): ReactNode {
  const [tried, setTried] = useState<{ text: string; worked: boolean }>();
  const worked = tried?.text === text ? tried.worked : undefined;
  return (
    <Button
      small
      onClick={async () => setTried({ text, worked: await copy(text, { format: 'text/plain' }) })}
    >
      {worked ? <Check /> : <Copy />}
      <span aria-live="polite">
        {worked === undefined
          ? `Copy ${what}`
          : worked
            ? `Copied ${what}`
            : 'Not copied: select the text instead'}
      </span>
    </Button>
  );
}
