import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';

const NOT_A_SHEET = {
  message: 'That is not the link from a sheet. Scan its QR code, and copy the whole link.',
};

/** A printed QR code can outlive the server's address. All that the check needs is in its query. */
export function OldLink(): ReactNode {
  const router = useRouter();
  const [link, setLink] = useState('');
  const [refused, setRefused] = useState(false);
  return (
    <Panel title="A QR code that leads nowhere">
      <form
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          const [query] = /(?<=\/check\?)\S+/.exec(link) ?? [];
          setRefused(!query);
          if (query) router.push(`/check?${query}`);
        }}
      >
        <TextField
          label="The link in the code"
          hint="A sheet can still be checked here after the server’s address has changed."
          inputMode="url"
          autoComplete="off"
          required
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <ErrorNotice error={refused ? NOT_A_SHEET : null} />
        <Button small type="submit" className="justify-self-start">
          Check the link
        </Button>
      </form>
    </Panel>
  );
}
