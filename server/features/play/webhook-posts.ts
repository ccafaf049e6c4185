import { diceNotation } from '@/lib/dice/notation';
import { droppedInWords } from '@/lib/dice/sum';
import { FORMER_MEMBER, memberNames } from '../../access/member-names';
import type { Seat } from '../../access/seats';
import type { Runtime } from '../../runtime';
import { post } from '../webhook/settings';
import { heading, plain } from '../webhook/wording';
import { viewPlay, type PlayView } from './feed';

function playInWords({ seq, label, title, result, dropped = [], opposedFrom, entries }: PlayView): string {
  const roll = entries.filter((entry) => entry.kind === 'roll').find((entry) => entry.seq === seq + 1);
  const faces = roll?.faces
    .map((face, index) => (index === opposedFrom ? `against ${face}` : face))
    .join(' ');
  const thrown = roll && `${diceNotation(roll.dice)}: ${faces}${droppedInWords(roll.faces, dropped)}`;
  return `${label && `${plain(label)} · `}${plain(title)}${thrown ? `, ${plain(thrown)}` : ''} → **${plain(result)}**`;
}

/** Tells the campaign's channel that this member has made a move in play, or rejected one. */
export function postPlay(runtime: Runtime, seat: Seat, id: number, act: 'made' | 'rejected'): void {
  post(runtime, seat, async (origin) => {
    const play = await viewPlay(runtime.db, id);
    if (!play || play.screened) return [];
    const member = (await memberNames(runtime.db, seat.campaignId)).get(seat.id) ?? FORMER_MEMBER;
    const who = `${plain(member)}${act === 'rejected' ? ' rejected this' : ''}`;
    return [
      {
        heading: heading('In play', `${origin}/campaigns/${seat.campaignId}/play`),
        line: `${who}: ${play.actor ? `${plain(play.actor)} · ` : ''}${playInWords(play)}`,
      },
    ];
  });
}
