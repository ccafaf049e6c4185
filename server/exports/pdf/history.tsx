import { View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import type { Passage } from '@/lib/engine/life';
import { passageText } from '@/lib/story/asides';
import { caveatsText } from '@/lib/views/sheet-copy';
import { drawable, GAP } from '../typefaces';
import type { PrintedSheet } from './printed-sheet';
import { FILL, Heading, Paragraphs, ROW, small, FontText, type Theme } from './theme';

/** A passage is kept on one page, unless it is so long that it might not fit one. */
const LONG_PASSAGE = 1_500;

function Chapter({ theme, passage, opens }: { theme: Theme; passage: Passage; opens: boolean }): ReactNode {
  const text = passageText(passage);
  return (
    <View wrap={text.length > LONG_PASSAGE} style={ROW}>
      <FontText style={{ ...small(theme), width: 84, paddingTop: 1.5, paddingRight: 6, textAlign: 'right' }}>
        {opens ? passage.chapter.title : ''}
      </FontText>
      <View
        style={{
          ...FILL,
          paddingLeft: 7,
          paddingBottom: 3,
          borderLeftWidth: 1,
          borderColor: theme.shade(0.7),
        }}
      >
        {passage.caption && (
          <FontText style={{ fontWeight: 600, color: theme.accent }}>{passage.caption}</FontText>
        )}
        <FontText>{text}</FontText>
      </View>
    </View>
  );
}

function hasGaps(sheet: PrintedSheet): boolean {
  const letters = new Set(JSON.stringify(sheet).normalize('NFC'));
  return [...letters].some((letter) => drawable(letter) === GAP);
}

/** All that follows the sheet proper: the life, the notes, and the rules that it was made under. */
export function History({ theme, sheet }: { theme: Theme; sheet: PrintedSheet }): ReactNode {
  const { story, interventions, houseRules, caveats, system, lastEntry } = sheet.copy;
  const footnotes = [
    caveats.length > 0 && `Not from the book: ${caveatsText(caveats)}.`,
    system.credit,
    hasGaps(sheet) &&
      `${GAP} stands for letters or emoji that this file’s fonts lack. The character file has them.`,
    `Character ${lastEntry.character}, as of entry ${lastEntry.seq}, whose hash is ${lastEntry.hash}`,
  ];
  return (
    <>
      {story.length > 0 && <Heading theme={theme}>Life story</Heading>}
      {story.map((passage, index) => (
        <Chapter
          key={index}
          theme={theme}
          passage={passage}
          opens={story[index - 1]?.chapter.title !== passage.chapter.title}
        />
      ))}
      {sheet.notes && <Heading theme={theme}>Notes</Heading>}
      <Paragraphs text={sheet.notes ?? ''} />
      {interventions.length > 0 && <Heading theme={theme}>Not by the server’s dice</Heading>}
      <Paragraphs text={interventions.join('\n')} />
      <View wrap={false}>
        <Heading theme={theme}>House rules</Heading>
        {houseRules.length === 0 && <FontText>None.</FontText>}
        {houseRules.map(({ id, name, value, summary }) => (
          <FontText key={id} style={{ marginBottom: 1 }}>
            <FontText style={{ fontWeight: 600 }}>{`${name}: ${value}.`}</FontText> {summary}
          </FontText>
        ))}
        <View style={{ ...small(theme), marginTop: 6 }}>
          {footnotes.map((note, index) => note && <FontText key={index}>{note}</FontText>)}
        </View>
      </View>
    </>
  );
}
