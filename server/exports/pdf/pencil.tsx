import { Path, Svg, View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import { FILL, FontText, ROW, small, Value, type Theme } from './theme';

// The parts of a printed sheet that a player writes on.

/** A longer track gets room to write in. */
const MOST_BOXES = 100;
/** Boxes wrap in groups of this many, so that they are easy to count. */
const GROUP = 5;
const BLANK_LINES = 5;
/** A longer list of gear would run its column off the page. */
const MOST_IN_COLUMN = 4;
/** From this width, in points, gear is set in three columns. */
const WIDE = 400;

export function Boxes({
  theme,
  boxes,
  crossed,
  size,
}: {
  theme: Theme;
  boxes: number;
  crossed: number;
  size: number;
}): ReactNode {
  return (
    <View style={{ ...ROW, flexWrap: 'wrap', columnGap: 3, rowGap: 0.2 }}>
      {Array.from({ length: Math.ceil(boxes / GROUP) }, (_, group) => (
        <View key={group} style={{ ...ROW, gap: 0.2 }}>
          {Array.from({ length: Math.min(GROUP, boxes - group * GROUP) }, (_, box) => (
            <Svg key={box} width={size} height={size} viewBox="0 0 10 10">
              <Path
                d={`M1 1H9V9H1Z${group * GROUP + box < crossed ? 'M1 1L9 9M9 1L1 9' : ''}`}
                stroke={theme.dim}
                strokeWidth={0.7}
                fill="none"
              />
            </Svg>
          ))}
        </View>
      ))}
    </View>
  );
}

export const Pencil = ({ theme, boxes, crossed = 0 }: { theme: Theme } & SheetItem['pencil']): ReactNode => (
  <View style={{ marginVertical: 2 }}>
    {boxes !== undefined && boxes <= MOST_BOXES ? (
      <Boxes theme={theme} boxes={boxes} crossed={crossed} size={9} />
    ) : (
      <View style={{ height: 16, borderWidth: 0.6, borderColor: theme.dim, borderRadius: 2 }} />
    )}
  </View>
);

/** Gear is shown even while there is none, and a long list goes across the page, under the columns. */
export function withRoomForGear(sections: readonly SheetSection[]): SheetSection[] {
  const place = sections.findIndex(({ gear }) => gear);
  const gear = sections[place];
  if (!gear) return [...sections];
  if (gear.items.length <= MOST_IN_COLUMN) return sections.with(place, { ...gear, empty: 'None.' });
  const rest = sections.toSpliced(place, 1);
  const under = rest.findIndex(({ column }, index) => index >= place && !column);
  return rest.toSpliced(under < 0 ? rest.length : under, 0, { ...gear, column: undefined });
}

export function GearLines({
  theme,
  items,
  width,
}: {
  theme: Theme;
  items: SheetItem[];
  width: number;
}): ReactNode {
  const across = width >= WIDE ? 3 : 1;
  const ruled = {
    ...ROW,
    ...FILL,
    gap: 6,
    minHeight: 15,
    paddingVertical: 1.5,
    borderBottomWidth: 0.5,
    borderColor: theme.line,
  };
  return Array.from({ length: Math.ceil((items.length + BLANK_LINES) / across) }, (_, row) => (
    <View key={row} wrap={false} style={{ ...ROW, gap: 14 }}>
      {Array.from({ length: across }, (_, side) => items[row * across + side]).map((item, side) => (
        <View key={side} style={ruled}>
          {item && (
            <FontText style={FILL}>
              {item.label} {item.note && <FontText style={small(theme)}>{item.note}</FontText>}
            </FontText>
          )}
          {item?.load !== undefined && <Value value={item.load} />}
        </View>
      ))}
    </View>
  ));
}
