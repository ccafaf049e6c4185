import type { Entry } from '@/lib/ledger/entries';

import type { Texts } from '@/lib/ledger/file';
import { findRule, rulesInForce, type RuleInForce } from '../house-rules';
import type { Passage } from '../life';
import { unpublished, type Provenance } from '../pack';
import type { WriteField } from '../prompts/write';
import { replay } from '../replay';
import { submissionOf, type Character, type Status } from '../review/character';
import { undoable } from '../review/undo';
import { NO_MARGINS, type Margins, type Sheet } from '../sheet';
import { logOf, type LogLine } from './log';
import { turnOf, type Turn } from './turn';

/** A value that a house rule made other than the book would have, and the rule's name. */
export interface Credit {
  id: string;
  houseRule: string;
}

/** The parts of a character that a finished sheet shows. */
export interface Portrait {
  sheet: Sheet;
  story: Passage[];
  houseRules: RuleInForce[];
  credits: Credit[];
  /** The pack's tables that are not the game's own. */
  caveats: Provenance[];
}

/** A character as plain data, for pages that know no rule. It is made from the ledger alone, so holds no secret. */
export interface Dossier extends Portrait {
  status: Status;
  attempt: number;
  turn?: Turn;
  /** The answer that undo would take back. */
  undo?: { seq: number; title: string };
  /** The `seq` of the submission that awaits the GM. */
  submission?: number;
  /** The commitment that the next roll must name. */
  commitment: string;
  /** The texts that the life has asked for, and that can still be edited. */
  editable: WriteField[];
  log: LogLine[];
  ledger: readonly Entry[];
}

export function portraitOf(character: Character, margins: Margins = NO_MARGINS): Portrait {
  const { system, rules } = character.standing.game;
  const { life } = replay(character.standing);
  return {
    sheet: system.sheet(life.values, rules.pack.tables, margins),
    story: life.story.filter(({ caption, sentences }) => caption || sentences.length > 0),
    houseRules: rulesInForce(system.houseRules, rules.houseRules),
    credits: life.credits.map(({ id, houseRule }) => ({
      id,
      houseRule: findRule(system.houseRules, houseRule).name,
    })),
    caveats: unpublished(Object.values(rules.pack.tables)),
  };
}

export const editableFields = (character: Character): WriteField[] =>
  replay(character.standing)
    .trail.flatMap(({ prompt }) => (prompt.kind === 'write' ? prompt.fields : []))
    .filter(({ binding }) => !binding);

export function dossierOf(character: Character, texts: Texts, play: Margins['play'] = {}): Dossier {
  const [latest] = undoable(character);
  return {
    ...portraitOf(character, { texts, play }),
    status: character.status,
    attempt: character.opening.attempt,
    turn: turnOf(character),
    undo: latest && { seq: latest.entry.seq, title: latest.prompt.title },
    submission: submissionOf(character)?.seq,
    commitment: character.commitment,
    editable: editableFields(character),
    log: logOf(character, texts),
    ledger: character.entries,
  };
}
