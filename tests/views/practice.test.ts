import { createTRPCClient } from '@trpc/client';
import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { messageOf } from '@/app/_features/client/api';
import { answer, localLink } from '@/app/_features/practice/link';
import { begin, Practice } from '@/app/_features/practice/practice';
import { proceduresFor } from '@/app/_features/practice/procedures';
import { autoAnswer } from '@/lib/engine/prompts';
import { verify } from '@/lib/verifier';
import { findSystem, SYSTEMS } from '@/lib/systems';

const nonce = '0'.repeat(32);

/** A browser: it stores text, and `reload` forgets all else. */
function browser(rules) {
  const tab = { stored: JSON.stringify(begin({ houseRules: {}, ...rules })), api: undefined, reload };
  function reload() {
    const practice = new Practice(JSON.parse(tab.stored));
    const procedures = proceduresFor(practice, () => (tab.stored = JSON.stringify(practice.saved)));
    tab.api = createTRPCClient({
      links: [localLink((path, input) => answer(procedures, path, input))],
    }).character;
    return tab;
  }
  return reload();
}

async function move({ api }, { commitment, turn: { step, question } }) {
  if (!question) return (await api.roll.mutate({ step, commitment, nonce })).character;
  const texts = question.fields && Object.fromEntries(question.fields.map(({ id }) => [id, 'Something']));
  return (await api.answer.mutate({ step, value: autoAnswer(question, seedrandom(step)), texts })).character;
}

describe('a practice character', () => {
  it.each(SYSTEMS)(
    'of $name is played to its end through a reload, and verifies as practice',
    async (system) => {
      const houseRules = system.presets.at(-1)?.values ?? {};
      const tab = browser({ system: system.id, houseRules });
      let view = await tab.api.get.query({});
      for (let moves = 1; view.turn; moves++) {
        view = await move(tab, view);
        if (moves === 5) expect(await tab.reload().api.get.query({})).toEqual(view);
      }
      const file = await tab.reload().api.file.query({});
      expect(file.rules.houseRules).toMatchObject(houseRules);
      expect(verify(file, SYSTEMS).character.opening.origin).toBe('practice');
      await expect(tab.api.submit.mutate({})).rejects.toThrow('A practice character cannot do that.');
    },
  );

  it('keeps a line about an event through a reload, and drops it with the choice', async () => {
    const tab = browser({ system: 'hardnova' });
    await tab.api.answer.mutate({ step: 'species', value: 'human' });
    const [{ lineId }] = (await tab.api.events.query({})).events;
    await tab.api.write.mutate({ texts: { [lineId]: 'It rained.' } });
    expect((await tab.reload().api.get.query({})).story).toMatchObject([
      { asides: [{ text: 'It rained.' }] },
    ]);
    await tab.api.undo.mutate({ target: 1 });
    const { character } = await tab.api.answer.mutate({ step: 'species', value: 'human' });
    expect(JSON.stringify([character.story, character.sheet])).not.toContain('It rained.');
  });

  it('follows the pack that it was given', async () => {
    const pack = structuredClone(findSystem('hardnova').pack);
    pack.tables.species.rows.find(({ id }) => id === 'human').off = true;
    const { api } = browser({ system: 'hardnova', pack });
    const error = await api.answer.mutate({ step: 'species', value: 'human' }).catch((refusal) => refusal);
    expect(messageOf(error)).toBe('The GM has barred Human from this campaign.');
  });

  it('takes a double click as the server does, and can undo', async () => {
    const { api } = browser({ system: 'hardnova' });
    const { character } = await api.answer.mutate({ step: 'species', value: 'human' });
    expect(await api.answer.mutate({ step: 'species', value: 'human' })).toEqual({
      character,
      stale: expect.any(String),
    });
    expect((await api.undo.mutate({ target: character.undo.seq })).character.turn.step).toBe('species');
  });

  it('keeps its name, within the limit on names', async () => {
    const tab = browser({ system: 'hardnova' });
    await tab.api.write.mutate({ name: 'Tern' });
    await expect(tab.api.write.mutate({ name: 'x'.repeat(81) })).rejects.toThrow('at most 80 characters');
    expect((await tab.reload().api.get.query({})).name).toBe('Tern');
  });

  it('loses neither of two changes that are sent together', async () => {
    const tab = browser({ system: 'hardnova' });
    await Promise.all([
      tab.api.answer.mutate({ step: 'species', value: 'human' }),
      tab.api.write.mutate({ name: 'Tern' }),
    ]);
    const { name, ledger } = await tab.reload().api.get.query({});
    expect([name, ledger.at(-1).value]).toEqual(['Tern', 'human']);
  });

  it('calls an edit stale if the field has changed since it was seen', async () => {
    const { api } = browser({ system: 'hardnova' });
    await api.write.mutate({ name: 'Tern' });
    expect(await api.write.mutate({ name: 'Auk', seen: { name: '' } })).toMatchObject({
      character: { name: 'Tern' },
      stale: expect.any(String),
    });
  });

  it('is not resumed from a save that fails its check', () => {
    const saved = begin({ system: 'hardnova', houseRules: {} });
    expect(() => new Practice({ ...saved, file: { ...saved.file, values: { age: 900 } } })).toThrow(/age/);
  });
});
