import { circle, dots, fill, halo, line, oval, person, placed, STARS } from '@/lib/drawing';
import type { Art } from '@/lib/engine/art';

/** Worlds in an atom’s orbits; and three travellers on a blade of grass, with an atom for their sun. */
export const art: Art = {
  emblem: [
    { d: 'M33 5a21 21 0 1 0 10 10M14 31.5A12.5 12.5 0 1 1 16.5 34', width: 2.5 },
    { d: circle(24, 24, 6) + circle(38.8, 9.2, 4) + circle(15, 33, 3.6) },
  ],
  scene: [
    ...STARS,
    ...halo(580, 76, 44, 70, 104),
    ...placed(
      'translate(580 76) rotate(14)',
      line('chart', 1, oval(0, 0, 58, 26) + oval(0, 0, 96, 42) + oval(0, 0, 140, 60), { opacity: 0.6 }),
      fill('shade', circle(0, 0, 25)),
      fill('glow', circle(-2, -2, 22)),
      fill('light', circle(-7, -8, 8) + circle(7, -3, 5) + circle(-3, 8, 4), { opacity: 0.75 }),
      fill('chart', circle(-50, 13, 4) + circle(68, -30, 5.5) + circle(-121, -30, 7)),
    ),
    line(
      'far',
      3,
      'M60 200q-8-50 8-84M150 200q10-40-2-62M262 200q-10-60 10-104M312 200q6-36-4-60M404 200q8-50-8-84M742 200q-12-80 14-140',
    ),
    fill(
      'far',
      `${circle(70, 110, 10)}${circle(146, 132, 8)}${circle(275, 88, 13)}${circle(306, 134, 8)}${circle(393, 108, 11)}${circle(760, 50, 15)}M0 178q60-24 120-4 70-26 140-2 70-22 140-4 90-22 170 0 110-28 230-6v38H0z`,
    ),
    line('light', 3, dots('67 107, 271 84, 390 105, 755 45'), { opacity: 0.7 }),
    fill(
      'mid',
      'M0 192q90-16 190-2 110-18 220-2 200-16 390-4v16H0zM196 200q4-50-24-84 40 30 40 84zM214 200q4-36 28-56-14 26-14 56zM352 200q0-44-22-72 36 24 38 72zM700 200q14-80-10-150 40 62 30 150z',
    ),
    fill('near', 'M800 200h-36C700 158 580 178 440 136c130 22 270-16 360 38zM770 200q-6-90 30-150v150z'),
    line('mid', 1, 'M500 148c100 14 200-2 284 42'),
    fill('glow', 'M634 146c-12-16 0-38 24-38s36 24 22 41q-22-4-46-3z', { opacity: 0.55 }),
    line('light', 2, 'M640 128q3-11 14-13m24 20h.1'),
    ...placed(
      'translate(560 147) scale(1.05)',
      fill('near', person(-22, -1) + person(0, 0) + person(40, 0)),
      line('near', 1.3, 'M3-17l8-7M47 0v-28'),
    ),
  ],
};
