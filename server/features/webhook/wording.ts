import { poolNotation } from '@/lib/dice/notation';
import { sumInWords } from '@/lib/dice/sum';
import type { Passage } from '@/lib/engine/life';
import type { ActLine, LogLine, RollLine } from '@/lib/views/log';
import { subjectOf } from '@/lib/views/subject';
import { cited, counted } from '@/lib/words';

/** Escaping at most doubles a text. A heading and a line hold seven such texts at most, which with a link fit in a message. */
const LONGEST_PIECE = 100;

/** Text from a user or a pack, as Markdown that shows just that text: no style, link, mention or new line. */
export function plain(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  const shown = characters.length > LONGEST_PIECE ? [...characters.slice(0, LONGEST_PIECE), '…'] : characters;
  return shown.join('').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** The link's own words are ours, since Discord does not honour every escape inside one. */
export const heading = (title: string, link: string, player?: string): string =>
  `**${plain(title)}**${player ? ` (${plain(player)})` : ''} · [Open in Muster](<${link}>)`;

/**
 * It never says what waits, since every player reads the channel. It names the member because anyone can type in any
 * Discord id, and whoever is mentioned by mistake should know whom to ask.
 */
export const yourTurn = (discordId: string, member: string, link: string): string =>
  `<@${discordId}> It is your turn, ${plain(member)}. [Open your inbox](<${link}>)`;

const SOURCES: Record<RollLine['source'], string> = {
  roll: '',
  'typed-roll': ' (physical dice, typed in)',
  'set-roll': ' (set by the GM)',
};

const rollInWords = (line: RollLine): string =>
  `${plain(line.title)}, ${plain(`${poolNotation(line)}: ${sumInWords(line)}`)}${line.outcome && ` → **${plain(line.outcome)}**`}${SOURCES[line.source]}`;

/** Only these acts are posted, and never with their reasons, since every player reads the channel. */
const ACTS: Partial<Record<ActLine['kind'], (who: string, what: string) => string>> = {
  submit: (who) => `${who} submitted the character.`,
  approve: (who) => `${who} approved the character.`,
  'approve-on-trust': () => 'The character was approved on trust.',
  bring: (who) =>
    `${who} brought the character in, for a GM to accept. Its dice so far were rolled elsewhere.`,
  refuse: (who) => `${who} refused the character.`,
  return: (who) => `${who} returned the character.`,
  'reject-roll': (who, what) => `${who} rejected the roll for ${what}.`,
  rewind: (who, what) => `${who} rejected the roll for ${what}, and voided all that followed it.`,
  reopen: (who, what) => `${who} reopened the choice of ${what}.`,
  mulligan: (who, what) => `${who} took a mulligan on ${what}.`,
  request: (who, what) => `${who} asked to play ${what} again.`,
  decline: (who, what) => `${who} declined the request to play ${what} again.`,
  adjust: (who) => `${who} adjusted the sheet.`,
  award: (who, what) => `Award from ${who}: ${what}.`,
  'remove-award': (who, what) => `${who} took back an award: ${what}.`,
  'withdraw-approval': (who) => `${who} withdrew the character’s approval.`,
};

/** In place of a rejection's words, where the player asked for it. */
const GRANTS: typeof ACTS = {
  'reject-roll': (who, what) => `${who} granted a reroll of ${what}.`,
  rewind: (who, what) => `${who} granted a reroll of ${what}, and voided all that followed it.`,
};

/** A move to other rules is news for the table only if the character was in the party. */
const APPROVED_MOVES = { kept: 'It stays approved.', lost: 'It is a draft again.' };

/** With the story's last line. */
export const deathInWords = (story: readonly Passage[]): string =>
  `**Died in service.** ${plain(story.at(-1)?.sentences.at(-1) ?? '')}`.trim();

export const ALIVE_AGAIN = 'The character is alive again.';

/** The lines for what one member's command added to a log, from the entry `from` on. */
export function entriesInWords(log: readonly LogLine[], from: number, member: string): string[] {
  const who = plain(member);
  const added = log.slice(from);
  const approved = added.filter(({ kind }) => kind === 'approve-roll').length;
  const removed = added.filter(({ kind }) => kind === 'remove-adjustment').length;
  const lines = added.flatMap((line) => {
    if (line.kind === 'roll') return rollInWords(line);
    if (line.kind === 'answer') return [];
    if (line.approval)
      return `${who} moved the character to the current rules. ${APPROVED_MOVES[line.approval]}`;
    if (line.dead) return `${who} marked the character as dead.`;
    if (line.claimed) return `Claimed by ${who}: ${plain(line.about ?? '')}.`;
    if (line.kind === 'award' || line.kind === 'remove-award')
      return ACTS[line.kind]?.(who, plain(line.about ?? '')) ?? [];
    const tell = (line.asked && GRANTS[line.kind]) || ACTS[line.kind];
    return tell?.(who, plain(cited(subjectOf(log, line)?.title ?? ''))) ?? [];
  });
  if (removed > 0) lines.push(`${who} removed ${counted(removed, 'adjustment')}.`);
  return approved > 0 ? [`${who} approved ${counted(approved, 'roll')}.`, ...lines] : lines;
}
