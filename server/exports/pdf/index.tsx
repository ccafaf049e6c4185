import { Document, Font, Page, renderToBuffer, Text, View } from '@react-pdf/renderer';
import { Fragment, type ReactNode } from 'react';
import { bandsOf, PLAIN_DESIGN } from '@/lib/engine/sheet';
import type { SheetCopy } from '@/lib/views/sheet-copy';
import { paletteOf } from '../palette';
import type { Paper } from '../papers';
import { loadFonts, TEXT } from '../typefaces';
import { History } from './history';
import { breaksIn } from './line-breaks';
import { FILL, ROW, small, FontText, type Theme } from './theme';
import { Masthead } from './masthead';
import { withRoomForGear } from './pencil';
import type { PrintedSheet } from './printed-sheet';
import { Section } from './section';

export interface PdfJob {
  title: string;
  paper: Paper;
  sheets: PrintedSheet[];
  /** Sets the file's date, so that its bytes are reproducible. */
  date?: Date;
}

/** In points. */
const SIZES: Record<Paper, { width: number; height: number }> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
const MARGIN = 34;
const GUTTER = 14;
/** The room that columns need to start on a page. Their first lines would otherwise run into its foot. */
const BAND_START = 70;

function Bands({ theme, copy, width }: { theme: Theme; copy: SheetCopy; width: number }): ReactNode {
  const halves = [theme.split, 1 - theme.split].map((share) => share * (width - GUTTER));
  return bandsOf(withRoomForGear(copy.sheet.sections)).map((band, index) => {
    const columns = band.map((sections, side) => {
      const room = (band.length > 1 && halves[side]) || width;
      const drawn = sections.map((section) => (
        <Section key={section.title} theme={theme} section={section} credits={copy.credits} width={room} />
      ));
      return band.length > 1 ? (
        <View key={side} style={{ width: room }}>
          {drawn}
        </View>
      ) : (
        drawn
      );
    });
    return band.length > 1 ? (
      <Fragment key={index}>
        <View minPresenceAhead={BAND_START} />
        <View style={{ ...ROW, justifyContent: 'space-between' }}>{columns}</View>
      </Fragment>
    ) : (
      <Fragment key={index}>{columns}</Fragment>
    );
  });
}

function SheetPages({ sheet, paper }: { sheet: PrintedSheet; paper: Paper }): ReactNode {
  const { copy } = sheet;
  const theme = { ...paletteOf(copy.system.hue), ...(copy.sheet.design ?? PLAIN_DESIGN) };
  const size = SIZES[paper];
  const invented = copy.caveats.some(({ source }) => source === 'stand-in');
  const footer = [
    copy.name,
    copy.system.name,
    copy.approval ? copy.status : 'not approved',
    invented && 'uses stand-in tables',
  ];
  return (
    <Page
      size={size}
      bookmark={{ title: copy.name }}
      style={{ padding: MARGIN, paddingBottom: MARGIN + 14, fontFamily: TEXT, fontSize: 9, color: theme.ink }}
    >
      <View
        fixed
        style={{
          ...ROW,
          ...small(theme),
          gap: 12,
          position: 'absolute',
          left: MARGIN,
          right: MARGIN,
          bottom: 22,
        }}
      >
        <FontText style={FILL}>{footer.filter(Boolean).join(' · ')}</FontText>
        <Text
          style={{ width: 90, textAlign: 'right' }}
          render={({ subPageNumber, subPageTotalPages }) =>
            `Muster · page ${subPageNumber} of ${subPageTotalPages}`
          }
        />
      </View>
      <Masthead theme={theme} sheet={sheet} />
      <Bands theme={theme} copy={copy} width={size.width - 2 * MARGIN} />
      <History theme={theme} sheet={sheet} />
    </Page>
  );
}

Font.registerHyphenationCallback(breaksIn);

/** Each sheet starts on a new page. */
export async function renderPdf({ title, paper, sheets, date }: PdfJob): Promise<Buffer> {
  await loadFonts(sheets);
  return renderToBuffer(
    <Document title={title} creator="Muster" language="en" creationDate={date}>
      {sheets.map((sheet, index) => (
        <SheetPages key={index} sheet={sheet} paper={paper} />
      ))}
    </Document>,
  );
}
