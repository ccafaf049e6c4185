import { View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import type { Figure, Grid } from '@/lib/engine/figures';
import { FILL, ROW, small, Value, FontText, type Theme, type Style } from './theme';

const CELL: Style = { ...FILL, margin: 0.6, paddingVertical: 1.5, fontSize: 7.5, textAlign: 'center' };

function ShadedGrid({ theme, grid: { columns, rows } }: { theme: Theme; grid: Grid }): ReactNode {
  const heading = { ...CELL, ...small(theme) };
  return (
    <>
      <View style={ROW} wrap={false} minPresenceAhead={100}>
        {['', ...columns].map((column, index) => (
          <FontText key={index} style={heading}>
            {column}
          </FontText>
        ))}
      </View>
      {rows.map(({ label, cells }, row) => (
        <View key={row} style={ROW} wrap={false}>
          <FontText style={heading}>{label}</FontText>
          {cells.map((cell, index) => (
            <FontText
              key={index}
              style={[
                CELL,
                cell ? { backgroundColor: theme.shade(cell.shade ?? 0) } : {},
                cell?.mark ? { backgroundColor: theme.deep, color: 'white', fontWeight: 600 } : {},
              ]}
            >
              {cell?.text ?? ''}
            </FontText>
          ))}
        </View>
      ))}
    </>
  );
}

const marksIn = ({ rows }: Grid): string[] => [
  ...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.mark ?? []))),
];

export function FigureView({ theme, figure }: { theme: Theme; figure: Figure }): ReactNode {
  const key = figure.kind === 'grid' ? marksIn(figure).map((mark) => `The dark cell is ${mark}.`) : [];
  return (
    <>
      {figure.kind === 'grid' ? (
        <ShadedGrid theme={theme} grid={figure} />
      ) : (
        figure.rows.map((row, index) => (
          <View key={index} style={ROW} wrap={false}>
            <FontText style={FILL}>{row.label}</FontText>
            <Value {...row} />
          </View>
        ))
      )}
      <FontText style={{ ...small(theme), marginTop: 2 }}>
        {[`${figure.title}.`, ...key, figure.note].join(' ')}
      </FontText>
    </>
  );
}
