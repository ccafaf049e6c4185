import { circle, dots, fill, halo, line, oval, person, placed, sparkle, STARS } from '@/lib/drawing';
import type { Art } from '@/lib/engine/art';

/** A world in a surveyor's sights; and an outpost on the ice, under a ringed giant. */
export const art: Art = {
  emblem: [
    { d: 'M3 13V3h10m22 0h10v10m0 22v10H35m-22 0H3V35', width: 2.5 },
    {
      d: 'M-11.5 1a11.5 11.5 0 1 1 23 0Q0 5-11.5 1zM-8.6 7.7q8.6 1.6 17.2 0a11.5 11.5 0 0 1-17.2 0z',
      transform: 'translate(24 24) rotate(-24)',
    },
    {
      d: 'M-14.5-3.8C-32 3-8 5.8 0 5.8S32 3 14.5-3.8',
      width: 2.2,
      transform: 'translate(24 24) rotate(-24)',
    },
  ],
  scene: [
    ...STARS,
    ...halo(628, 76, 76, 102),
    ...placed(
      'translate(628 76) rotate(-15)',
      line('shade', 8, oval(0, 0, 100, 17)),
      line('chart', 1.5, oval(0, 0, 120, 24)),
      fill('glow', circle(0, 0, 56)),
      fill(
        'shade',
        'M-41-38q41 10 82 0l5 6q-46 11-92 0zM-53-18q53 13 106 0l1 3q-54 13-108 0zM-43 36q43 9 86 0l-7 7q-36 7-72 0z',
        { opacity: 0.5 },
      ),
      fill('shade', 'M14-54.2a56 56 0 0 1 0 108.4 74 74 0 0 0 0-108.4z', { opacity: 0.6 }),
      line('shade', 8, 'M-100 0a100 17 0 0 0 200 0'),
      line('chart', 1.5, 'M-120 0a120 24 0 0 0 240 0'),
    ),
    fill('chart', circle(474, 52, 7) + circle(448, 66, 3) + sparkle(286, 46, 6)),
    fill(
      'far',
      'M0 150l46-26 30 16 52-36 44 38 40-14 44 20 58-44 26 20 34-38 50 52 26-12 50 30 70-8 60 8 66-14 26-24 18 12 32-40 28 30v80H0z',
    ),
    fill(
      'shade',
      'M374 86l-34 38-20 56h46l12-50-10-12zM314 104l-58 44-24 32h46l34-42zM772 90l-32 40-14 50h38l12-52-8-12zM128 104l-52 36-26 40h52l28-44-8-12z',
      { opacity: 0.22 },
    ),
    fill(
      'light',
      'M374 86l-18 20 12-4 4 16 6-16 14 1zM314 104l-20 15 14-2 4 10 4-12 10-2zM772 90l-16 20 11-4 4 14 5-15 12 2zM128 104l-20 14 14-2 4 10 5-11 12 2z',
      { opacity: 0.5 },
    ),
    fill(
      'mid',
      'M0 174q140-14 280-4t260-2 260 0v32H0zM618 170a38 36 0 0 1 76 0zM690 170v-12h26v12zM712 170a20 19 0 0 1 40 0zM560 170l7-26h4l7 26z',
    ),
    ...placed(
      'translate(568 140) rotate(-32)',
      fill('mid', 'M-22-8h44a25 20 0 0 1-44 0z'),
      line('mid', 1.4, 'M-14-8L0-24 14-8'),
      line('light', 3, dots('0 -24')),
    ),
    line(
      'light',
      0.8,
      'M621 157h70M633 143h46M621 157l12-14 6 14 8-14 9 14 9-14 8 14 6-14 12 14M647 143l9-9 9 9M627 169l12-12 8 12 9-12 9 12 8-12 12 12',
      { opacity: 0.6 },
    ),
    line('light', 2, dots('698 164, 706 164, 726 162, 732 162, 738 162')),
    fill('near', 'M0 196l230-4 130-10 50-4h104l24 10 60 5 120-3 40-10 42 4v16H0z'),
    ...placed(
      'translate(484 179) scale(1.3)',
      fill('near', `${person(0, 0)}${circle(0, -21.5, 3.6)}M-7-19h4v9h-4zM11-33l13 4-13 4z`),
      line('near', 1, 'M11 0v-33M4-15l7-3'),
      fill(
        'near',
        `M-54-8v-9h8v-4h14l8 7v6z${circle(-50, -4, 3.6)}${circle(-39, -4, 3.6)}${circle(-28, -4, 3.6)}`,
      ),
      line('light', 1.4, 'M-38-18h5l3 3'),
    ),
  ],
};
