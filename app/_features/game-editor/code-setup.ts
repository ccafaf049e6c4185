import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yamlLanguage } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { completionAfter, type Vocabulary } from '@/lib/language/completion';
import { GAME_LIMITS } from '@/lib/limits';
import { mistakeNotes } from './code-notes';

/** In letters, so that a phone still has room for the words. */
const MOST_HANG = 14;

// The colours are the page's own, and so follow light and dark, and the game's hue.
const ACCENT = 'oklch(var(--accent-light) var(--accent-chroma) var(--hue))';

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: ACCENT },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--dim)', fontStyle: 'italic' },
  { tag: tags.punctuation, color: 'var(--dim)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8125rem' },
  // A phone zooms in on a field whose letters are any smaller.
  '@media (pointer: coarse)': { '&': { fontSize: '1rem' } },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: "'IBM Plex Mono', ui-monospace, monospace", lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)', outline: 'none' },
  '.cm-gutters': { background: 'var(--well)', color: 'var(--dim)', borderColor: 'var(--line)' },
  '.cm-activeLine': { background: 'color-mix(in oklch, var(--ink) 5%, transparent)' },
  '.cm-tooltip': { background: 'var(--panel)', border: '1px solid var(--edge)', borderRadius: '4px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 8px' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: ACCENT, color: 'var(--page)' },
  '.cm-completionDetail': {
    display: 'block',
    margin: 0,
    fontFamily: 'var(--font-sans, sans-serif)',
    fontStyle: 'normal',
    fontSize: '0.75rem',
    whiteSpace: 'normal',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxWidth: 'min(26rem, 90vw)', maxHeight: '16rem' },
  '.cm-line[data-note]::after': {
    content: 'attr(data-note)',
    display: 'block',
    textIndent: 0,
    padding: '4px 8px',
    borderLeft: '3px solid var(--bad)',
    background: 'color-mix(in oklch, var(--bad) 10%, transparent)',
    fontFamily: 'var(--font-sans, sans-serif)',
    fontSize: '0.875rem',
  },
  '&:not(.cm-focused) .cm-found': { outline: `2px solid ${ACCENT}`, borderRadius: '2px' },
  '.cm-panels': { background: 'var(--panel)', color: 'var(--ink)' },
  '.cm-diagnostic': { maxWidth: 'min(30rem, 90vw)' },
});

/** A line that wraps goes on under its own indent, since in this file an indent has a meaning. */
const hangingIndents = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const hang = Math.min(MOST_HANG, Math.max(0, text.search(/\S/)) + 2);
    const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
});

/** The browser draws no selection while the focus is in the field that searches. */
const foundMark = EditorView.decorations.compute(['selection'], ({ selection: { main } }) =>
  Decoration.set(main.empty ? [] : Decoration.mark({ class: 'cm-found' }).range(main.from, main.to)),
);

/** A text that is nested thousands deep overflows the parser's stack. It goes without colours, and can still be edited. */
const yaml = yamlLanguage.configure({
  wrap: (parse) => ({
    advance() {
      try {
        return parse.advance();
      } catch {
        return yamlLanguage.parser.parse('');
      }
    },
    stopAt: (place) => parse.stopAt(place),
    get parsedPos() {
      return parse.parsedPos;
    },
    get stoppedAt() {
      return parse.stoppedAt;
    },
  }),
});

const suggester =
  (vocabulary: () => Vocabulary): CompletionSource =>
  ({ state, pos, explicit }) => {
    if (pos > GAME_LIMITS.bytes) return null;
    const before = state.sliceDoc(0, pos);
    const { typed, suggestions } = completionAfter(before, vocabulary());
    if (!typed && !explicit && !/(- |\w\.)$/.test(before.slice(-2))) return null;
    return {
      from: pos - typed.length,
      options: suggestions.map(({ label, text, kind, about }, place) => ({
        label,
        apply: text,
        detail: [kind, about].filter(Boolean).join(': '),
        // Fields stay in the order of the reference, with the usual ones first.
        sortText: String(place).padStart(5, '0'),
      })),
    };
  };

export const codeSetup = (vocabulary: () => Vocabulary, hintId: string): Extension => [
  lineNumbers(),
  mistakeNotes,
  foundMark,
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  yaml,
  bracketMatching(),
  syntaxHighlighting(colours),
  theme,
  EditorView.lineWrapping,
  hangingIndents,
  // The bar that sticks to the top of the page must not hide the cursor.
  EditorView.scrollMargins.of(() => ({ top: 100 })),
  // Nothing is selected at first, so that Enter after a word is still a new line.
  autocompletion({ override: [suggester(vocabulary)], icons: false, selectOnOpen: false }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
    ...defaultKeymap,
    ...historyKeymap,
    ...lintKeymap,
  ]),
  EditorView.contentAttributes.of({ 'aria-label': 'Game file', 'aria-describedby': hintId, tabindex: '0' }),
];
