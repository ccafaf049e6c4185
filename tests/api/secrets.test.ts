import { afterEach, expect, it, vi } from 'vitest';
import { commitmentTo } from '@/lib/dice/roll';
import { errorOf, errorShape, expectNoSecrets } from './support/checks';
import { makeScene } from './support/play';
import { testServer } from './support/server';

const server = testServer();
afterEach(() => vi.restoreAllMocks());

const keyOf = async (id) => (await server.db.ledger.findUniqueOrThrow({ where: { id } })).secretKey;

it('publishes the commitment to a key, and the key only with its roll', async () => {
  const { character, characterId } = await makeScene(server, 'child');
  const key = await keyOf(characterId);
  expect(await server.secrets()).toContain(key);
  expect(character.view.commitment).toBe(commitmentTo(key));

  await character.roll();
  const next = await keyOf(characterId);
  expect(next).not.toBe(key);
  expect(character.ofKind('roll')).toMatchObject([{ key, commit: commitmentTo(next) }]);
});

it('tells no secret at any step of a life, nor to a command that comes too late', async () => {
  const { character, characterId, owner, gm } = await makeScene(server);
  while (character.view.turn) {
    const { kind } = character.view.turn;
    const [command, input] =
      kind === 'roll' ? ['roll', character.rollInput()] : ['answer', character.answerInput()];
    await character.send(command, input);
    const late = await owner.api.character[command](input);
    expect(late.stale).toBeDefined();
    await expectNoSecrets(server, [character.view, late, await gm.api.character.file({ characterId })]);
  }
});

it('keeps the words of a fault, which may quote a query, from the browser', async () => {
  const { characterId, owner } = await makeScene(server, 'child');
  const fault = new Error(`Cannot store ${await keyOf(characterId)}`);
  vi.spyOn(server.db, '$transaction').mockRejectedValue(fault);
  const error = await errorOf(owner.api.character.write({ characterId, name: 'Vex' }));
  expect(error.cause).toBe(fault);
  const shape = errorShape(server, error);
  expect(shape.message).toBe('Something went wrong on the server. It is safe to try again.');
  await expectNoSecrets(server, shape);
});
