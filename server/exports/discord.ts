import type { SheetCopy } from '@/lib/views/sheet-copy';
import { withoutMentions, outlineOf, withoutGrid, type Line, type Part, type Run } from './outline';

const MESSAGE_LENGTH = 2_000;

const FENCES = { bold: '**', italic: '*', underline: '__' };

/** Cuts text into pieces, between words if possible. Escaping at most doubles a piece, so each fits in a message. */
const STRETCH = /.{1,400}(?:\s|$)|.{1,400}/gsu;

/** Escapes Discord's Markdown, which also has syntax for spoilers, mentions, links, emoji and lists. */
const escaped = (text: string): string =>
  text.replace(/[\\*_~`|<>#[\]]|:(?=\S)|(?<=^\s*)[-+]|(?<=^\s*\d+)\./g, '\\$&');

function stretchesOf({ text, style }: Run): string[] {
  const fence = style ? FENCES[style] : '';
  return (withoutMentions(text).match(STRETCH) ?? []).map((stretch) =>
    escaped(stretch).replace(/\S(?:.*\S)?/s, (words) => `${fence}${words}${fence}`),
  );
}

/** Joins neighbours for as long as they fit one message. */
function packed(pieces: readonly string[], joint: string): string[] {
  const messages: string[] = [];
  for (const piece of pieces) {
    const last = messages.at(-1);
    const fits = last !== undefined && last.length + joint.length + piece.length <= MESSAGE_LENGTH;
    messages.push(fits ? `${messages.pop()}${joint}${piece}` : piece);
  }
  return messages;
}

const written = (opening: string, line: Line): string[] =>
  packed([opening, ...line.flatMap(stretchesOf)], '');

function messagesOf({ title, blocks }: Part, index: number): string[] {
  const body = blocks
    .map(withoutGrid)
    .flatMap(({ kind, lines }) => lines.flatMap((line) => written(kind === 'list' ? '- ' : '', line)));
  return packed([...written(index === 0 ? '## ' : '### ', [{ text: title }]), ...body], '\n');
}

/** The sheet as messages, broken between sections where they fit, and otherwise between lines or words. */
export const discordOf = (copy: SheetCopy): string[] => packed(outlineOf(copy).flatMap(messagesOf), '\n');
