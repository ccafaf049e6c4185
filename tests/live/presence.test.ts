import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Presence } from '@/server/presence';

const ADA = { campaignId: 'rim', userId: 'ada' };
const BO = { campaignId: 'rim', userId: 'bo' };
const MEMBERS = [ADA, BO].map(({ userId }) => ({ id: userId, userId }));

let processes;
beforeEach(() => {
  vi.useFakeTimers();
  processes = [];
});
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** One more process on the database. While it is `cut` off, nothing that it says is heard. */
function start() {
  const process = { cut: false, changed: vi.fn(), here: () => process.presence.among('rim', MEMBERS) };
  async function send(all) {
    for (const { presence } of process.cut ? [] : processes) all.forEach((news) => presence.hear(news));
  }
  process.presence = new Presence({ send, changed: process.changed });
  processes.push(process);
  return process;
}

/** Opens a tab, and gives what closes it. */
async function open({ presence }, who) {
  const stream = presence.attend(who);
  await stream.next();
  await pass(0);
  return () => stream.return();
}

it('keeps a user here for as long as a tab is open, and says so once', async () => {
  const [one, two] = [start(), start()];
  await open(one, ADA);
  await pass(600);
  expect([one.here(), two.here()]).toEqual([['ada'], ['ada']]);
  expect(two.changed).toHaveBeenCalledTimes(1);
});

it('does not flicker when a page is reloaded, even onto another process', async () => {
  const [one, two] = [start(), start()];
  let close = await open(one, ADA);
  for (const next of [one, two]) {
    await close();
    await pass(1);
    close = await open(next, ADA);
    await pass(60);
  }
  for (const { changed } of processes) expect(changed).toHaveBeenCalledTimes(1);
  await close();
  await pass(2);
  expect([one.here(), two.here()]).toEqual([[], []]);
});

it('forgets the users of a process that dies, and learns of them again if it was only cut off', async () => {
  const [one, two] = [start(), start()];
  await open(one, ADA);
  await open(two, BO);
  one.cut = true;
  await pass(25);
  expect(two.here()).toEqual(['bo']);
  one.cut = false;
  await pass(10);
  expect(two.here()).toEqual(['ada', 'bo']);
});

it('tells a new process at once who was there before it', async () => {
  await open(start(), ADA);
  const late = start();
  await open(late, BO);
  expect(late.here()).toEqual(['ada', 'bo']);
});

it('keeps a user here between polls, and no longer', async () => {
  const [one, two] = [start(), start()];
  for (let poll = 0; poll < 20; poll++) {
    one.presence.visit(ADA);
    await pass(3);
    expect(two.here()).toEqual(['ada']);
  }
  await pass(7);
  expect([one.here(), two.here()]).toEqual([[], []]);
});

it('refuses an account’s hundred and first page at one table', async () => {
  const one = start();
  for (let count = 0; count < 100; count++) await open(one, ADA);
  await expect(open(one, ADA)).rejects.toThrow('at most 100 pages');
});
