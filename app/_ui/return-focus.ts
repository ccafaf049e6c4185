/** An element's ancestors, nearest first, as far as the item, panel or page that it belongs to. */
function surroundings({ parentElement: parent }: HTMLElement): HTMLElement[] {
  if (!parent) return [];
  return parent.matches('li, section, main') ? [parent] : [parent, ...surroundings(parent)];
}

/**
 * Returns a function that gives `opener` the focus back. What a dialog does often removes its button, so the focus
 * then goes to the nearest thing that is made to take it, or else to what the button belonged to.
 */
export function focusReturner(opener: HTMLElement): () => void {
  const around = surroundings(opener);
  return () => {
    if (opener.isConnected) return opener.focus();
    if (document.activeElement !== document.body) return;
    const left = around.filter(({ isConnected }) => isConnected);
    const heir =
      left.map((each) => each.querySelector<HTMLElement>('[tabindex="-1"]')).find(Boolean) ?? left.at(-1);
    if (!heir) return;
    heir.tabIndex = -1;
    heir.focus();
  };
}
