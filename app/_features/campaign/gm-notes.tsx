import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { useEdits } from '../client/use-edits';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Conflicts } from '../ui/conflicts';
import { TextArea } from '../ui/field';
import { Fold } from '../ui/fold';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { UnsavedNote } from '../ui/temporary-address';
import { useChange } from '../client/use-change';

interface NotesProps {
  campaign: CampaignView;
  characterId?: string;
}

const GMS_ONLY = (
  <Badge>
    <Lock /> GMs only
  </Badge>
);

function Editor({ campaign, characterId, saved }: NotesProps & { saved: string }): ReactNode {
  const { id: campaignId, me } = campaign;
  const { send, busy, error } = useChange();
  const edits = useEdits(`gm-notes:${me.id}:${characterId ?? ''}`, { text: saved });
  const { text = saved } = edits.changed;
  const { text: seen = saved } = edits.seen;
  const unsaved = text.trim() !== saved;
  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await send((api) => api.gmNotes.write.mutate({ campaignId, characterId, text, seen })))
          edits.sent();
      }}
    >
      <TextArea
        label={characterId ? 'On this character' : 'On this campaign'}
        hint="No player ever sees this, and no sheet’s export holds it."
        value={text}
        onChange={({ target }) => edits.set({ text: target.value })}
      />
      <UnsavedNote edits={edits} />
      <Conflicts edits={edits} label={() => 'Private notes'} />
      {edits.conflicts.length === 0 && <ErrorNotice error={error} />}
      <div className="flex items-center gap-3">
        <Button small type="submit" look={unsaved ? 'primary' : 'plain'} busy={busy}>
          Save notes
        </Button>
        <p role="status" className="text-sm text-dim">
          {unsaved ? 'Not saved yet.' : saved && 'Saved.'}
        </p>
      </div>
    </form>
  );
}

function useNotes({ campaign, characterId }: NotesProps): { written: boolean; body: ReactNode } {
  const { data, error } = useQuery(
    useTRPC().gmNotes.get.queryOptions({ campaignId: campaign.id, characterId }),
  );
  if (!data) return { written: false, body: <ErrorNotice error={error} /> };
  const body = campaign.archived ? (
    <p className="whitespace-pre-wrap">{data.text || 'None were written.'}</p>
  ) : (
    <Editor campaign={campaign} characterId={characterId} saved={data.text} />
  );
  return { written: data.text !== '', body };
}

export function CampaignNotes({ campaign }: { campaign: CampaignView }): ReactNode {
  return (
    <Panel title="Private notes" aside={GMS_ONLY}>
      {useNotes({ campaign }).body}
    </Panel>
  );
}

/** Collapsed, since a GM often shows a player their sheet on the GM's own screen. */
export function CharacterNotes(props: Required<NotesProps>): ReactNode {
  const { written, body } = useNotes(props);
  return (
    <Fold
      summary={
        <>
          {written ? 'Read your private notes' : 'Add private notes'} {GMS_ONLY}
        </>
      }
    >
      {body}
    </Fold>
  );
}
