import { diedInService } from '@/lib/engine/character/death';
import type { Answer, Entry } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import type { Figure } from '@/lib/engine/figures';
import type { Chapter } from '@/lib/engine/life';
import { previewOf } from '@/lib/engine/prompts';
import { textsProblem, type WriteField } from '@/lib/engine/prompts/write';
import { approvalOf } from '@/lib/engine/character/approval';
import { submissionOf, replayOf, type Character, type Status } from '@/lib/engine/character/character';
import { faultMetBy } from '@/lib/engine/character/fault';
import { isDead, sealedBefore, underWay } from '@/lib/engine/character/phase';
import { undoable } from '@/lib/engine/character/undo';
import { mulliganable, openRequests, undisputedRolls, waitingRolls } from '@/lib/engine/character/verdicts';
import type { SheetContext } from '@/lib/engine/sheet';
import { rulesHashOf, type NameStyle } from '@/lib/engine/system';
import { Refusal } from '@/lib/refusal';
import { isRefused } from '@/lib/engine/character/bringing';
import { phaseViewOf, type PhaseView } from './phase';
import { ownFields } from './events';
import { isOwnWordsId } from './own-text-ids';
import { checkHope, guided, HOPE, hopeViewOf, type HopeView } from './hopes';
import { logOf, type LogLine } from './log';
import { sheetViewOf, type SheetView } from './sheet';
import { turnOf, type Turn } from './turn';

/** A character as plain data, so that pages need no game's code. It is derived from the ledger, so holds no secret. */
export interface CharacterDetails extends SheetView {
  status: Status;
  /** A draft that is dead died in service, and a retired character in play. */
  dead?: true;
  /** While one is open, the sheet is the last approved one, and the turn and all that is under review are the phase's. */
  phase?: PhaseView;
  /** The `seq` of the latest approval that is in force. */
  approval?: number;
  /** No verdict reaches an entry before this `seq`. */
  sealedBefore: number;
  attempt: number;
  rulesHash: string;
  /** Whether the procedure has ended. */
  complete: boolean;
  turn?: Turn;
  /** The fault in its game at which it waits. Its `turn` then has no answer. */
  fault?: string;
  /** Those of its own game, which may not be the campaign's current one. */
  chapters: readonly Chapter[];
  /** While there are choices left for it to bear on. */
  hope?: HopeView;
  /** The answer that undo would take back. */
  undo?: { seq: number; title: string };
  /** Whether it was brought in, and has not been accepted. Its `submission` is then its `bring` entry. */
  unaccepted?: boolean;
  refused?: boolean;
  /** The `seq` of the submission that awaits the GM. */
  submission?: number;
  /** By `seq`: the rolls that have no verdict, and those of them with no request. */
  waiting: number[];
  undisputed: number[];
  /** By `seq`: the requests that have no answer, and the rolls that a mulligan could take. */
  requests: number[];
  mulliganable: number[];
  /** The commitment that the next roll must name. */
  commitment: string;
  /** The texts that the life has asked for, and that can still be edited. */
  editable: WriteField[];
  /** What to make names from, for a draft whose life is complete. */
  names?: NameStyle;
  log: LogLine[];
  ledger: readonly Entry[];
}

export const editableFields = (character: Character): WriteField[] =>
  replayOf(underWay(character))
    .trail.flatMap(({ prompt }) => (prompt.kind === 'write' ? prompt.fields : []))
    .filter(({ binding }) => !binding);

/** Refuses an edit of the hope, of the texts of `write` steps or of the player's own words, unless each is editable and fits. */
export function checkEditedTexts(
  character: Character,
  { [HOPE]: hope, ...texts }: Texts,
  stored: Texts = {},
): void {
  checkHope(character, hope);
  const own = Object.keys(texts).filter(isOwnWordsId);
  const fields = [
    ...editableFields(character),
    ...(own.length > 0 ? ownFields(character, stored, texts) : []),
  ].filter(({ id }) => id in texts);
  if (own.some((id) => !fields.some((field) => field.id === id)))
    throw new Refusal('That event is not part of this life now, so nothing was saved.');
  const problem = textsProblem(fields, texts);
  if (problem) throw new Refusal(problem);
}

/** What an answer to the current step would lead to. Nothing, for a step that the character has left. */
export function answerPreview(character: Character, step: string, value: Answer): Figure[] {
  const { prompt } = replayOf(underWay(character));
  return prompt?.step === step && prompt.kind !== 'roll' ? previewOf(prompt, value) : [];
}

const seqsOf = (entries: readonly Entry[]): number[] => entries.map(({ seq }) => seq);

export function characterDetails(
  character: Character,
  texts: Texts,
  play: SheetContext['play'] = {},
  connections?: SheetContext['connections'],
  names?: SheetContext['names'],
): CharacterDetails {
  const open = underWay(character);
  const [latest] = undoable(open);
  const turn = turnOf(open);
  const { life, prompt } = replayOf(character);
  return {
    ...sheetViewOf(character, { texts, play, connections, names }),
    status: character.status,
    dead: isDead(character) || diedInService(character) || undefined,
    phase: phaseViewOf(character, { texts, play: {} }),
    approval: approvalOf(character)?.seq,
    sealedBefore: sealedBefore(character),
    attempt: character.opening.attempt,
    rulesHash: rulesHashOf(character.standing.game),
    complete: !prompt,
    turn: guided(turn, open, texts[HOPE]),
    fault: faultMetBy(character),
    chapters: character.standing.game.system.chapters,
    hope: turn && hopeViewOf(character, texts[HOPE]),
    undo: latest && { seq: latest.entry.seq, title: latest.prompt.title },
    refused: isRefused(character) || undefined,
    unaccepted: character.unaccepted || undefined,
    submission: submissionOf(character)?.seq,
    waiting: seqsOf(waitingRolls(character)),
    undisputed: seqsOf(undisputedRolls(character)),
    requests: seqsOf(openRequests(character)),
    mulliganable: seqsOf(mulliganable(character)),
    commitment: character.commitment,
    editable: editableFields(character),
    names:
      prompt || character.status !== 'draft'
        ? undefined
        : character.standing.game.system.names?.(life.values),
    log: logOf(character, texts),
    ledger: character.entries,
  };
}
