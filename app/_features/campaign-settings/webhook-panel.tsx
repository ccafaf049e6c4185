import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Failure } from '@/server/discord/webhook';
import type { WebhookView } from '@/server/features/webhook/settings';
import { useTRPC } from '../client/api';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { ErrorNotice, Notice } from '../ui/notice';
import { reachableOrigins } from '../campaign/invite-origins';
import { useChange } from '../client/use-change';

const FAILURES: Record<Failure, string> = {
  gone: 'Discord no longer knows this webhook, so Muster has stopped posting. Make a new one, and connect it below.',
  forbidden:
    'Discord did not allow the last message. The thread may be locked, or a moderation rule may have blocked it. Muster will try the next one.',
  refused:
    'Discord refused the last message. For a forum channel, connect it again with ?thread_id= and the id of a post after the address.',
  unreachable: 'Discord could not be reached, and the last message was lost. Muster will try the next one.',
  limited:
    'Discord kept asking Muster to slow down, and the last message was lost. Muster will try the next one.',
};

function Connect({ campaignId }: { campaignId: string }): ReactNode {
  // Not saved as a draft, since the URL is a secret.
  const [url, setUrl] = useState('');
  const { send, busy, error } = useChange();
  const connect = (): Promise<boolean> =>
    send(async (api) => {
      const [origin = location.origin] = reachableOrigins(
        await api.invite.get.query({ campaignId }),
        location.origin,
      );
      await api.webhook.set.mutate({ campaignId, url, origin });
    });
  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void connect();
      }}
    >
      <TextField
        label="Webhook address"
        hint="Copy it in Discord, from the channel’s settings, under Integrations. Muster never shows it again."
        placeholder="https://discord.com/api/webhooks/…"
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        required
        value={url}
        onChange={({ target }) => setUrl(target.value)}
      />
      <ErrorNotice error={error} />
      <Button small type="submit" busy={busy} className="justify-self-start">
        Connect the channel
      </Button>
    </form>
  );
}

function Connected({ campaignId, webhook }: { campaignId: string; webhook: WebhookView }): ReactNode {
  const test = useMutation(useTRPC().webhook.test.mutationOptions());
  const { send, busy, error } = useChange();
  const gone = webhook.failure === 'gone';
  return (
    <>
      {webhook.failure && <Notice tone={gone ? 'bad' : 'warn'}>{FAILURES[webhook.failure]}</Notice>}
      {gone ? (
        <Connect campaignId={campaignId} />
      ) : (
        <p className="text-sm">
          Its links point to <span className="font-mono">{webhook.origin}</span>.
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {!gone && (
          <Button small busy={test.isPending} onClick={() => test.mutate({ campaignId })}>
            Post a test message
          </Button>
        )}
        <Button
          small
          look="danger"
          busy={busy}
          onClick={() => send((api) => api.webhook.remove.mutate({ campaignId }))}
        >
          Disconnect
        </Button>
      </div>
      {test.isSuccess && !webhook.failure && (
        <Notice tone="info" urgent>
          It is on its way. Look in the channel in a few seconds.
        </Notice>
      )}
      <ErrorNotice error={error ?? test.error} />
    </>
  );
}

export function WebhookPanel({ campaignId }: { campaignId: string }): ReactNode {
  const { data: webhook, error } = useQuery(useTRPC().webhook.get.queryOptions({ campaignId }));
  const state =
    webhook && (webhook.failure ? <Badge tone="bad">failing</Badge> : <Badge tone="good">connected</Badge>);
  return (
    <Panel title="Discord" aside={state}>
      <div className="space-y-2 text-sm text-dim">
        <p>
          For play by post. Everyone in the channel reads the players’ rolls and what came of them, their
          submissions and requests, your verdicts and all rolls in play, with names and links. That is so even
          if players cannot open each other’s characters.
        </p>
        <p>
          Reasons, comments and notes are never posted. The making of a GM’s own character is posted only if
          players can see it. Anyone who asks for it in their account is mentioned when it is their turn.
        </p>
      </div>
      {webhook && <Connected campaignId={campaignId} webhook={webhook} />}
      {webhook === null && <Connect campaignId={campaignId} />}
      <ErrorNotice error={error} />
    </Panel>
  );
}
