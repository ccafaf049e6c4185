const ancestorsOf = ({ parentElement: parent }: HTMLElement): HTMLElement[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

/**
 * Returns a function that gives `opener` the focus back. What a dialog does often removes its button. The focus then
 * goes to the nearest thing that is made to take it, or failing that to the item or panel that held the button.
 */
export function focusReturner(opener: HTMLElement): () => void {
  const ancestors = ancestorsOf(opener);
  return () => {
    if (opener.isConnected) return opener.focus();
    if (document.activeElement !== document.body) return;
    for (const each of ancestors.filter(({ isConnected }) => isConnected)) {
      const heir = each.querySelector<HTMLElement>('[tabindex="-1"]');
      if (heir) return heir.focus();
      if (each.matches('li, section, main')) return Object.assign(each, { tabIndex: -1 }).focus();
    }
  };
}
