import { Text, View, type Styles } from '@react-pdf/renderer';
import { Children, type ComponentProps, type ReactNode } from 'react';
import type { Notation } from '@/lib/engine/figures';
import type { SheetDesign } from '@/lib/engine/sheet';
import { linesOf } from '../outline';
import type { Palette } from '../palette';
import { directionOf, DISPLAY, drawable, TEXT, textFamilies } from '../typefaces';

export type Style = Styles[string];

export type Theme = Palette & SheetDesign;

export const ROW: Style = { flexDirection: 'row' };
export const FILL: Style = { flexGrow: 1, flexShrink: 1, flexBasis: 0 };
export const STRONG: Style = { fontFamily: DISPLAY, fontWeight: 600 };
export const EYEBROW: Style = { ...STRONG, fontSize: 8, letterSpacing: 0.6, textTransform: 'uppercase' };

export const small = ({ dim }: Theme): Style => ({ fontSize: 7, color: dim });

/** Sets `direction` again, since a nested `Text` does not inherit it. */
function inItsFonts(text: string, direction: Style['direction']): ReactNode {
  const fontFamily = textFamilies(text);
  return fontFamily.length > TEXT.length ? (
    <Text style={{ fontFamily, direction }}>{drawable(text)}</Text>
  ) : (
    drawable(text)
  );
}

/** All text goes through here, so that none reaches a font that lacks its letters. */
export function FontText({
  children,
  ...props
}: ComponentProps<typeof Text> & { children: ReactNode }): ReactNode {
  const { direction } = (props.style ?? {}) as Style;
  return (
    <Text {...props}>
      {Children.map(children, (child) => (typeof child === 'string' ? inItsFonts(child, direction) : child))}
    </Text>
  );
}

const NOTATION: Record<'underline' | 'italic', Style> = {
  underline: { textDecoration: 'underline' },
  italic: { fontStyle: 'italic' },
};

export function Value({
  value,
  notation,
  style,
}: {
  value?: string | number;
  notation?: Notation;
  style?: Style;
}): ReactNode {
  return (
    <FontText style={{ fontFamily: TEXT, fontWeight: 600, ...style }}>
      {notation?.runs.map((run, index) => (
        <FontText key={index} style={run.style && NOTATION[run.style]}>
          {run.text}
        </FontText>
      )) ?? String(value ?? '')}
    </FontText>
  );
}

const MOST_PARAGRAPHS = 100;

/** Line breaking takes quadratic time, so a long paragraph is split: at a sentence, or else at a word. */
const PARAGRAPH = /.{1,1000}$|.{500,1000}[.!?] |.{1,1000} |.{1,1000}/gu;

/** A user's text. Lines past a limit are joined, since thousands of one-word lines would fill many pages. */
export function Paragraphs({ text }: { text: string }): ReactNode {
  const lines = linesOf(text);
  return [...lines.slice(0, MOST_PARAGRAPHS), lines.slice(MOST_PARAGRAPHS).join(' / ')]
    .flatMap((line) => line.match(PARAGRAPH) ?? [])
    .map((line, index) => (
      <FontText key={index} style={{ marginBottom: 3, direction: directionOf(line) }}>
        {line}
      </FontText>
    ));
}

const HEADINGS: Record<Theme['masthead'], (theme: Theme) => Style> = {
  band: ({ accent }) => ({ color: accent, borderBottomWidth: 1.5, borderColor: accent, paddingBottom: 2 }),
  frame: ({ accent }) => ({ color: 'white', backgroundColor: accent, padding: '3 5 2' }),
  orbit: ({ accent, tint }) => ({ color: accent, backgroundColor: tint, borderRadius: 7, padding: '4 8 3' }),
  stripe: ({ accent, tint }) => ({
    color: accent,
    backgroundColor: tint,
    borderLeftWidth: 3,
    borderColor: accent,
    padding: '3 5 2',
  }),
};

export function Heading({
  theme,
  aside,
  children,
}: {
  theme: Theme;
  aside?: string;
  children: string;
}): ReactNode {
  return (
    <View
      wrap={false}
      minPresenceAhead={40}
      style={{ ...ROW, ...HEADINGS[theme.masthead](theme), marginTop: 10, marginBottom: 4 }}
    >
      <FontText style={{ ...EYEBROW, ...FILL }}>{children}</FontText>
      {aside && <FontText style={{ fontSize: 6.5, marginTop: -1 }}>{aside}</FontText>}
    </View>
  );
}
