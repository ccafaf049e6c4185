import {
  circle,
  dots,
  fill,
  halo,
  line,
  oval,
  person,
  placed,
  sparkle,
  STARS,
  type Ink,
  type Shape,
} from '@/lib/drawing';
import { PLAIN_ART } from '@/lib/engine/art';

const cruiser = (ink: Ink, transform: string): Shape[] =>
  placed(
    transform,
    fill('light', 'M-52-4l-62 3 62 3zM-52 4l-44 2 44 3z', { opacity: 0.6 }),
    fill(ink, 'M-54-7h14l4-5h10l2-9h12l3 9 22 3L74 3 20 10l-50 3-8-2h-16zM-20-21v-7h1.5v7z'),
    line('light', 1.6, `M-21-17h7${dots('-24 1, -16 1, -8 1, 0 1, 8 1, 16 1')}`),
  );

/** Someone with a kitbag on a dock, who watches the fleet leave past a ringed world. */
const fleet: Shape[] = [
  ...STARS,
  ...halo(664, 92, 76, 102),
  line('shade', 5, oval(664, 92, 116, 19), { transform: 'rotate(-14 664 92)', opacity: 0.7 }),
  fill('glow', circle(664, 92, 56)),
  line('shade', 3, 'M622 76l58-15M614 96l34-8m12-3l50-13M640 134l64-16', { opacity: 0.7 }),
  line('shade', 5, 'M548 92a116 19 0 0 0 232 0', { transform: 'rotate(-14 664 92)' }),
  fill('chart', sparkle(452, 26, 6)),
  ...cruiser('far', 'translate(210 84) rotate(-9) scale(.5)'),
  ...cruiser('far', 'translate(330 118) rotate(-9) scale(.62)'),
  ...cruiser('mid', 'translate(440 96) rotate(-9) scale(.5)'),
  ...cruiser('near', 'translate(572 60) rotate(-9) scale(.95)'),
  fill('far', 'M0 168h60v-14h36v14h70l8-22h10l8 22h96v-10h54v10h458v32H0z'),
  fill('mid', 'M0 184h250l10-10h110l8 10h322v-38h-8v-6h20V98h3v42h21v6h-8v22h22v-12h30v12h20v32H0z'),
  line('light', 2, `M702 152h22${dots('713.5 98, 760 163, 770 163, 280 180, 300 180, 320 180, 340 180')}`),
  fill('near', 'M0 197h400l26-21h170l10 8h-14l20 13h188v3H0z'),
  line('light', 1.4, dots('446 182, 474 182, 502 182, 530 182, 558 182'), { opacity: 0.7 }),
  ...placed('translate(540 177) scale(1.6)', fill('near', `${person(0, 0)}M6 0v-7q0-2 3-2t3 2v7z`)),
];

/** A broken hull among rocks, and the tug that has come for it. */
const wreck: Shape[] = [
  ...STARS,
  ...halo(650, 96, 72, 98, 130),
  fill('glow', circle(650, 96, 52)),
  fill(
    'far',
    'M60 150l20-14 30 4 10 20-18 16-34-4zM220 110l12-8 16 6-2 14-18 4zM330 160l26-18 32 10 4 26-30 14-28-10zM748 40l14-8 16 8-4 16-20 2z',
  ),
  ...placed(
    'translate(640 112) rotate(16)',
    fill(
      'near',
      'M-118 4l34-20h52l8-14h22l4 14 8 4-10 8 12 6-14 6 6 10h-92zM26-8l14-8h58l8-10h18v50h-18l-8-8H22l12-9-12-6z',
    ),
    line('near', 2, 'M0-10l30-5M2 10l24 4M-14-30v-14'),
    line('light', 1.8, dots('-76-4, -64-4, -40-4, 60 0, 84 0'), { opacity: 0.8 }),
  ),
  fill('light', 'M478 58l84 20-24 30z', { opacity: 0.35 }),
  ...placed(
    'translate(462 52) rotate(22)',
    fill('mid', 'M-22-5h8l4-5h16l10 7v8l-8 4h-22l-2-4h-6z'),
    line('light', 2, 'M5-5l6 4'),
  ),
  fill('mid', 'M0 192l90-10 110 8 140-6 90-12 70 10 90-4 110 8 100-14v28H0z'),
  fill('near', `M0 199l400-2 60-14 40-4 44 12 256 6v3H0z${person(486, 181)}`),
];

/** Towers under two moons. */
const city: Shape[] = [
  ...STARS,
  ...halo(600, 84, 64, 90),
  fill('glow', circle(600, 84, 46)),
  fill('chart', circle(500, 40, 9)),
  fill(
    'far',
    'M0 150h40v-24h26v34h50v-44h22v30h60v-20h34v34h70v-52h24v36h54v-26h40v-30h22v50h40v-40h28v44h130v-70h24v50h44v-66l14-14 14 14v80h64v64H0z',
  ),
  fill(
    'mid',
    'M0 178h120v-18h40v18h160v-30h36v26h90v-40h30v34h70V96l12-8V58h3v30l13 8v64h40v-36h34v44h40V92h32v62h44v-20h36v66H0z',
  ),
  line(
    'light',
    2,
    dots('554 106, 566 106, 554 122, 566 138, 622 134, 636 146, 696 104, 710 116, 696 130, 456 146, 776 146'),
  ),
  line('light', 1.4, 'M420 84h40M672 48h28', { opacity: 0.7 }),
  fill('near', `M0 196h420v-14h110v14h270v4H0z${person(500, 182)}`),
];

/** A game file names one of these, so none is ever renamed or removed. */
export const SCENES = { horizon: PLAIN_ART.scene, fleet, wreck, city };
