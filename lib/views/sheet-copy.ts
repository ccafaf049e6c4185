import { diedInService } from '@/lib/engine/character/death';
import type { Entry } from '@/lib/ledger/entries';
import { allOf, counted } from '@/lib/words';
import { artOf, type Art } from '@/lib/engine/art';
import type { Provenance } from '@/lib/engine/pack';
import { approvalOf } from '@/lib/engine/character/approval';
import { replayOf, type Character, type Status } from '@/lib/engine/character/character';
import { isDead } from '@/lib/engine/character/phase';
import { EMPTY_SHEET_CONTEXT, type SheetContext, type SheetItem } from '@/lib/engine/sheet';
import type { System } from '@/lib/engine/system';
import { narrate } from '@/lib/story/narrate';
import { isRefused } from '@/lib/engine/character/bringing';
import { attemptsInFull, hasOthers, type Attempts } from './attempts';
import { ownGameInWords } from './own-game';
import { sheetViewOf, type Credit, type SheetView } from './sheet';

/** A sheet that is safe to export or share, as plain data. It holds no pack, ledger, notes or reasons. */
export interface SheetCopy extends SheetView {
  system: Pick<System, 'name' | 'credit' | 'hue'> & { art: Art };
  name: string;
  pronouns: string;
  origin: Character['opening']['origin'];
  status: Status;
  /** "Approved by the GM on 2031-05-04." */
  approval?: string;
  /** For a player's character in a campaign. */
  attempts?: Attempts;
  /**
   * A sentence for each way in which it differs from a player's approved character, made with the built-in tables and the
   * server's dice. Stand-ins are the same for everyone, so they are only in `caveats`.
   */
  marks: string[];
  /** Identifies this version of the character, so that a server can confirm the copy. */
  lastEntry: { character: string; seq: number; hash: string };
}

const ORIGINS: Partial<Record<SheetCopy['origin'], string>> = {
  npc: 'A non-player character, rolled by the GM.',
  practice: 'A practice character: no campaign saw these dice.',
  cli: 'Rolled on the command line: no campaign saw these dice.',
};

const STATUSES: Record<Status, string | undefined> = {
  draft: 'Not approved: a draft.',
  submitted: 'Not approved: it awaits the GM.',
  approved: undefined,
  abandoned: 'Not approved: abandoned.',
  retired: 'Retired from the party.',
};

const dayOf = ({ at }: Entry): string => at.slice(0, 10);

function approvalInWords(
  character: Character,
  nameOf: (id: string) => string | undefined,
): string | undefined {
  const entry = approvalOf(character);
  if (!entry) return undefined;
  const how = entry.kind === 'approve' ? `by ${nameOf(entry.by) ?? 'the GM'}` : 'on trust';
  const move = character.entries.slice(entry.seq).findLast(({ kind }) => kind === 'repin');
  return `Approved ${how} on ${dayOf(entry)}${move ? `, and moved to other rules on ${dayOf(move)}` : ''}.`;
}

function statusInWords(character: Character): string | undefined {
  const { status, entries } = character;
  if (isDead(character)) return 'Died in play.';
  if (diedInService(character)) return 'Died in service, before play began.';
  if (isRefused(character)) return 'Not approved: refused by the GM.';
  const last = entries.findLast(
    ({ kind }) => kind === 'submit' || kind === 'bring' || kind === 'withdraw-approval',
  );
  return status === 'submitted' && last?.kind === 'withdraw-approval'
    ? `Not approved: the GM withdrew its approval on ${dayOf(last)}.`
    : STATUSES[status];
}

function marksOf(
  character: Character,
  { interventions, caveats, brought }: SheetView,
  attempts?: Attempts,
): string[] {
  const own = caveats.filter(({ source, partly }) => source === 'house' && !partly).length;
  const changed = caveats.filter(({ partly }) => partly).length;
  const house = own > 0 ? [counted(own, 'house table')] : [];
  if (changed > 0) house.push(`house changes to ${counted(changed, 'table')}`);
  return [
    ownGameInWords(character.standing.game.rules.pack),
    brought ?? ORIGINS[character.opening.origin],
    statusInWords(character),
    attempts && hasOthers(attempts) && attemptsInFull(attempts),
    replayOf(character).prompt && 'Unfinished.',
    interventions.length > 0 && `${counted(interventions.length, 'result')} not by the server’s dice.`,
    house.length > 0 && `Its rules have ${allOf(house)}.`,
  ].filter((mark) => typeof mark === 'string');
}

/** `nameOf` gives a member's name, for a reader who may know it. */
export function sheetCopyOf(
  character: Character,
  sheetContext: SheetContext = EMPTY_SHEET_CONTEXT,
  nameOf: (memberId: string) => string | undefined = () => undefined,
  attempts?: Attempts,
): SheetCopy {
  const { opening, entries, status, standing } = character;
  const { name, credit, hue } = standing.game.system;
  const { seq, hash } = entries.at(-1) ?? opening;
  const { texts } = sheetContext;
  const view = sheetViewOf(character, sheetContext);
  return {
    ...view,
    story: narrate(view.story, { name: texts.name ?? '', pronouns: texts.pronouns ?? '' }),
    // Drop each table's note, since it is pack content and must stay in the campaign.
    caveats: view.caveats.map(({ title, source }) => ({ title, source })),
    system: { name, credit, hue, art: artOf(standing.game.system) },
    name: texts.name || 'Unnamed recruit',
    pronouns: texts.pronouns ?? '',
    origin: opening.origin,
    status,
    approval: approvalInWords(character, nameOf),
    attempts,
    marks: marksOf(character, view, attempts),
    lastEntry: { character: opening.character, seq, hash },
  };
}

/** The line before a copy's `marks`: its approval, and whether it was its player's only attempt. */
export const approvalSummary = ({ approval, attempts }: Pick<SheetCopy, 'approval' | 'attempts'>): string =>
  [approval, attempts && !hasOthers(attempts) && attemptsInFull(attempts)].filter(Boolean).join(' ');

/** The house rules, rulings and adjustments that have touched an item. */
export const sourcesOf = ({ id }: SheetItem, credits: readonly Credit[]): string[] => [
  ...new Set(credits.filter((credit) => credit.id === id).map(({ source }) => source)),
];

export const caveatsText = (caveats: readonly Provenance[]): string =>
  caveats.map(({ title, source }) => `${title} (${source})`).join(', ');
