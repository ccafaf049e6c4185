import { circle, fill, halo, person, sparkle, STARS, type Shape } from '@/lib/drawing';

export const EMBLEM_BOX = '0 0 48 48';
export const SCENE_BOX = '0 0 800 200';

/** A game's own pictures. */
export interface Art {
  /** A mark in one colour, which must still read at 20 pixels. */
  emblem: Shape[];
  /** A view against an empty sky. A narrow place shows only its right half. */
  scene: Shape[];
}

/** For a game that has no art of its own. */
export const PLAIN_ART: Art = {
  emblem: [{ d: circle(24, 24, 21), width: 2.5 }, { d: sparkle(24, 24, 15) }],
  scene: [
    ...STARS,
    ...halo(640, 104, 68, 96),
    fill('glow', circle(640, 104, 46)),
    fill('chart', sparkle(500, 52, 8)),
    fill('far', 'M0 150q110-34 230-6t240-8 330 4v60H0z'),
    fill('mid', 'M0 176q150-30 300-8t270-12 230 8v36H0z'),
    fill('near', `M0 194q400 0 520-22t120-36q50 2 160 44v20H0z${person(640, 137)}`),
  ],
};

export const artOf = ({ art = PLAIN_ART }: { art?: Art }): Art => art;
