import { View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import type { Passage } from '@/lib/engine/life';
import { caveatsText } from '@/lib/views/sheet-copy';
import { drawable, GAP } from '../typefaces';
import type { PrintedSheet } from '.';
import { FILL, Heading, Paragraphs, ROW, small, Words, type Look } from './look';

/** A passage is kept on one page, unless it is so long that it might not fit one. */
const LONG_PASSAGE = 1_500;

function Chapter({ look, passage, opens }: { look: Look; passage: Passage; opens: boolean }): ReactNode {
  const text = passage.sentences.join(' ');
  return (
    <View wrap={text.length > LONG_PASSAGE} style={ROW}>
      <Words style={{ ...small(look), width: 84, paddingTop: 1.5, paddingRight: 6, textAlign: 'right' }}>
        {opens ? passage.chapter.title : ''}
      </Words>
      <View
        style={{
          ...FILL,
          paddingLeft: 7,
          paddingBottom: 3,
          borderLeftWidth: 1,
          borderColor: look.shade(0.7),
        }}
      >
        {passage.caption && <Words style={{ fontWeight: 600, color: look.accent }}>{passage.caption}</Words>}
        <Words>{text}</Words>
      </View>
    </View>
  );
}

function hasGaps(sheet: PrintedSheet): boolean {
  const letters = new Set(JSON.stringify(sheet).normalize('NFC'));
  return [...letters].some((letter) => drawable(letter) === GAP);
}

/** All that follows the sheet proper: the life, the notes, and the rules that it was made under. */
export function History({ look, sheet }: { look: Look; sheet: PrintedSheet }): ReactNode {
  const { story, interventions, houseRules, caveats, system, seal } = sheet.copy;
  const footnotes = [
    system.credit,
    hasGaps(sheet) &&
      `${GAP} stands for letters or emoji that this file’s fonts lack. The character file has them.`,
    `Character ${seal.character}, as of entry ${seal.seq}, whose hash is ${seal.hash}`,
  ];
  return (
    <>
      {story.length > 0 && <Heading look={look}>Life story</Heading>}
      {story.map((passage, place) => (
        <Chapter
          key={place}
          look={look}
          passage={passage}
          opens={story[place - 1]?.chapter.title !== passage.chapter.title}
        />
      ))}
      {sheet.notes && <Heading look={look}>Notes</Heading>}
      <Paragraphs text={sheet.notes ?? ''} />
      {interventions.length > 0 && <Heading look={look}>Not by the server’s dice</Heading>}
      <Paragraphs text={interventions.join('\n')} />
      <View wrap={false}>
        <Heading look={look}>House rules</Heading>
        {houseRules.length === 0 && <Words>None.</Words>}
        {houseRules.map(({ id, name, value, summary }) => (
          <Words key={id} style={{ marginBottom: 1 }}>
            <Words style={{ fontWeight: 600 }}>{`${name}: ${value}.`}</Words> {summary}
          </Words>
        ))}
        {caveats.length > 0 && (
          <Words style={{ marginTop: 3 }}>
            <Words style={{ fontWeight: 600, color: look.warn }}>Not from the book:</Words>{' '}
            {caveatsText(caveats)}.
          </Words>
        )}
        <View style={{ ...small(look), marginTop: 6 }}>
          {footnotes.map((note, place) => note && <Words key={place}>{note}</Words>)}
        </View>
      </View>
    </>
  );
}
