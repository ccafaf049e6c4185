import type { inferRouterInputs } from '@trpc/server';
import { refuseConflicts } from '@/lib/edits';
import { runCommand, runEdit, type CommandHost, type Playable } from '@/lib/engine/character/command';
import { toFile } from '@/lib/engine/character/perform';
import { textsProblem, type WriteField } from '@/lib/engine/prompts/write';
import { answerPreview, characterDetails, checkEditedTexts } from '@/lib/views/character';
import { eventsViewOf } from '@/lib/views/events';
import { explain } from '@/lib/views/explain';
import { glossaryFor } from '@/lib/views/glossary';
import type { Texts } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import type { AppRouter } from '@/server/features';
import type { CharacterView } from '@/server/features/character/character-views';
import { applyInPractice } from './practice';
import { VISITOR } from './solo';

type Inputs = inferRouterInputs<AppRouter>['character'];

export type Procedures = { [Name in keyof Inputs]?: (input: Inputs[Name]) => unknown };

const IDENTITY: WriteField[] = [
  { id: 'name', label: 'A character’s name', size: 'line' },
  { id: 'pronouns', label: 'A character’s pronouns field', size: 'line' },
  { id: 'notes', label: 'A character’s notes field', size: 'paragraph' },
];

export function viewOf({ character, texts }: Playable): CharacterView {
  const { name = '', pronouns = '', notes = '', ...asked } = texts;
  const ids = { id: character.opening.character, campaignId: '', ownerId: VISITOR, npc: null };
  return { ...ids, name, pronouns, notes, texts: asked, ...characterDetails(character, texts) };
}

/** The server's `character` procedures, as far as the builder and the sheet call them. There is no `submit`. */
export function proceduresFor(practice: { stored: Playable }, save: () => void): Procedures {
  function store(stored: Playable): void {
    practice.stored = stored;
    save();
  }

  const host: CommandHost<Playable, CharacterView> = {
    load: async () => practice.stored,
    apply: async (stored, command) => applyInPractice(stored, command),
    append: async (_, after) => store(after),
    view: viewOf,
    logFault: console.error,
  };

  return {
    get: () => viewOf(practice.stored),
    file: () => toFile(practice.stored.character, practice.stored.texts),
    events: () => eventsViewOf(practice.stored.character),
    glossary: () => glossaryFor(practice.stored.character.standing.game),
    explain: ({ ids }) => explain(practice.stored.character, ids),
    preview: ({ step, value }) => answerPreview(practice.stored.character, step, value),

    roll: ({ step, commitment, nonce }) => runCommand(host, { kind: 'roll', step, commitment, nonce }),
    answer: ({ step, value, texts }) => runCommand(host, { kind: 'answer', step, value }, { texts }),
    undo: ({ target }) => runCommand(host, { kind: 'undo', target }),

    write: ({ characterId, texts = {}, seen = {}, ...given }) =>
      runEdit(host, async () => {
        const { stored } = practice;
        const identity = Object.fromEntries(
          Object.entries(given).filter(([, text]) => text !== undefined),
        ) as Texts;
        refuseConflicts(stored.texts, seen, { ...texts, ...identity });
        checkEditedTexts(stored.character, texts, stored.texts);
        const problem = textsProblem(IDENTITY, identity);
        if (problem) throw new Refusal(problem);
        store({ ...stored, texts: { ...stored.texts, ...texts, ...identity } });
      }),
  };
}
