import { useEffect } from 'react';

/** Puts a count before the tab's title, and again whenever a page sets a title of its own. */
export function useTitleCount(count: string): void {
  useEffect(() => {
    if (!count) return;
    let plain = '';
    let counted: string | undefined;
    function apply(): void {
      if (!document.title || document.title === counted) return;
      plain = document.title;
      document.title = `(${count}) ${plain}`;
      counted = document.title;
    }
    apply();
    // Next may stream a title into the body.
    const observer = new MutationObserver(apply);
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    return () => {
      observer.disconnect();
      if (document.title === counted) document.title = plain;
    };
  }, [count]);
}
