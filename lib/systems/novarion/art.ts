import { circle, dots, fill, halo, line, oval, placed, sparkle, STARS } from '@/lib/drawing';
import type { Art } from '@/lib/engine/art';

/** The corners of a chart's cells, by column and row. */
const CELLS = ['0 1', '1 0', '1 1', '2 0', '2 1', '2 2', '3 0', '3 1', '4 1', '5 0', '5 1', '6 0', '6 1'].map(
  (cell) => {
    const [column = 0, row = 0] = cell.split(' ').map(Number);
    return `M${236 + column * 36} ${22 + row * 42 + (column % 2) * 21}l12-21h24l12 21-12 21h-24z`;
  },
);

const ESCORT = 'M-12 0l7-2h9l6-4h3l-2 6 2 5h-3L4 2h-9z';

/** A star over the stripes of long service; and a cruiser that leaves its station, on a charted course. */
export const art: Art = {
  emblem: [
    { d: 'M24 2l19 8v20L24 46 5 30V10z', width: 2.5 },
    { d: `${sparkle(24, 16, 9)}M12 21l12 9 12-9v4.5l-12 9-12-9zM15 31l9 6.5 9-6.5v1.5L24 40l-9-7.5z` },
  ],
  scene: [
    ...STARS,
    line('chart', 0.8, CELLS.join(''), { opacity: 0.25 }),
    line('chart', 1.2, 'M260 64l36-21 72 42 36-21 36-21', { opacity: 0.8 }),
    fill(
      'chart',
      circle(260, 64, 3) + circle(296, 43, 4) + circle(368, 85, 3) + circle(404, 64, 3) + sparkle(440, 43, 9),
    ),
    ...halo(632, 84, 82, 108, 142),
    fill('glow', circle(632, 84, 62)),
    fill('shade', circle(612, 46, 9) + circle(660, 52, 5) + circle(668, 118, 10) + circle(636, 132, 4), {
      opacity: 0.45,
    }),
    line('shade', 9, 'M120 214Q520 122 820 168', { opacity: 0.3 }),
    fill('mid', 'M140 210Q520 124 820 170v40z'),
    line('glow', 1.6, 'M140 210Q520 124 820 170'),
    fill('near', 'M300 206q280-52 520-18v18z'),
    line(
      'light',
      1.5,
      dots(
        '520 176, 527 174, 533 178, 540 175, 531 171, 612 170, 619 172, 625 168, 690 186, 697 184, 703 188, 742 174, 750 176, 757 173, 440 184, 447 182',
      ),
      { opacity: 0.8 },
    ),
    ...placed(
      'translate(758 88)',
      line('near', 1.2, 'M0-44V72M-30 0h60'),
      line('near', 4, oval(0, 0, 30, 10)),
      fill('near', 'M-4-20l4-8 4 8v38l-4 10-4-10z'),
      line('light', 1.5, dots('-21 7, -11 9.3, 0 10, 11 9.3, 21 7, 0 -44')),
    ),
    ...placed(
      'translate(606 92) rotate(7)',
      line('light', 3, 'M77-8h20M77 8h20', { opacity: 0.8 }),
      fill(
        'near',
        'M-90-3l14-7h34l5 5h10v-3h40l12-9h30l10-9h10l-4 12h13v11h-6v6h6v11H61l4 12H55l-10-9H25l-12-9h-40V5h-10l-5 5h-28l-12-6h26v-7z',
      ),
      line('light', 1.4, `M28-11h18${dots('-20 0, -12 0, -4 0, 4 0, 28 4, 36 4, 44 4')}`),
    ),
    ...placed(
      'translate(492 112) rotate(7)',
      fill('near', ESCORT),
      line('light', 1.2, 'M15 0h14', { opacity: 0.8 }),
    ),
    ...placed(
      'translate(536 132) rotate(7)',
      fill('near', ESCORT),
      line('light', 1.2, 'M15 0h14', { opacity: 0.8 }),
    ),
  ],
};
