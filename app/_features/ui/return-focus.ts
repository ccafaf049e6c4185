const ancestorsOf = ({ parentElement: parent }: HTMLElement): HTMLElement[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

/**
 * Returns a function that gives the focus back to `opener`. If the dialog's action has removed that button, the focus
 * goes to the nearest element that is meant to take it, or else to the item or panel that held the button.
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
