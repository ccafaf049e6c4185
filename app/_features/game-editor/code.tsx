import { startCompletion } from '@codemirror/autocomplete';
import { indentLess, indentMore, redo, undo } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, Transaction, type Line } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { IndentDecrease, IndentIncrease, Lightbulb, Redo2, Undo2 } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { Button } from '../ui/button';
import { codeSetup } from './code-setup';
import { Finder } from './finder';
import { sharedEnds } from './line-changes';
import type { Reading } from './use-reading';

/** What a phone's keyboard has no keys for. */
const TOOLS = [
  { label: 'Undo', Icon: Undo2, run: undo },
  { label: 'Redo', Icon: Redo2, run: redo },
  { label: 'Indent less', Icon: IndentDecrease, run: indentLess },
  { label: 'Indent more', Icon: IndentIncrease, run: indentMore },
  { label: 'What can go here?', Icon: Lightbulb, run: startCompletion, named: true },
];

const locked = new Compartment();

const lineIn = ({ state: { doc } }: EditorView, number: number): Line =>
  doc.line(Math.min(number, doc.lines));

const startOf = ({ from, text }: Line): number => from + text.length - text.trimStart().length;

function showLine(view: EditorView | null, number: number): void {
  if (!view) return;
  const anchor = startOf(lineIn(view, number));
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
}

interface CodeProps {
  text: string;
  onChange(text: string): void;
  reading: Pick<Reading, 'text' | 'problems' | 'vocabulary'>;
  /** Each new object moves the cursor to that line. */
  wanted?: { line: number };
  readOnly: boolean;
}

export function Code({ text, onChange, reading, wanted, readOnly }: CodeProps): ReactNode {
  // As the editor holds it, so that a place in one is a place in the other.
  const shown = useMemo(() => text.replace(/\r\n?/g, '\n'), [text]);
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const field = useRef<HTMLInputElement>(null);
  const hintId = useId();
  const typed = useEffectEvent(onChange);
  const vocabulary = useEffectEvent(() => reading.vocabulary);

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
        typed(state.doc.toString());
    });
    const view = new EditorView({
      parent: box.current ?? undefined,
      extensions: [codeSetup(() => vocabulary(), hintId), listener, locked.of([])],
    });
    editor.current = view;
    return () => view.destroy();
  }, [hintId]);

  // A change from elsewhere replaces only what differs, so that the cursor and the undo history keep their places.
  useLayoutEffect(() => {
    const [was = '', now] = [editor.current?.state.doc.toString(), shown];
    if (was === now) return;
    const [head, tail] = sharedEnds(was, now);
    editor.current?.dispatch({
      changes: { from: head, to: was.length - tail, insert: now.slice(head, now.length - tail) },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [shown]);

  useEffect(() => {
    editor.current?.dispatch({ effects: locked.reconfigure(EditorState.readOnly.of(readOnly)) });
  }, [readOnly]);

  const problems = reading.text === text ? reading.problems : undefined;
  useEffect(() => {
    const view = editor.current;
    if (!view || !problems) return;
    const marks = problems.map(({ line: number, message }) => {
      const line = lineIn(view, number);
      return { from: startOf(line), to: line.to, severity: 'error' as const, message };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [problems]);

  useEffect(() => {
    if (!wanted) return;
    showLine(editor.current, wanted.line);
    editor.current?.focus();
  }, [wanted]);

  function press(run: (view: EditorView) => boolean): void {
    editor.current?.focus();
    if (editor.current) run(editor.current);
  }

  function openFinder(event: KeyboardEvent): void {
    if (event.key !== 'f' || !(/Mac|iP/.test(navigator.platform) ? event.metaKey : event.ctrlKey)) return;
    event.preventDefault();
    field.current?.focus();
    field.current?.select();
  }

  return (
    <div className="space-y-1" onKeyDown={openFinder}>
      <div className="overflow-hidden rounded-lg border border-edge bg-panel outline-accent has-[.cm-focused]:outline-2">
        <div role="group" aria-label="Text tools" className="flex border-b border-line p-1">
          {TOOLS.map(({ label, Icon, run, named }) => (
            <Button
              key={label}
              small
              look="quiet"
              title={label}
              className={named ? 'ml-auto' : 'max-sm:px-2.5'}
              // The text keeps the focus, and a phone its keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => press(run)}
            >
              <Icon /> <span className={named ? undefined : 'sr-only'}>{label}</span>
            </Button>
          ))}
        </div>
        <Finder
          text={shown}
          field={field}
          cursor={() => editor.current?.state.selection.main.from ?? 0}
          select={(anchor, head) =>
            editor.current?.dispatch({
              selection: { anchor, head },
              effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
            })
          }
          goTo={(line) => showLine(editor.current, line)}
          leave={() => editor.current?.focus()}
        />
        <div ref={box} className="h-[55dvh] min-h-56 lg:h-[calc(100dvh-20rem)] lg:min-h-80" />
      </div>
      <p id={hintId} className="text-xs text-dim pointer-coarse:sr-only">
        <kbd>Ctrl</kbd> <kbd>Space</kbd> suggests, <kbd>F8</kbd> goes to the next mistake, and <kbd>Tab</kbd>{' '}
        indents. To leave the text, press <kbd>Esc</kbd> and then <kbd>Tab</kbd>.
      </p>
    </div>
  );
}
