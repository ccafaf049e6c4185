import { View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import type { Figure, Grid } from '@/lib/engine/figures';
import { FILL, ROW, small, Value, Words, type Look, type Style } from './look';

const CELL: Style = { ...FILL, margin: 0.6, paddingVertical: 1.5, fontSize: 7.5, textAlign: 'center' };

function ShadedGrid({ look, grid: { columns, rows } }: { look: Look; grid: Grid }): ReactNode {
  const heading = { ...CELL, ...small(look) };
  return (
    <>
      <View style={ROW} wrap={false} minPresenceAhead={100}>
        {['', ...columns].map((column, place) => (
          <Words key={place} style={heading}>
            {column}
          </Words>
        ))}
      </View>
      {rows.map(({ label, cells }, row) => (
        <View key={row} style={ROW} wrap={false}>
          <Words style={heading}>{label}</Words>
          {cells.map((cell, place) => (
            <Words
              key={place}
              style={[
                CELL,
                cell ? { backgroundColor: look.shade(cell.shade ?? 0) } : {},
                cell?.mark ? { backgroundColor: look.deep, color: 'white', fontWeight: 600 } : {},
              ]}
            >
              {cell?.text ?? ''}
            </Words>
          ))}
        </View>
      ))}
    </>
  );
}

const marksIn = ({ rows }: Grid): string[] => [
  ...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.mark ?? []))),
];

export function FigureView({ look, figure }: { look: Look; figure: Figure }): ReactNode {
  const key = figure.kind === 'grid' ? marksIn(figure).map((mark) => `The dark cell is ${mark}.`) : [];
  return (
    <>
      {figure.kind === 'grid' ? (
        <ShadedGrid look={look} grid={figure} />
      ) : (
        figure.rows.map((row, place) => (
          <View key={place} style={ROW} wrap={false}>
            <Words style={FILL}>{row.label}</Words>
            <Value {...row} />
          </View>
        ))
      )}
      <Words style={{ ...small(look), marginTop: 2 }}>
        {[`${figure.title}.`, ...key, figure.note].join(' ')}
      </Words>
    </>
  );
}
