import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { decoded } from '@/lib/ledger/saved-file';
import { checkPackSize } from '@/lib/packs/inspect';
import { Button } from '../ui/button';

interface FileButtonProps {
  accept: string;
  /** May throw, to refuse the file. */
  onText(text: string): void;
  onError(error: Error): void;
  children: string;
}

export function FileButton({ accept, onText, onError, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  async function read(file: File): Promise<void> {
    checkPackSize(file.size);
    onText(decoded(new Uint8Array(await file.arrayBuffer())));
  }
  return (
    <>
      <Button small onClick={() => input.current?.click()}>
        <Upload /> {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) read(file).catch(onError);
          target.value = '';
        }}
      />
    </>
  );
}
