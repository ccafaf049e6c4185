import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { sizeOfGame } from '@/lib/language/game-packs';
import { refuseOtherFiles } from '@/lib/language/other-files';
import { gameTextIn } from '@/lib/language/pack-files';
import { useTRPC, useTRPCClient } from '../client/api';
import { FileButton } from '../pack/file-button';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';
import { useWriting } from './context';
import { ReplaceQuestion } from './replace';

/** Replaces the text with a file's, a built-in game's or another campaign's. */
export function LoadForm({ close }: { close(): void }): ReactNode {
  const { campaign, draft, reading } = useWriting();
  const client = useTRPCClient();
  const { data: campaigns = [] } = useQuery(useTRPC().campaign.list.queryOptions());
  const { data: starts = [] } = useQuery({
    queryKey: ['game starts'],
    queryFn: () => reading.workshop.do('starts'),
  });
  const {
    data: text,
    error,
    mutate,
  } = useMutation({
    async mutationFn(source: () => string | Promise<string>) {
      const chosen = await source();
      refuseOtherFiles(chosen);
      const read = gameTextIn(chosen);
      sizeOfGame(read);
      return read;
    },
  });
  if (text !== undefined) {
    const run = (): void => {
      draft.change(text);
      close();
    };
    return <ReplaceQuestion to={text} action="Replace my text" run={run} leave={close} />;
  }
  const others = campaigns.filter(
    ({ id, role, system }) => role === 'gm' && system.id === campaign.system.id && id !== campaign.id,
  );
  const publishedIn = async (campaignId: string): Promise<string> =>
    (await client.pack.get.query({ campaignId })).published.text ?? '';
  return (
    <div className="grid grid-cols-1 gap-2">
      <FileButton
        accept=".yaml,.yml,.txt"
        onText={(read) => mutate(() => read)}
        onError={(refusal) => mutate(() => Promise.reject(refusal))}
      >
        A file of yours
      </FileButton>
      {starts.map(({ id, label, text: file }) => (
        <Button key={id} small onClick={() => mutate(() => file)}>
          {label}
        </Button>
      ))}
      {others.map(({ id, name }) => (
        <Button key={id} small onClick={() => mutate(() => publishedIn(id))}>
          The game of your campaign {name}
        </Button>
      ))}
      <ErrorNotice error={error} />
    </div>
  );
}
