/** The size that Open Graph previews are drawn at. */
export const CARD = { width: 1200, height: 630 };
