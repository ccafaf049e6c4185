import type { inferRouterInputs } from '@trpc/server';
import { refuseConflicts } from '@/lib/edits';
import { previewOf } from '@/lib/engine/prompts';
import { textsProblem, type WriteField } from '@/lib/engine/prompts/write';
import { replay } from '@/lib/engine/replay';
import { characterDetails, editableFields } from '@/lib/views/character';
import { explain } from '@/lib/views/explain';
import type { Texts } from '@/lib/ledger/file';
import { Refusal, Stale } from '@/lib/refusal';
import type { AppRouter } from '@/server/features';
import type { CharacterView } from '@/server/features/character/character-views';
import type { Outcome } from '@/server/features/character/commands';
import type { Practice } from './practice';
import { VISITOR } from './solo';

type Inputs = inferRouterInputs<AppRouter>['character'];

export type Procedures = { [Name in keyof Inputs]?: (input: Inputs[Name]) => unknown };

const IDENTITY: WriteField[] = [
  { id: 'name', label: 'A character’s name', size: 'line' },
  { id: 'pronouns', label: 'A character’s pronouns field', size: 'line' },
  { id: 'notes', label: 'A character’s notes field', size: 'paragraph' },
];

function viewOf({ character, texts }: Practice): CharacterView {
  const { name = '', pronouns = '', notes = '', ...asked } = texts;
  const ids = { id: character.opening.character, campaignId: '', ownerId: VISITOR, npc: null };
  return { ...ids, name, pronouns, notes, texts: asked, ...characterDetails(character, texts) };
}

function checked(fields: readonly WriteField[], texts: Texts): Texts {
  const problem = textsProblem(fields, texts);
  if (problem) throw new Refusal(problem);
  return texts;
}

/** The `character` procedures that the builder and the sheet call, implemented locally. There is no `submit`. */
export function proceduresFor(practice: Practice, onChange: () => void): Procedures {
  function command(change: () => void): Outcome {
    try {
      change();
    } catch (error) {
      if (error instanceof Stale) return { character: viewOf(practice), stale: error.message };
      throw error;
    }
    onChange();
    return { character: viewOf(practice) };
  }

  return {
    get: () => viewOf(practice),

    file: () => practice.saved.file,

    explain: ({ ids }) => explain(practice.character, ids),

    preview({ step, value }) {
      const { prompt } = replay(practice.character.standing);
      return prompt?.step === step && prompt.kind !== 'roll' ? previewOf(prompt, value) : [];
    },

    roll: ({ step, nonce }) => command(() => practice.roll(step, nonce)),

    answer: ({ step, value, texts = {} }) =>
      command(() => {
        const { prompt } = replay(practice.character.standing);
        const written = prompt?.kind === 'write' && prompt.step === step ? checked(prompt.fields, texts) : {};
        practice.perform({ kind: 'answer', step, value });
        practice.write(written);
      }),

    undo: ({ target }) => command(() => practice.perform({ kind: 'undo', target })),

    write: ({ characterId, texts = {}, seen = {}, ...given }) =>
      command(() => {
        const identity = Object.fromEntries(
          Object.entries(given).filter(([, text]) => text !== undefined),
        ) as Texts;
        refuseConflicts(practice.texts, seen, { ...texts, ...identity });
        const fields = editableFields(practice.character).filter(({ id }) => id in texts);
        practice.write({ ...checked(fields, texts), ...checked(IDENTITY, identity) });
      }),
  };
}
