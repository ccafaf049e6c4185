/** How far down the screen the page starts to show: below the crew's strip, while that is stuck to the top. */
export const topOfView = (): number =>
  parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--covered'));
