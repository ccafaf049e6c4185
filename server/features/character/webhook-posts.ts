import { replayOf, type Character } from '@/lib/engine/character/character';
import { diedInService } from '@/lib/engine/character/death';
import { sealedBefore } from '@/lib/engine/character/phase';
import { attemptsInFull } from '@/lib/views/attempts';
import { logOf } from '@/lib/views/log';
import type { Runtime } from '@/server/runtime';
import type { Seat } from '@/server/access/seats';
import { attemptsOf } from './attempts/counts';
import { NAMED, nameOf } from './character-list';
import { FORMER_MEMBER, memberNames } from '@/server/access/member-names';
import { post } from '../webhook/settings';
import { ALIVE_AGAIN, deathInWords, entriesInWords, heading } from '../webhook/wording';

/** Tells the campaign's channel of a character's entries from `from` on. Call once they are stored. */
export function postEntries(
  runtime: Runtime,
  seat: Seat,
  character: Character,
  from: number,
  wasDead = false,
): void {
  if (character.opening.origin === 'npc') return;
  post(runtime, seat, async (origin) => {
    const id = character.opening.character;
    const { owner, ...named } = await runtime.db.character.findUniqueOrThrow({
      where: { id },
      select: { owner: { select: { id: true, role: true } }, ...NAMED },
    });
    // A GM's own character may be a surprise for the table.
    if (owner.role === 'gm' && !seat.policy.openSheets) return [];
    const names = await memberNames(runtime.db, seat.campaignId);
    const about = heading(
      nameOf(named) || 'Unnamed recruit',
      `${origin}/characters/${id}`,
      names.get(owner.id),
    );
    const lines = entriesInWords(logOf(character, {}), from, names.get(seat.id) ?? FORMER_MEMBER);
    const submitted =
      sealedBefore(character) === 0 && character.entries.slice(from).some(({ kind }) => kind === 'submit');
    const attempts = submitted && (await attemptsOf(runtime.db, id));
    // A submission is the first line of its command.
    if (attempts) lines[0] += ` ${attemptsInFull(attempts)}`;
    if (diedInService(character) !== wasDead)
      lines.push(wasDead ? ALIVE_AGAIN : deathInWords(replayOf(character).life.story));
    return lines.map((line) => ({ heading: about, line }));
  });
}
