import { Circle, Image as Picture, Link, Path, Svg, View } from '@react-pdf/renderer';
import { create } from 'qrcode';
import type { ReactNode } from 'react';
import { credentialsOf } from '@/lib/views/sheet-copy';
import { directionOf, familiesFor } from '../typefaces';
import type { PrintedSheet } from '.';
import { EYEBROW, FILL, ROW, Words, type Look, type Style } from './look';

const SIDE = 84;

/** The blank modules that a reader needs round the code. */
const QUIET = 4;

function QrCode({ url }: { url: string }): ReactNode {
  const { size, data } = create(url, { errorCorrectionLevel: 'L' }).modules;
  const squares = Array.from(data, (dark, at) =>
    dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  const whole = size + 2 * QUIET;
  return (
    <Link src={url} style={{ backgroundColor: 'white' }}>
      <Svg width={SIDE} height={SIDE} viewBox={`${-QUIET} ${-QUIET} ${whole} ${whole}`}>
        <Path d={squares.join('')} fill="black" />
      </Svg>
    </Link>
  );
}

const Rings = ({ look }: { look: Look }): ReactNode => (
  <Svg width={230} height={104} viewBox="0 0 230 104" style={{ position: 'absolute', top: 0, right: 20 }}>
    {[58, 80, 104].map((r) => (
      <Circle key={r} cx={120} cy={52} r={r} stroke={look.shade(0.55)} strokeWidth={0.7} fill="none" />
    ))}
    <Circle cx={43} cy={30} r={4} fill={look.shade(1)} />
    <Circle cx={22} cy={87} r={2.5} fill={look.shade(1)} />
  </Svg>
);

const BOXES: Record<Look['masthead'], (look: Look) => Style> = {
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

export function Masthead({ look, sheet }: { look: Look; sheet: PrintedSheet }): ReactNode {
  const { copy, picture, checkUrl, campaign, player } = sheet;
  const box = BOXES[look.masthead](look);
  const credentials = credentialsOf(copy);
  const details = [copy.pronouns, player && `Played by ${player}`, campaign].filter(Boolean);
  return (
    <View wrap={false}>
      <View style={{ ...ROW, alignItems: 'center', gap: 12, padding: 10, minHeight: SIDE + 20, ...box }}>
        {look.masthead === 'orbit' && <Rings look={look} />}
        {picture && (
          <Picture
            src={{ data: Buffer.from(picture, 'base64'), format: 'jpg' }}
            style={{ width: SIDE, height: SIDE, borderRadius: look.masthead === 'orbit' ? SIDE / 2 : 2 }}
          />
        )}
        <View style={{ ...FILL, gap: 3, paddingLeft: picture ? 0 : 4 }}>
          <Words
            style={{ ...EYEBROW, color: box.color ?? look.accent }}
          >{`${copy.system.name} · ${look.form}`}</Words>
          <Words
            style={{
              fontFamily: familiesFor(copy.name),
              direction: directionOf(copy.name),
              textAlign: 'left',
              fontWeight: 600,
              fontSize: copy.name.length > 24 ? 16 : 26,
            }}
          >
            {copy.name}
          </Words>
          <Words style={{ fontSize: 10.5 }}>{copy.sheet.headline}</Words>
          {details.length > 0 && <Words style={{ fontSize: 8 }}>{details.join(BETWEEN)}</Words>}
        </View>
        {checkUrl && <QrCode url={checkUrl} />}
      </View>
      <View style={{ ...ROW, gap: 12, marginTop: 4, fontSize: 8 }}>
        <Words style={{ ...FILL, fontWeight: 600 }}>
          {credentials && `${credentials} `}
          <Words style={{ color: look.warn }}>{copy.marks.join(' ')}</Words>
        </Words>
        {checkUrl && <Words style={{ color: look.dim }}>Scan to check this sheet</Words>}
      </View>
    </View>
  );
}
