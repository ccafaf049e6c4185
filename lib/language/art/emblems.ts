import { circle, oval, sparkle, type Shape } from '@/lib/drawing';
import { PLAIN_ART } from '@/lib/engine/art';

/** A game file names one of these, so none is ever renamed or removed. */
export const EMBLEMS = {
  star: PLAIN_ART.emblem,
  chevrons: [{ d: `${sparkle(24, 11, 10)}M5 21l19 9 19-9v6.5l-19 9-19-9zM5 31.5l19 9 19-9V38l-19 9-19-9z` }],
  planet: [{ d: circle(24, 24, 12) }, { d: oval(24, 24, 23, 7), width: 2.5, transform: 'rotate(-24 24 24)' }],
  rocket: [
    {
      d: 'M24 2c8 7 9 18 6 31H18C15 20 16 9 24 2zM14 22l1.5 12L7 41V31zM34 22l-1.5 12L41 41V31zM20 36h8l-4 11z',
    },
  ],
  cog: [
    { d: circle(24, 24, 12), width: 7 },
    { d: 'M24 5v5m0 28v5M5 24h5m28 0h5M10.5 10.5l3.5 3.5m20 20l3.5 3.5m0-27L34 14M14 34l-3.5 3.5', width: 6 },
  ],
} satisfies Record<string, Shape[]>;
