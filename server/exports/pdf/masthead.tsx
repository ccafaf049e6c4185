import { Circle, Image as PdfImage, Link, Path, Svg, View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import type { Shape } from '@/lib/drawing';
import { EMBLEM_BOX } from '@/lib/engine/art';
import { qrDrawing } from '@/lib/qr';
import { approvalSummary } from '@/lib/views/sheet-copy';
import { directionOf, familiesFor } from '../typefaces';
import type { PrintedSheet } from './printed-sheet';
import { EYEBROW, FILL, ROW, FontText, type Theme, type Style } from './theme';

const SIDE = 84;

function QrCode({ url }: { url: string }): ReactNode {
  const { path, viewBox } = qrDrawing(url);
  return (
    <Link src={url} style={{ backgroundColor: 'white' }}>
      <Svg width={SIDE} height={SIDE} viewBox={viewBox}>
        <Path d={path} fill="black" />
      </Svg>
    </Link>
  );
}

const Emblem = ({ shapes, colour }: { shapes: Shape[]; colour: string }): ReactNode => (
  <Svg width={56} height={56} viewBox={EMBLEM_BOX} style={{ marginLeft: 8 }}>
    {shapes.map(({ d, width, transform }) => (
      <Path
        key={d}
        d={d}
        transform={transform}
        {...(width
          ? { fill: 'none', stroke: colour, strokeWidth: width, strokeLinecap: 'round' }
          : { fill: colour })}
      />
    ))}
  </Svg>
);

const Rings = ({ theme }: { theme: Theme }): ReactNode => (
  <Svg width={230} height={104} viewBox="0 0 230 104" style={{ position: 'absolute', top: 0, right: 20 }}>
    {[58, 80, 104].map((r) => (
      <Circle key={r} cx={120} cy={52} r={r} stroke={theme.shade(0.55)} strokeWidth={0.7} fill="none" />
    ))}
    <Circle cx={43} cy={30} r={4} fill={theme.shade(1)} />
    <Circle cx={22} cy={87} r={2.5} fill={theme.shade(1)} />
  </Svg>
);

const BOXES: Record<Theme['masthead'], (theme: Theme) => Style> = {
  band: ({ accent }) => ({ backgroundColor: accent, color: 'white', borderRadius: 3 }),
  frame: ({ accent }) => ({ borderWidth: 1.5, borderTopWidth: 6, borderColor: accent }),
  orbit: ({ tint }) => ({ backgroundColor: tint, borderRadius: 22, paddingHorizontal: 16 }),
  stripe: ({ deep, bright }) => ({
    backgroundColor: deep,
    color: 'white',
    borderLeftWidth: 8,
    borderColor: bright,
  }),
};

/** The left-to-right mark keeps a Hebrew or Arabic name from changing places with what follows it. */
const BETWEEN = '\u200E · ';

export function Masthead({ theme, sheet }: { theme: Theme; sheet: PrintedSheet }): ReactNode {
  const { copy, portrait, checkUrl, campaign, player } = sheet;
  const box = BOXES[theme.masthead](theme);
  const approval = approvalSummary(copy);
  const details = [copy.pronouns, player && `Played by ${player}`, campaign].filter(Boolean);
  return (
    <View wrap={false}>
      <View style={{ ...ROW, alignItems: 'center', gap: 12, padding: 10, minHeight: SIDE + 20, ...box }}>
        {theme.masthead === 'orbit' && <Rings theme={theme} />}
        {!portrait && <Emblem shapes={copy.system.art.emblem} colour={box.color ?? theme.accent} />}
        {portrait && (
          <PdfImage
            src={{ data: Buffer.from(portrait, 'base64'), format: 'jpg' }}
            style={{ width: SIDE, height: SIDE, borderRadius: theme.masthead === 'orbit' ? SIDE / 2 : 2 }}
          />
        )}
        <View style={{ ...FILL, gap: 3, paddingLeft: portrait ? 0 : 4 }}>
          <FontText
            style={{ ...EYEBROW, color: box.color ?? theme.accent }}
          >{`${copy.system.name} · ${theme.form}`}</FontText>
          <FontText
            style={{
              fontFamily: familiesFor(copy.name),
              direction: directionOf(copy.name),
              textAlign: 'left',
              fontWeight: 600,
              fontSize: copy.name.length > 24 ? 16 : 26,
            }}
          >
            {copy.name}
          </FontText>
          <FontText style={{ fontSize: 10.5 }}>{copy.sheet.headline}</FontText>
          {details.length > 0 && <FontText style={{ fontSize: 8 }}>{details.join(BETWEEN)}</FontText>}
        </View>
        {checkUrl && <QrCode url={checkUrl} />}
      </View>
      <View style={{ ...ROW, gap: 12, marginTop: 4, fontSize: 8 }}>
        <FontText style={{ ...FILL, fontWeight: 600 }}>
          {approval && `${approval} `}
          <FontText style={{ color: theme.warn }}>{copy.marks.join(' ')}</FontText>
        </FontText>
        {checkUrl && <FontText style={{ color: theme.dim }}>Scan to check this sheet</FontText>}
      </View>
    </View>
  );
}
