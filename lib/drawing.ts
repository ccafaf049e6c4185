// Pictures as plain data, which a page or an export draws without knowing what they show.

/**
 * A colour by its part in a picture. Each is worked out from the system's hue, for light and for dark. `far`, `mid` and
 * `near` are silhouettes; `glow` is a sun or a planet, and `shade` its darker side; `light` is a lamp or a glint; `chart`
 * is for stars and fine lines, which must show against the sky.
 */
export type Ink = 'far' | 'mid' | 'near' | 'glow' | 'shade' | 'light' | 'chart';

/** One SVG path. */
export interface Shape {
  d: string;
  /** Without one, it takes the colour of the text around it. */
  ink?: Ink;
  /** The width of its line. Without one, it is filled. */
  width?: number;
  opacity?: number;
  transform?: string;
}

type Options = Pick<Shape, 'opacity' | 'transform'>;

export const fill = (ink: Ink, d: string, options?: Options): Shape => ({ ink, d, ...options });

export const line = (ink: Ink, width: number, d: string, options?: Options): Shape => ({
  ink,
  width,
  d,
  ...options,
});

/** Moves, turns and scales shapes that were drawn around 0, 0. */
export const placed = (transform: string, ...shapes: Shape[]): Shape[] =>
  shapes.map((shape) => ({ ...shape, transform }));

export const oval = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

export const circle = (x: number, y: number, radius: number): string => oval(x, y, radius, radius);

/** Points such as `'10 20, 30 40'`, which a line's round ends make into dots. */
export const dots = (points: string): string => `M${points.replaceAll(', ', 'h.1M')}h.1`;

/** A four-pointed star. */
export const sparkle = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}z`;

/** Fainter and fainter discs around a light. */
export const halo = (x: number, y: number, ...radii: number[]): Shape[] =>
  radii.map((radius) => fill('glow', circle(x, y, radius), { opacity: 0.11 }));

/** Someone about 24 high, whose feet are at x, y. */
export const person = (x: number, y: number): string =>
  `${circle(x, y - 21.5, 2.6)}M${x - 3} ${y - 18.4}h6l1.6 1.6.8 7.4-1.4.2-1.2-5.4-.2 4.6 1 11h-2.4l-1.2-9-1.2 9h-2.4l1-11-.2-4.6-1.2 5.4-1.4-.2.8-7.4z`;

export const STARS: Shape[] = [
  line(
    'chart',
    1.2,
    dots(
      '22 38, 64 84, 98 20, 150 58, 188 104, 214 26, 262 72, 306 18, 338 96, 372 48, 418 22, 436 88, 492 14, 534 34, 706 12, 748 52, 786 24, 778 96',
    ),
    { opacity: 0.55 },
  ),
  line('chart', 2, dots('46 16, 126 92, 240 44, 330 40, 398 76, 768 14'), { opacity: 0.8 }),
];
