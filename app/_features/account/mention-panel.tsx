import { useState, type ReactNode } from 'react';
import type { AccountView } from '@/server/features/account/settings';
import { useChange } from '../client/use-change';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';

export function MentionPanel({ account: { discordId, mentionId } }: { account: AccountView }): ReactNode {
  const { send, busy, error } = useChange();
  const [typed, setTyped] = useState('');
  const next = mentionId ? null : (discordId ?? typed);
  return (
    <Panel title="Discord mentions">
      <p role="status" className="text-dim">
        {mentionId
          ? `Muster mentions ${mentionId === discordId ? 'you' : `Discord user ${mentionId}`} when it is your turn`
          : 'Muster can mention you when it is your turn'}
        , in each campaign whose GM has connected a channel. The message never says what waits for you.
      </p>
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          void send((api) => api.account.setMention.mutate({ discordId: next }));
        }}
      >
        {!mentionId && !discordId && (
          <TextField
            label="Your Discord user ID"
            hint="In Discord’s settings, turn on Developer Mode under Advanced. Then open your own profile and choose Copy User ID."
            inputMode="numeric"
            autoComplete="off"
            required
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <ErrorNotice error={error} />
        <Button type="submit" small className="justify-self-start" busy={busy}>
          {mentionId ? 'Stop mentioning me' : 'Mention me'}
        </Button>
      </form>
    </Panel>
  );
}
