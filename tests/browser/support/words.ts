import { expect } from '@playwright/test';

/** Taps one word of an element's text, where it stands. */
export async function tapWord(element, word) {
  await element.page().locator('[aria-keyshortcuts="Control+/"]').first().waitFor();
  const position = await element.evaluate((node, word) => {
    const text = [...node.childNodes].find(({ nodeValue }) => nodeValue?.includes(word));
    const range = new Range();
    range.setStart(text, text.nodeValue.indexOf(word));
    range.setEnd(text, text.nodeValue.indexOf(word) + word.length);
    const [inner, outer] = [range.getClientRects()[0], node.getBoundingClientRect()];
    return { x: inner.x - outer.x + inner.width / 2, y: inner.y - outer.y + inner.height / 2 };
  }, word);
  await element.click({ position });
}

export async function expectMeaning(page, meaning) {
  await expect(page.getByRole('dialog')).toContainText(meaning);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}
