import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import type { LifeEvent } from '@/lib/views/events';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import type { Partner } from '@/server/features/connections/offers';
import { CommandNotice } from '../character/command-notice';
import { memberName } from '../character/labels';
import { useCommandSender } from '../character/use-command-sender';
import { useTRPC } from '../client/api';
import { useDraft } from '../client/use-draft';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import { Loaded } from '../ui/loaded';
import { Empty } from '../ui/states';
import { LineField } from './line-field';
import { useEvents } from './use-events';
import { whoIs } from './who';

interface OfferFormProps {
  campaign: CampaignView;
  character: CharacterView;
  onSent(): void;
}

function Offer({
  campaign,
  character,
  onSent,
  events,
  partners,
}: OfferFormProps & { events: LifeEvent[]; partners: Partner[] }): ReactNode {
  const lineId = useId();
  const sender = useCommandSender(character.id);
  const [draft, setDraft, discard] = useDraft(`offer:${character.id}`, { to: '', eventId: '', line: '' });
  // Nothing is chosen for the player, so an event or a character that goes is never replaced by another.
  const to = partners.some(({ id }) => id === draft.to) ? draft.to : '';

  if (events.length === 0)
    return <Empty>Nothing has happened to your character yet. Play on, and come back.</Empty>;
  if (partners.length === 0) return <Empty>No other player has started a character yet.</Empty>;

  async function send(): Promise<void> {
    if (!(await sender.send((api) => api.connection.offer.mutate({ characterId: character.id, ...draft }))))
      return;
    discard();
    onSent();
  }

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <fieldset className="min-w-0">
        <legend className="mb-1 font-medium">Which event?</legend>
        <div className="max-h-[32dvh] space-y-1.5 overflow-y-auto">
          {events.toReversed().map(({ id, chapter, text }) => (
            <label key={id} className="option py-2">
              <input
                type="radio"
                name="event"
                required
                checked={id === draft.eventId}
                onChange={() => setDraft({ ...draft, eventId: id })}
              />
              <span className="min-w-0">
                <span className="eyebrow block">{chapter}</span> <span className="block text-sm">{text}</span>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <Select
        label="Who was there?"
        required
        value={to}
        onChange={({ target }) => setDraft({ ...draft, to: target.value })}
      >
        <option value="">Choose a character</option>
        {partners.map(({ id, name, ownerId, headline }) => (
          <option key={id} value={id}>
            {[whoIs(campaign, name, ownerId), name ? memberName(campaign, ownerId) : headline]
              .filter(Boolean)
              .join(' · ')}
          </option>
        ))}
      </Select>
      <div className="grid gap-1">
        <label htmlFor={lineId} className="font-medium">
          What was their part?
        </label>
        <LineField
          id={lineId}
          required
          placeholder="We were the only two who knew the truth."
          value={draft.line}
          onChange={(line) => setDraft({ ...draft, line })}
        />
      </div>
      <CommandNotice sender={sender} />
      <Button type="submit" look="primary" className="w-full" busy={sender.busy}>
        Send the offer
      </Button>
    </form>
  );
}

export function OfferForm(props: OfferFormProps): ReactNode {
  const events = useEvents(props.character.id);
  const partners = useQuery(
    useTRPC().connection.partners.queryOptions({ campaignId: props.campaign.id }, { gcTime: 0 }),
  );
  return (
    <Loaded query={events}>
      {({ events }) => (
        <Loaded query={partners}>
          {(partners) => <Offer {...props} events={events} partners={partners} />}
        </Loaded>
      )}
    </Loaded>
  );
}
