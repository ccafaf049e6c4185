import { useMutation } from '@tanstack/react-query';
import { parse } from 'content-disposition';
import { Download, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';

/** Uses fetch rather than a link, so that the page can show progress and errors. */
async function save(path: string): Promise<void> {
  const response = await fetch(path).catch(() => {
    throw new Error('The server could not be reached. Check your connection, then try again.');
  });
  if (response.status >= 500) throw new Error('Something went wrong on the server. It is safe to try again.');
  if (!response.ok) throw new Error(await response.text(), { cause: response.status });
  const href = URL.createObjectURL(await response.blob());
  const download = parse(response.headers.get('content-disposition') ?? '').parameters.filename;
  Object.assign(document.createElement('a'), { href, download }).click();
  URL.revokeObjectURL(href);
}

/** `files` gives each button's label and the path of its file. */
export function Downloads({ files }: { files: Record<string, string> }): ReactNode {
  const { mutate, isPending, variables, error } = useMutation({ mutationFn: save });
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {Object.entries(files).map(([label, path]) => (
          <Button key={path} small busy={isPending} onClick={() => mutate(path)}>
            {isPending && variables === path ? <LoaderCircle className="animate-spin" /> : <Download />}{' '}
            {label}
          </Button>
        ))}
      </div>
      <span role="status" className="sr-only">
        {isPending && 'Making the file…'}
      </span>
      <ErrorNotice error={error} />
    </>
  );
}

export const pdfFiles = (base: string): Record<string, string> => ({
  'PDF, A4': `${base}/pdf?paper=a4`,
  'PDF, Letter': `${base}/pdf?paper=letter`,
});
