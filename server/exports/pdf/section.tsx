import { View } from '@react-pdf/renderer';
import { Fragment, type ReactNode } from 'react';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { Credit } from '@/lib/views/sheet';
import { sourcesOf } from '@/lib/views/sheet-copy';
import { allOf } from '@/lib/words';
import { FigureView } from './figure';
import { Boxes, GearLines, Pencil } from './pencil';
import {
  FILL,
  Heading,
  Paragraphs,
  ROW,
  small,
  STRONG,
  Value,
  FontText,
  type Theme,
  type Style,
} from './theme';

interface ItemsProps {
  theme: Theme;
  items: SheetItem[];
  /** In points. */
  width: number;
}

const remarkOn = ({ note, flag }: SheetItem): string => [note, flag].filter(Boolean).join(', ');

/** Rows of equal cells, each row kept on one page. */
function Tiles({
  items,
  across,
  gap,
  draw,
}: {
  items: SheetItem[];
  across: number;
  gap: number;
  draw(item: SheetItem): ReactNode;
}): ReactNode {
  return Array.from({ length: Math.ceil(items.length / across) }, (_, row) => (
    <View key={row} wrap={false} style={{ ...ROW, gap, marginBottom: 3 }}>
      {Array.from({ length: across }, (_, index) => items[row * across + index]).map((item, index) => (
        <View key={index} style={FILL}>
          {item && draw(item)}
        </View>
      ))}
    </View>
  ));
}

/** How many tiles go in a row: as many as fit, then evened out over the rows. */
const acrossFor = (count: number, width: number, least: number): number =>
  Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(width / least))));

const Facts = ({ theme, items, width }: ItemsProps): ReactNode => (
  <Tiles
    items={items}
    across={acrossFor(items.length, width, 100)}
    gap={8}
    draw={(item) => (
      <>
        <FontText style={small(theme)}>{item.label}</FontText>
        <Value {...item} />
        {item.pencil && <Pencil theme={theme} {...item.pencil} />}
        {remarkOn(item) && <FontText style={small(theme)}>{remarkOn(item)}</FontText>}
      </>
    )}
  />
);

const SHAPES: Record<Theme['scores'], (theme: Theme) => Style> = {
  box: ({ accent }) => ({ borderWidth: 1.2, borderColor: accent, borderRadius: 3 }),
  cell: ({ dim }) => ({ borderWidth: 1, borderColor: dim }),
  round: ({ accent }) => ({ borderWidth: 1, borderColor: accent, borderRadius: 16 }),
  tab: ({ accent, tint }) => ({ borderTopWidth: 2, borderColor: accent, backgroundColor: tint }),
};

const Scores = ({ theme, items, width }: ItemsProps): ReactNode => (
  <Tiles
    items={items}
    across={acrossFor(items.length, width, 50)}
    gap={3}
    draw={(item) => (
      <View style={{ ...SHAPES[theme.scores](theme), flexGrow: 1, padding: '3 1', textAlign: 'center' }}>
        <FontText style={small(theme)}>{item.label}</FontText>
        <FontText style={{ ...STRONG, fontSize: 17, marginTop: 3 }}>{String(item.value ?? '–')}</FontText>
        {item.note && <FontText style={small(theme)}>{item.note}</FontText>}
      </View>
    )}
  />
);

/** A longer scale is shown as a number only. */
const MOST_PIPS = 12;

function Pips({ theme, item: { value, max = 0 } }: { theme: Theme; item: SheetItem }): ReactNode {
  if (typeof value !== 'number' || max < 1 || max > MOST_PIPS) return null;
  return (
    <View style={{ ...ROW, gap: 1, marginTop: 4, width: Math.max(max, 9) * 5 }}>
      {Array.from({ length: max }, (_, pip) => (
        <View
          key={pip}
          style={{ width: 4, height: 5, backgroundColor: pip < value ? theme.accent : theme.line }}
        />
      ))}
    </View>
  );
}

const Levels = ({ theme, items }: ItemsProps): ReactNode =>
  items.map((item, index) => (
    <View
      key={index}
      wrap={false}
      style={{ ...ROW, gap: 6, paddingVertical: 1.5, borderBottomWidth: 0.5, borderColor: theme.line }}
    >
      <View style={{ ...FILL, ...ROW, flexWrap: 'wrap', alignItems: 'flex-end', columnGap: 4 }}>
        <FontText>{item.label}</FontText>
        {remarkOn(item) && (
          <FontText style={{ ...small(theme), paddingBottom: 0.6 }}>{remarkOn(item)}</FontText>
        )}
      </View>
      <Pips theme={theme} item={item} />
      <Value {...item} style={{ maxWidth: '60%' }} />
      {item.total !== undefined && (
        <Value value={item.total} style={{ width: 18, textAlign: 'right', color: theme.accent }} />
      )}
    </View>
  ));

function Tags({ theme, items }: ItemsProps): ReactNode {
  const labels = items.map((item) => (remarkOn(item) ? `${item.label} (${remarkOn(item)})` : item.label));
  // A block of chips cannot break over pages, so a long list is set as a paragraph.
  if (labels.length > 30 || labels.some(({ length }) => length > 60))
    return <Paragraphs text={labels.join(' · ')} />;
  return (
    <View wrap={false} style={{ ...ROW, flexWrap: 'wrap', gap: 3 }}>
      {labels.map((label, index) => (
        <FontText
          key={index}
          style={{
            maxWidth: '100%',
            fontSize: 8,
            padding: '1.5 4',
            borderWidth: 0.6,
            borderColor: theme.line,
            borderRadius: 3,
          }}
        >
          {label}
        </FontText>
      ))}
    </View>
  );
}

const Tracks = ({ theme, items }: ItemsProps): ReactNode =>
  items.map(({ label, value = 0, max = 0 }, index) => (
    <View key={index} wrap={false} style={{ ...ROW, marginBottom: 3 }}>
      <FontText style={{ width: 60 }}>{label}</FontText>
      <View style={FILL}>
        <Boxes theme={theme} boxes={max} crossed={Number(value)} size={12} />
      </View>
    </View>
  ));

const Prose = ({ theme, items }: ItemsProps): ReactNode =>
  items.map((item, index) => (
    <Fragment key={index}>
      <FontText minPresenceAhead={24} style={{ fontWeight: 600 }}>
        {item.label} <FontText style={{ ...small(theme), fontWeight: 400 }}>{remarkOn(item)}</FontText>
      </FontText>
      <Paragraphs text={String(item.value ?? '')} />
    </Fragment>
  ));

const LAYOUTS = { facts: Facts, scores: Scores, levels: Levels, tags: Tags, tracks: Tracks, prose: Prose };

export function Section({
  section: { title, layout, items, figure, empty, gear },
  credits,
  ...frame
}: Omit<ItemsProps, 'items'> & { section: SheetSection; credits: readonly Credit[] }): ReactNode {
  const { theme } = frame;
  const Items = gear ? GearLines : LAYOUTS[layout];
  const totals = items.some(({ total }) => total !== undefined) ? 'level · total' : undefined;
  const changedBy = (source: string): Set<string> =>
    new Set(items.filter((item) => sourcesOf(item, credits).includes(source)).map(({ label }) => label));
  return (
    <>
      <Heading theme={theme} aside={items.some(({ load }) => load !== undefined) ? 'load' : totals}>
        {title}
      </Heading>
      {items.length > 0 || gear ? (
        <Items items={items} {...frame} />
      ) : (
        empty && <FontText style={{ color: theme.dim }}>{empty}</FontText>
      )}
      {[...new Set(items.flatMap((item) => sourcesOf(item, credits)))].map((source) => (
        <FontText key={source} style={{ fontSize: 7, color: theme.warn, marginTop: 2 }}>
          {`${source} changed ${allOf(changedBy(source))}.`}
        </FontText>
      ))}
      {figure && <FigureView theme={theme} figure={figure} />}
    </>
  );
}
