import type { ReactNode } from 'react';

interface WebDrawingProps {
  nodes: readonly { id: string; name: string }[];
  edges: readonly { id: string; from: string; to: string }[];
}

type Point = { x: number; y: number };

const RADIUS = { x: 125, y: 95 };
const BOW = 60;
const LONGEST_LABEL = 17;
/** With more than this, the names would run into each other. */
const MOST_LABELLED = 10;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
}

/** Around a ring. An even number has none at the top, so that two sit side by side and four make a square. */
function pointAt(place: number, count: number): Point {
  const angle = 2 * Math.PI * (place / count) - Math.PI / 2 - (count % 2 === 0 ? Math.PI / count : 0);
  return { x: RADIUS.x * Math.cos(angle), y: RADIUS.y * Math.sin(angle) };
}

/** A line between two points, bowed to one side. Its number sits off the middle, where lines would cross. */
function curve(a: Point, b: Point, bow: number, t: number): { path: string; mark: Point } {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const bend = {
    x: (a.x + b.x) / 2 + (bow * (a.y - b.y)) / length,
    y: (a.y + b.y) / 2 + (bow * (b.x - a.x)) / length,
  };
  const along = (axis: keyof Point): number =>
    (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * b[axis];
  return { path: `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}`, mark: { x: along('x'), y: along('y') } };
}

/** Characters around a ring, with a numbered line for each connection. The list beside it says the same in words. */
export function WebDrawing({ nodes, edges }: WebDrawingProps): ReactNode {
  const endsOf = ({ from, to }: (typeof edges)[number]): number[] =>
    [from, to].map((end) => nodes.findIndex(({ id }) => id === end)).sort((a, b) => a - b);
  const lines = edges.map((edge) => {
    const [a = 0, b = 0] = endsOf(edge);
    const twins = edges.filter((other) => endsOf(other).join() === `${a},${b}`);
    const bow = BOW * (twins.indexOf(edge) - (twins.length - 1) / 2);
    const t = nodes.length > 3 ? 0.4 : 0.5;
    return { id: edge.id, ...curve(pointAt(a, nodes.length), pointAt(b, nodes.length), bow, t) };
  });
  const size = nodes.length > MOST_LABELLED ? 11 : 20;
  const height = nodes.length === 2 ? 60 : RADIUS.y + 45;

  return (
    <svg
      aria-hidden
      viewBox={`-190 ${-height} 380 ${2 * height}`}
      className="mx-auto w-full max-w-md font-display"
      textAnchor="middle"
    >
      {lines.map(({ id, path }) => (
        <path key={id} d={path} className="fill-none stroke-accent/60 stroke-2" />
      ))}
      {lines.map(({ id, mark }, place) => (
        <g key={id} transform={`translate(${mark.x} ${mark.y})`}>
          <circle r={10} className="fill-panel stroke-accent" />
          <text dominantBaseline="central" className="fill-ink font-mono text-[11px]">
            {place + 1}
          </text>
        </g>
      ))}
      {nodes.map(({ id, name }, place) => {
        const { x, y } = pointAt(place, nodes.length);
        return (
          <g key={id} transform={`translate(${x} ${y})`} className="font-semibold">
            <circle r={size} className="fill-accent" />
            <text dominantBaseline="central" fontSize={size} className="fill-page">
              {[...name][0]}
            </text>
            {nodes.length <= MOST_LABELLED && (
              <text
                y={y < -1 ? -32 : 33}
                dominantBaseline="central"
                className="fill-ink stroke-panel stroke-4 text-[13px] [paint-order:stroke]"
              >
                {shortened(name)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
