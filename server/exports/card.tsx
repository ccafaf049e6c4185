import satori from 'satori';
import type { SheetCopy } from '@/lib/views/sheet-copy';
import { CARD } from './card-size';
import { paletteOf } from './palette';
import { directionOf, DISPLAY, drawable, familiesFor, loadFonts, textFamilies, textsIn } from './typefaces';

export interface CardJob extends Pick<SheetCopy, 'name' | 'system' | 'approval' | 'marks'> {
  headline: string;
  scores: { label: string; value: string }[];
  /** A JPEG in base64. */
  portrait?: string;
}

/** These are stripped: satori draws them over their letters, and Arabic is usually written without them. */
const ARABIC_VOWELS = /[\u064B-\u0652]/g;

const display = { fontFamily: DISPLAY.join(), fontWeight: 600 };
const column = { display: 'flex', flexDirection: 'column' } as const;
const clamped = (lineClamp: number): object => ({ display: 'block', lineClamp, wordBreak: 'break-word' });

/** The picture of a shared link's preview, as SVG. Given no loader, satori fetches no font or emoji. */
export async function renderCard({ portrait, ...words }: CardJob): Promise<string> {
  const { name, system, headline, scores, approval, marks } = words;
  const fonts = await loadFonts(words);
  const { deep, bright } = paletteOf(system.hue);
  const status = [approval, ...marks].join(' ').trim();
  const card = (
    <div
      style={{
        ...column,
        ...CARD,
        boxSizing: 'border-box',
        justifyContent: 'space-between',
        padding: 56,
        borderLeft: `20px solid ${bright}`,
        background: deep,
        color: 'white',
        fontFamily: textFamilies(textsIn(words).join(' ')).join(),
      }}
    >
      <div style={{ display: 'flex', gap: 40 }}>
        <div style={{ ...column, flex: 1, gap: 12 }}>
          <div style={{ ...display, fontSize: 28, letterSpacing: 4, color: bright }}>
            {`MUSTER · ${drawable(system.name).toUpperCase()}`}
          </div>
          <div
            style={{
              ...clamped(2),
              fontFamily: familiesFor(name).join(),
              direction: directionOf(name),
              textAlign: 'left',
              fontWeight: 600,
              fontSize: name.length > 16 ? 58 : 84,
              lineHeight: 1.15,
            }}
          >
            {drawable(name).replace(ARABIC_VOWELS, '')}
          </div>
          <div style={{ ...clamped(2), fontSize: 32 }}>{drawable(headline)}</div>
        </div>
        {portrait && (
          // eslint-disable-next-line @next/next/no-img-element -- satori draws it, and no browser sees it
          <img
            alt=""
            src={`data:image/jpeg;base64,${portrait}`}
            width={270}
            height={270}
            style={{ borderRadius: 12 }}
          />
        )}
      </div>
      <div style={{ display: 'flex', gap: 10 }}>
        {scores.map(({ label, value }, index) => (
          <div
            key={index}
            style={{
              ...column,
              flex: 1,
              alignItems: 'center',
              padding: '10px 2px',
              border: `2px solid ${bright}`,
              borderRadius: 10,
            }}
          >
            <div style={{ ...clamped(1), fontSize: scores.length > 6 ? 15 : 22, color: bright }}>
              {drawable(label)}
            </div>
            <div
              style={{
                ...display,
                ...clamped(1),
                fontSize: scores.some((score) => score.value.length > 3) ? 26 : 48,
              }}
            >
              {drawable(value)}
            </div>
          </div>
        ))}
      </div>
      <div style={{ ...clamped(3), fontSize: status.length > 150 ? 19 : 24, color: bright }}>
        {drawable(status)}
      </div>
    </div>
  );
  return satori(card, { ...CARD, fonts });
}
