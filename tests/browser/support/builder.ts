import { expect } from '@playwright/test';
import { button, panel } from './people';

export const builder = (page) => panel(page, 'Builder');

export const prompt = (page) => builder(page).getByRole('heading', { level: 2 });

export const LAST_PROMPT = 'Sign the register';

/** A new screen ignores presses for a moment. A click waits for that by itself, and a key does not. */
export const settled = (page) => expect(builder(page).locator('button[aria-disabled=true]')).toHaveCount(0);

/** Presses a button, and waits for the prompt on screen to make way for the next. */
export async function press(page, name) {
  const heading = await prompt(page).elementHandle();
  await button(builder(page), name).click();
  await page.waitForFunction((element) => !element.isConnected, heading);
}

/** Opens the fold that a control is in, if it is in one, and returns the control. */
export async function unfolded(page, role, name) {
  const query = { name, exact: true, includeHidden: true };
  const control = builder(page).getByRole(role, query);
  await control.waitFor({ state: 'attached' });
  const fold = builder(page).locator('details:not([open])', { has: page.getByRole(role, query) });
  if (await fold.count()) await fold.locator('summary').click();
  return control;
}

/** This also makes the roll, where the option leads straight to one. */
export async function choose(page, label) {
  await (await unfolded(page, 'radio', new RegExp(`^${label}`))).check();
  await press(page, /^Choose/);
}

export async function raise(page, levels) {
  for (const [label, times] of Object.entries(levels)) {
    const stepper = await unfolded(page, 'button', `Raise ${label}`);
    for (let done = 0; done < times; done++) await stepper.click();
  }
}

export const confirmPoints = (page) => press(page, 'Confirm points');

export const undo = (page) => press(page, /^Undo/);

/** The result of the latest roll, which stays above the next prompt. */
export const result = (page) => builder(page).getByRole('status', { name: 'Your roll' });

export async function roll(page) {
  await press(page, /^Roll \d*d\d/);
  await expect(result(page)).toContainText('You rolled');
}

/** Spreads the points a level at a time, and lifts no skill past 7 if it can help it, so that a reroll leaves room. */
async function spendAll(page) {
  const losing = (await prompt(page).textContent()) === 'Abduction and testing';
  // Dozens of presses, which the page makes many times faster than the test could.
  await builder(page)
    .locator('form')
    .evaluate(async (form, losing) => {
      for (let round = 0; round < 8; round++) {
        for (const row of form.querySelectorAll('[role=group]')) {
          if (/(^|\D)0 of \d+ points left/.test(form.querySelector('[role=status] .font-mono').textContent))
            return;
          if (!losing && round < 6 && Number(row.querySelector('output')?.textContent) >= 7) continue;
          row.querySelector(`[aria-label^=${losing ? 'Lower' : 'Raise'}]`)?.click();
          await new Promise((resolve) => setTimeout(resolve));
        }
      }
    }, losing);
  // Any that are left are fewer than any skill can take.
  await confirmPoints(page);
}

/** Meets whatever the dice bring, with the first open option, until the prompt with the given title. */
export async function playUntil(page, title) {
  while (!(await prompt(page).textContent()).startsWith(title)) {
    if (await button(builder(page), /^Roll \d*d\d/).isVisible()) {
      await roll(page);
    } else if (await button(builder(page), 'Confirm points').isVisible()) {
      await spendAll(page);
    } else {
      await builder(page).getByRole('radio', { disabled: false }).first().check();
      await press(page, /^Choose/);
    }
  }
}

export async function submit(page, name) {
  await builder(page).getByLabel('Character name').fill(name);
  await button(page, 'Submit to the GM').click();
  await expect(page.getByRole('heading', { name: 'Waiting for your GM' })).toBeFocused();
}

export async function openLedger(page) {
  await page.getByRole('radio', { name: 'Ledger', exact: true }).check();
  return page.getByRole('list', { name: 'Ledger' });
}

/** The path of a file from the sheet's Export dialog. */
export async function download(page, label = 'Download character file') {
  await button(page, 'Export').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  await button(page, 'Close').click();
  return file.path();
}
