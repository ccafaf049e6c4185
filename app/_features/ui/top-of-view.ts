/** How far down the screen the page starts to show: below the crew's strip, while that is stuck to the top. */
const topOfView = (): number =>
  parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--covered'));

/** Scrolls back to an element whose top has left the screen. */
export function revealTop(element?: Element | null): void {
  if (element && element.getBoundingClientRect().top < topOfView()) element.scrollIntoView();
}
