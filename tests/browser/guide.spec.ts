import { approved, campaignOf, mutate, playTo, query, start } from './support/api';
import { builder, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { expectMeaning, tapWord } from './support/words';

const hope = (scope) => scope.getByLabel('I hope to be');
const radios = (page) => builder(page).getByRole('radio');
const dialog = (page) => page.getByRole('dialog');

test(
  'a newcomer looks words up, names a hope, takes a suggestion and has the rest finished',
  { tag: '@long' },
  async ({ device }) => {
    const { player, campaignId } = await campaignOf(device, { system: 'novarion' }, PHONE);
    const characterId = await start(player, campaignId);
    await playTo(player, characterId, 'inherent-focus');
    await player.goto(`/characters/${characterId}`);

    await test.step('a word is a tap or a key away, and looking picks nothing', async () => {
      await expect(radios(player).first()).toHaveAccessibleName(/^Armsman For a master of the blade.*Shock/);
      await tapWord(builder(player).getByText(/one chance to be/), 'metahuman');
      await expect(dialog(player)).toContainText('A human whose ancestors were altered');
      await inspect(player);
      await player.keyboard.press('Escape');
      await radios(player).first().focus();
      await player.keyboard.press('Control+/');
      await expect(dialog(player).getByRole('term').first()).toContainText('Armsman');
      await expect(dialog(player)).toContainText('even when it misses');
      await dialog(player).getByLabel('Look up any word').fill('system strain');
      await expectMeaning(player, 'The wear that implants');
      await expect(radios(player).first()).toBeFocused();
      await expect(builder(player).getByRole('radio', { checked: true })).toHaveCount(0);
    });

    await test.step('the list is folded, and a search reaches into its folds', async () => {
      expect(await radios(player).count()).toBeLessThan(8);
      await builder(player).getByRole('searchbox').fill('keeps the crew');
      await player.keyboard.press('Enter');
      await expect(radios(player)).toHaveAccessibleName(/^Healer/);
      await builder(player).getByRole('searchbox').clear();
    });

    await test.step('a hope puts what fits first, and reaches another page', async () => {
      const other = await player.context().newPage();
      await other.goto(`/characters/${characterId}`);
      await hope(other).selectOption('a medic');
      await expect(radios(player).first()).toHaveAccessibleName(/^Healer.*Made for those who use Heal/);
      await other.close();
      await hope(player).selectOption('anything');
      await expect(radios(player).first()).toHaveAccessibleName(/^Armsman/);
      await hope(player).selectOption('a pilot');
      await expect(radios(player).first()).toHaveAccessibleName(/^Starfarer/);
      await inspect(player);
    });

    await test.step('a suggestion fills the form, and sends nothing', async () => {
      await button(builder(player), 'Suggest one').dblclick();
      await expect(builder(player)).toContainText('Suggested: Starfarer.');
      await expect(radios(player).first()).toBeChecked();
      expect((await query(player, 'character.get', { characterId })).turn.step).toBe('inherent-focus');
    });

    await test.step('“Finish for me” follows a hope that is named in its dialog', async () => {
      await button(builder(player), 'Finish for me').click();
      await hope(dialog(player)).selectOption('a hacker');
      await button(dialog(player), 'Finish it').click();
      await expect(builder(player).getByLabel('Character name')).toBeVisible({ timeout: 300_000 });
      const { values } = await query(player, 'character.file', { characterId });
      expect(values).toMatchObject({ 'inherent-focus': 'hacker', 'skill.program': 1, class: 'expert' });
      await button(panel(player, 'Sheet'), /behind Program$/).click();
      await expectMeaning(player, 'Using computers, and breaking into them.');
    });
  },
);

test(
  'words are explained on the party, rules, shared and practice pages',
  { tag: '@long' },
  async ({ device }) => {
    const scene = await campaignOf(device, { system: 'hardnova' });
    const { player, campaignId } = scene;
    const { id: characterId } = await approved(scene, 'Vex');
    const { path } = await mutate(player, 'share.create', { characterId });
    const visitor = await device();
    for (const [page, address] of [
      [player, `/campaigns/${campaignId}/party`],
      [player, `/campaigns/${campaignId}/rules`],
      [visitor, path],
      [visitor, '/systems/hardnova'],
    ]) {
      await page.goto(address);
      await tapWord(
        page
          .getByText(/^Fitness\s*(·|$)/)
          .filter({ visible: true })
          .first(),
        'Fitness',
      );
      await expectMeaning(page, /How strong, quick and steady.*not known to Muster/);
    }

    await visitor.goto('/practice/micronauts');
    await button(visitor, 'Roll a practice character').click();
    await expect(prompt(visitor)).toHaveText('Species');
    await hope(visitor).selectOption('a mystic');
    await expect(radios(visitor).first()).toHaveAccessibleName(/Has an extra die in Enigma/);
    await visitor.reload();
    await expect(hope(visitor)).toHaveValue('mystic');
    await button(visitor, 'Words').click();
    await expectMeaning(visitor, 'each of which gets a second die');
  },
);
