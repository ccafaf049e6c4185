import { clampChroma, formatHex } from 'culori';

export type Palette = Record<
  'ink' | 'dim' | 'line' | 'warn' | 'accent' | 'deep' | 'bright' | 'tint',
  string
> & {
  /** A tint of the accent, from 0 (faintest) to 1 (the strongest on which text is still readable). */
  shade(strength: number): string;
};

const hex = (l: number, c: number, h: number): string =>
  formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'));

/** The pages' light theme, converted to sRGB for PDFs and images. */
export const paletteOf = (hue: number): Palette => ({
  ink: hex(0.22, 0.03, 260),
  dim: hex(0.46, 0.03, 258),
  line: hex(0.86, 0.012, 250),
  warn: hex(0.47, 0.12, 60),
  accent: hex(0.495, 0.15, hue),
  deep: hex(0.27, 0.06, hue),
  bright: hex(0.82, 0.12, hue),
  tint: hex(0.96, 0.018, hue),
  shade: (strength) => hex(0.97 - 0.22 * strength, 0.01 + 0.1 * strength, hue),
});
