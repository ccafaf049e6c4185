import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, XAxis, YAxis } from 'recharts';
import type { Row } from '@/lib/lab/simulate/align';

interface ChartProps {
  rows: Row[];
  /** How many characters each side has. */
  count: number;
}

const AXIS = { tick: { fill: 'var(--dim)', fontSize: 12 }, tickLine: false, stroke: 'var(--line)' };
const PERCENT = { ...AXIS, type: 'number', unit: '%', axisLine: false, allowDecimals: false } as const;
const CHART = { responsive: true, accessibilityLayer: false, barGap: 1, className: 'size-full text-accent' };

/** Rows past this many appear only in the table of figures. */
const MOST_BARS = 30;
const BAR_ROW_PX = 30;

const dataOf = ({ rows, count }: ChartProps): { label: string; a: number; b: number }[] =>
  rows.map(({ label, counts: [a = 0, b = 0] }) => ({ label, a: (100 * a) / count, b: (100 * b) / count }));

const BARS = (
  <>
    <Bar dataKey="a" fill="var(--edge)" isAnimationActive={false} />
    <Bar dataKey="b" fill="currentColor" isAnimationActive={false} />
  </>
);

export function SpreadChart(props: ChartProps): ReactNode {
  return (
    <div aria-hidden className="h-36">
      <BarChart
        {...CHART}
        data={dataOf(props)}
        barCategoryGap="12%"
        maxBarSize={28}
        margin={{ top: 10, right: 4 }}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis dataKey="label" {...AXIS} height={22} minTickGap={8} />
        <YAxis {...PERCENT} width={42} tickCount={3} />
        {BARS}
      </BarChart>
    </div>
  );
}

const shortened = (label: string): string => (label.length > 36 ? `${label.slice(0, 35)}…` : label);

/** If there are too many rows, shows those that differ most. */
export function SharesChart(props: ChartProps): ReactNode {
  const all = dataOf(props);
  const widest = all.toSorted((x, y) => Math.abs(y.a - y.b) - Math.abs(x.a - x.b)).slice(0, MOST_BARS);
  const data = all.filter((row) => widest.includes(row));
  return (
    <figure>
      <div aria-hidden style={{ height: (data.length + 1) * BAR_ROW_PX }}>
        <BarChart {...CHART} layout="vertical" data={data} barCategoryGap={4} margin={{ right: 18 }}>
          <CartesianGrid horizontal={false} stroke="var(--line)" />
          <XAxis {...PERCENT} orientation="top" height={22} />
          <YAxis
            dataKey="label"
            type="category"
            {...AXIS}
            width={144}
            interval={0}
            tickFormatter={shortened}
          />
          {BARS}
        </BarChart>
      </div>
      <figcaption className="mt-1 text-xs text-dim">
        The share of characters with each: A above, B below.
        {data.length < all.length && ` These are the ${data.length} of ${all.length} that differ most.`}
      </figcaption>
    </figure>
  );
}
