import { forEachDiagnostic } from '@codemirror/lint';
import { Decoration, EditorView } from '@codemirror/view';

/**
 * Each mistake in words, under its line, since a phone cannot hover over an underline. The theme draws them from an
 * attribute, so that they are never selected or typed over as part of the text.
 */
export const mistakeNotes = EditorView.decorations.of(({ state }) => {
  const notes = new Map<number, string[]>();
  forEachDiagnostic(state, ({ message }, place) => {
    const { from } = state.doc.lineAt(place);
    notes.set(from, [...(notes.get(from) ?? []), message]);
  });
  const lines = [...notes].map(([from, messages]) =>
    Decoration.line({ attributes: { 'data-note': messages.join(' ') } }).range(from),
  );
  return Decoration.set(lines, true);
});
