import { circle, dots, fill, halo, line, person, placed, sparkle, STARS } from '@/lib/drawing';
import type { Art } from '@/lib/engine/art';

/** A star that flares over the horizon; and a crew that watches a freighter leave a desert port. */
export const art: Art = {
  emblem: [
    {
      d: 'M12 33a12 12 0 0 1 24 0zM24 2l3 15h-6zM42 14l-8 10-4-4zM6 14l12 6-4 4zM47 31l-8 1-1-4.5zM1 31l9-3.5L9 32z',
    },
    { d: 'M5 38h38M14 44h20', width: 2.5 },
  ],
  scene: [
    ...STARS,
    ...halo(618, 112, 88, 116, 152),
    fill('glow', circle(618, 112, 66)),
    line('shade', 3, 'M532 128h62m12 0h14M640 118h66M574 139h112'),
    fill('chart', `M452 30a13 13 0 1 0 13 19 12 12 0 0 1-13-19z${sparkle(730, 34, 6)}`),
    fill(
      'far',
      'M0 158l44-6 12-24h52l8 18 52 10 60-4 10-14h24l8 12 56 4 14-12 6-30h20l4 10h26l8 26 40 8h240l22-10 8-28h50l6 12h20v70H0z',
    ),
    fill('light', 'M586 92Q500 126 330 150q176-16 258-51z', { opacity: 0.55 }),
    ...placed(
      'translate(624 82) rotate(-20)',
      fill(
        'near',
        'M-38-5l8-4h30l8-5h13l9 8 16 4v4L26 8h-56l-8-3zM-27-8l-9-15h8l18 15zM-2 7l-20 11h-10l11-11z',
      ),
      line('light', 1.6, `M11-10h8l4 4${dots('-20 0, -13 0, -6 0, 1 0')}`),
    ),
    fill(
      'mid',
      'M0 178l120-8 150 6 150-8h146a22 14 0 0 1 44 0h8v-10h34l8 10h14a30 19 0 0 1 46-14l3-52-11-7-3-11h14l3-6h2V56h2v22h2l3 6h14l-3 11-11 7 4 66h14v-18h22l6 18h20v32H0z',
    ),
    line('light', 2, `M716 89h24${dots('626 163, 634 163, 642 163, 768 157, 776 157, 728 56')}`),
    line('light', 1.4, dots('560 176, 584 177, 608 178, 632 179, 656 180, 680 181'), { opacity: 0.7 }),
    fill('near', 'M0 196l200-4 150-6 60-10 30-10h84l10 8 8 10 50 8 208 2v6H0z'),
    ...placed('translate(462 167) scale(1.25)', fill('near', person(0, 0) + person(34, 0))),
    ...placed(
      'translate(483 167) scale(1.2 1.6)',
      fill('near', person(0, 0)),
      line('near', 0.7, 'M-1-23l-2-4m4 4l2-4'),
    ),
  ],
};
