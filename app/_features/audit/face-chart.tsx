import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, XAxis, YAxis } from 'recharts';

export interface Band {
  faces: string;
  rolled: number;
  expected: number;
}

const AXIS = { tick: { fill: 'var(--dim)', fontSize: 12 }, tickLine: false, stroke: 'var(--line)' };

export function FaceChart({ bands }: { bands: Band[] }): ReactNode {
  return (
    <ComposedChart
      responsive
      data={bands}
      accessibilityLayer={false}
      margin={{ top: 8, right: 4 }}
      className="size-full font-mono text-accent"
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis dataKey="faces" {...AXIS} />
      <YAxis allowDecimals={false} width="auto" axisLine={false} {...AXIS} />
      <Bar
        dataKey="rolled"
        fill="currentColor"
        fillOpacity={0.65}
        radius={[3, 3, 0, 0]}
        isAnimationActive={false}
      />
      <Line
        dataKey="expected"
        type="step"
        stroke="var(--ink)"
        strokeWidth={2}
        strokeDasharray="5 4"
        dot={false}
        activeDot={false}
        isAnimationActive={false}
      />
    </ComposedChart>
  );
}
