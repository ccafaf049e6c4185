import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  builder,
  choose,
  confirmPoints,
  download,
  LAST_PROMPT,
  openLedger,
  playUntil,
  prompt,
  raise,
  roll,
  submit,
  undo,
  unfolded,
} from './support/builder';
import { button, panel, signIn, signUp, startCharacter } from './support/people';
import { expect, PHONE, test } from './support/test';

const BRIEFING = 'A salvage crew at the edge of USU space.\nBring a <b>pilot</b>.';
const SOLDIER = ['Athletics', 'Brawling', 'Firearms', 'Melee', 'Survival', 'Composure'];

const fileOf = async (page) => JSON.parse(readFileSync(await download(page), 'utf8'));

test('a GM and two players make characters together, from sign-up to a restart', async ({
  device,
  server,
}) => {
  const [gm, laptop, ada, bo] = [
    await device(),
    await device(),
    await device({ ...PHONE, reducedMotion: 'no-preference' }),
    await device(),
  ];
  const feed = panel(gm, 'Live rolls').getByRole('listitem');
  let link;

  await test.step('the GM sets up a campaign and copies its invite link', async () => {
    await gm.goto('/');
    expect(await gm.evaluate(() => isSecureContext)).toBe(false);
    await gm.getByRole('link', { name: 'Start a campaign' }).click();
    await signUp(gm, 'Morgan');
    await gm.getByLabel('Campaign name').fill('The Long Dark');
    await gm.getByLabel('Briefing').fill(BRIEFING);
    await gm.getByRole('radio', { name: /HardNova 2/ }).check();
    await button(gm, 'Heroic').click();
    await gm.getByLabel('Heroic abilities').selectOption('2');
    await gm.getByLabel('Detriment limit').selectOption('1');
    await button(gm, 'Create campaign').click();

    await expect(gm.getByRole('img', { name: 'QR code of the invite link' })).toBeVisible();
    await button(gm, 'Copy link').click();
    await expect(button(gm, 'Link copied')).toBeVisible();
    await laptop.setContent('<input autofocus>');
    await laptop.getByRole('textbox').press('ControlOrMeta+V');
    link = await laptop.getByRole('textbox').inputValue();
    expect(link).toMatch(`${server.origin}/join/`);
  });

  let login;
  await test.step('one player signs up by the link, and another joins with an account', async () => {
    await laptop.goto(link);
    await expect(laptop.getByText('A HardNova 2 campaign, run by Morgan.')).toBeVisible();
    login = await signUp(laptop, 'Ada');
    await expect(panel(laptop, 'Briefing')).toContainText(BRIEFING);
    await expect(panel(laptop, 'Briefing')).toContainText(
      /Heroic abilities: 2.*Heroic skills: 10.*Detriment limit: 1/,
    );
    await startCharacter(laptop);

    await bo.goto('/sign-up');
    const boLogin = await signUp(bo, 'Bo');
    await button(bo, 'Sign out').click();
    await expect(bo.getByRole('link', { name: 'Start a campaign' })).toBeVisible();
    await bo.goto(link);
    await button(bo, 'Sign in instead').click();
    await signIn(bo, boLogin.toUpperCase());
    await startCharacter(bo);
    await expect(panel(gm, 'At the table').getByRole('listitem')).toHaveText([/Morgan/, /Ada/, /Bo/]);
  });

  await test.step('choices can be undone, and a half-filled form survives a reload', async () => {
    await choose(laptop, 'Gillie');
    await undo(laptop);
    await choose(laptop, 'Human');
    await expect(builder(laptop)).toContainText('House rule. Heroic abilities: 2.');
    await expect(builder(laptop)).toContainText('Species limits (stand-in)');
    await raise(laptop, { Fitness: 5 });
    await expect(builder(laptop)).toContainText('Fitness cannot be above 5.');
    await laptop.reload();
    await expect(builder(laptop)).toContainText('5 of 14 points left');
    await raise(laptop, { Awareness: 2, Reasoning: 2, Influence: 1 });
    await confirmPoints(laptop);
    await choose(laptop, 'Military');
    await expect(builder(laptop)).toContainText('Rolling makes your latest three choices final.');
  });

  await test.step('the GM sees the first roll land, and undo stops at it', async () => {
    await roll(laptop);
    await expect(feed).toHaveText([/Ada.*Step 4 · Early Education: number of rolls/]);
    await expect(button(laptop, /^Undo/)).toHaveCount(0);
    await playUntil(laptop, 'Course of study');
    await choose(laptop, 'Soldier');
  });

  await test.step('the player moves to a phone, and finishes the life there', async () => {
    await ada.goto(laptop.url());
    await signIn(ada, login);
    await expect(prompt(ada)).toHaveText('Higher Education (Soldier)');
    await laptop.close();
    await playUntil(ada, 'Gimmicks');
    await choose(ada, 'Wealth');
    await choose(ada, 'Fitness');
    await choose(ada, 'No more gimmicks');
    await choose(ada, 'No event');
    await expect(prompt(ada)).toHaveText(LAST_PROMPT);
  });

  const before = await fileOf(ada);
  const rollsOf = (file) => file.ledger.filter(({ kind }) => kind === 'roll');
  const target = rollsOf(before).find(({ step }) => step === 'higher-education/1');
  const skill = SOLDIER[target.faces[0] - 1];

  await test.step('the GM approves two rolls and rejects one', async () => {
    await expect(feed).toHaveCount(rollsOf(before).length);
    for (const step of ['Early Education: number of rolls', 'Higher Education: number of rolls']) {
      await button(feed.filter({ hasText: step }), 'Approve').click();
      await expect(feed.filter({ hasText: step })).toContainText('approved');
      await expect(feed.filter({ hasText: step })).toBeFocused();
    }
    const card = feed.filter({ hasText: 'Step 5 · Higher Education (Soldier)' }).last();
    await expect(card.getByRole('img')).toHaveAccessibleName(`d6 showing ${target.faces[0]}`);
    await expect(card).toContainText(new RegExp(`${skill} \\d → \\d`));
    await button(card, 'Reject').click();
    await gm.getByLabel('Reason, for the player').fill('The cat was on the keyboard.');
    await button(gm, 'Reject the roll').click();
    await expect(card).toContainText('rejected');
  });

  await test.step('the player sees it at once, rolls that step again, and has the rest of the life back', async () => {
    await expect(builder(ada).getByRole('alert')).toContainText(
      /rejected your \d.*The cat was on the keyboard/,
    );
    await expect(prompt(ada)).toHaveText('Higher Education (Soldier)');
    await expect(button(ada, 'Roll d6')).toBeVisible();
    await roll(ada);
    await expect(prompt(ada)).toHaveText(LAST_PROMPT);

    const after = await fileOf(ada);
    const added = after.ledger.slice(before.ledger.length);
    expect(added.map(({ kind }) => kind)).toEqual(['approve-roll', 'approve-roll', 'reject-roll', 'roll']);
    const expected = { ...before.values };
    const shift = (face, by) => {
      const id = `skill.${SOLDIER[face - 1].toLowerCase()}`;
      expected[id] = (expected[id] ?? 0) + by || undefined;
    };
    shift(target.faces[0], -1);
    shift(added[3].faces[0], 1);
    expect(after.values).toEqual(expected);
    await submit(ada, 'Ishara Venn');
  });

  await test.step('the GM approves one character', async () => {
    await panel(gm, 'Characters')
      .getByRole('link', { name: /Ishara Venn.*submitted/ })
      .click();
    await button(gm, 'Approve character').click();
    await expect(gm.getByRole('heading', { name: 'Cleared for duty' })).toBeFocused();
    await expect(ada.getByRole('heading', { name: 'Cleared for duty' })).toBeVisible();
    await gm.getByRole('link', { name: 'The Long Dark' }).click();
  });

  await test.step('and returns the other with a note, then approves it', async () => {
    await choose(bo, 'Kt’Sorii');
    await playUntil(bo, 'Gimmicks');
    await choose(bo, 'Clumsy');
    await choose(bo, '3 skill points');
    await playUntil(bo, 'Another gimmick');
    await expect(await unfolded(bo, 'radio', /^Weak.*Detriment limit allows 1/)).toBeDisabled();
    await playUntil(bo, LAST_PROMPT);
    await submit(bo, 'Bob');

    await panel(gm, 'Characters')
      .getByRole('link', { name: /Bob.*submitted/ })
      .click();
    await button(gm, 'Return with a note').click();
    await gm.getByLabel('Note, for the player').fill('No Kt’Sorii is called Bob.');
    await button(gm, 'Return the character').click();
    await expect(builder(bo).getByRole('alert')).toContainText('No Kt’Sorii is called Bob.');
    await submit(bo, 'Kt’Varr');
    await button(gm, 'Approve character').click();
    await expect(bo.getByRole('heading', { name: 'Cleared for duty' })).toBeVisible();
  });

  await test.step('after a restart both see the same sheet and ledger, and its file verifies', async () => {
    const sheet = await panel(ada, 'Sheet').textContent();
    expect(await server.stop()).toBe(0);
    await server.start();
    await gm.goto(ada.url());
    await ada.reload();
    for (const page of [gm, ada]) {
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ishara Venn');
      await expect(panel(page, 'Sheet')).toHaveText(sheet);
      await expect(button(page, 'Verified')).toBeVisible();
      await expect(await openLedger(page)).toContainText(
        new RegExp(
          `Morgan rejected the roll for Higher Education .*#${target.seq}.*The cat was on the keyboard.*Morgan approved the character`,
        ),
      );
    }
    const report = execFileSync(process.execPath, [
      'server/setup/muster.mjs',
      'verify',
      await download(gm),
    ]).toString();
    expect(report).toContain('Status: approved, complete');
    expect(report).toMatch(new RegExp(`Rejected by \\S+: entry ${target.seq}, higher-education/1`));
  });

  await test.step('one player cannot open another’s character', async () => {
    await bo.goto(ada.url());
    await expect(bo.getByText('Only its player and the GM can see this character.')).toBeVisible();
  });
});
