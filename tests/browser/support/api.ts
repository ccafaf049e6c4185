import { randomBytes } from 'node:crypto';
import seedrandom from 'seedrandom';
import { autoAnswer } from '@/lib/engine/prompts';
import { addAccount } from './database';
import { PASSWORD } from './people';
import { serverOf } from './server';

// Sets a scene up without clicking through it. Calls go from the page, which has the session.

async function call(page, path, input, mutation) {
  // Playwright carries text out of a page many times faster than it carries objects.
  const reply = await page.evaluate(
    async ([url, body]) =>
      (
        await fetch(url, body && { method: 'POST', headers: { 'content-type': 'application/json' }, body })
      ).text(),
    mutation
      ? [`/api/trpc/${path}`, JSON.stringify(input ?? {})]
      : [`/api/trpc/${path}?input=${encodeURIComponent(JSON.stringify(input ?? {}))}`],
  );
  const { result, error } = JSON.parse(reply);
  if (error) throw new Error(error.message);
  return result.data;
}

export const query = (page, path, input = undefined) => call(page, path, input, false);

export const mutate = (page, path, input = undefined) => call(page, path, input, true);

export async function signedUp(page, name) {
  await page.goto('/api/health');
  const login = await addAccount(serverOf(page), name);
  await page.evaluate(
    async (fields) => {
      const { csrfToken } = await (await fetch('/api/auth/csrf')).json();
      await fetch('/api/auth/callback/credentials', {
        method: 'POST',
        body: new URLSearchParams({ ...fields, csrfToken, json: 'true' }),
      });
    },
    { login, password: PASSWORD },
  );
  return page;
}

/** The GM Morgan and the player Ada in a new campaign. Neither has a page of it open yet. */
export async function campaignOf(device, details, playerOptions = undefined, gmOptions = undefined) {
  const [gm, player] = await Promise.all([
    signedUp(await device(gmOptions), 'Morgan'),
    signedUp(await device(playerOptions), 'Ada'),
  ]);
  const { id: campaignId } = await mutate(gm, 'campaign.create', {
    name: 'The Long Dark',
    system: 'hardnova',
    ...details,
  });
  const token = (await query(gm, 'invite.get', { campaignId })).path.split('/').at(-1);
  await mutate(player, 'invite.accept', { token });
  return { gm, player, campaignId, token };
}

export async function start(player, campaignId) {
  const { me } = await query(player, 'campaign.get', { campaignId });
  return (await mutate(player, 'character.start', { campaignId, attempt: me.attempts + 1 })).id;
}

/** Plays up to a step, or to the end, and returns the character. `answers` are by step; the rest are automatic. */
export async function playTo(player, characterId, step = undefined, answers = {}) {
  let character = await query(player, 'character.get', { characterId });
  for (let turn; (turn = character.turn) && turn.step !== step;) {
    const { question } = turn;
    const required = question?.fields?.filter((field) => field.required).map(({ id }) => [id, 'Something']);
    const input = question
      ? {
          value: answers[turn.step] ?? autoAnswer(question, seedrandom(turn.step)),
          texts: required && Object.fromEntries(required),
        }
      : { commitment: character.commitment, nonce: randomBytes(16).toString('hex') };
    ({ character } = await mutate(player, `character.${question ? 'answer' : 'roll'}`, {
      characterId,
      step: turn.step,
      ...input,
    }));
  }
  return character;
}

/** Takes a character, or a new one, to submission. */
export async function submitted({ player, campaignId }, name, characterId = undefined, answers = {}) {
  characterId ??= await start(player, campaignId);
  await playTo(player, characterId, undefined, answers);
  await mutate(player, 'character.write', { characterId, name });
  return (await mutate(player, 'character.submit', { characterId })).character;
}

export async function approved(scene, ...given) {
  const { id: characterId, submission } = await submitted(scene, ...given);
  return (await mutate(scene.gm, 'review.approve', { characterId, target: submission })).character;
}
