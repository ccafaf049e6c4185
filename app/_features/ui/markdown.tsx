import type { Nodes, Parents } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { Fragment, type ReactNode } from 'react';

/** Besides HTML, these are what plain text has by accident: an indent, a line of dashes, "[Name]: word", a bar. */
const NOT_PARSED = [
  'htmlFlow',
  'htmlText',
  'codeIndented',
  'setextUnderline',
  'definition',
  'table',
  'tasklistCheck',
  'gfmFootnoteDefinition',
];

const OPTIONS = {
  extensions: [gfm({ singleTilde: false }), { disable: { null: NOT_PARSED } }],
  // Its transforms only look for more links, by recursion, which a deep enough quotation overflows.
  mdastExtensions: gfmFromMarkdown().map(({ enter, exit, canContainEols }) => ({
    enter,
    exit,
    canContainEols,
  })),
};

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

const DEEPEST = 12;

/** The parser's time grows with the square of these, and thousands would freeze the page for seconds. */
const MARKS = /[*_~[>]|[-+.)][ \t]/g;
const MOST_MARKS = 1_000;

const TAGS = {
  paragraph: ['p', 'whitespace-pre-wrap'],
  heading: ['h3'],
  blockquote: ['blockquote', 'space-y-2 border-l-2 border-edge pl-3 italic'],
  strong: ['strong', 'font-semibold'],
  emphasis: ['em'],
  delete: ['del'],
} as const;

/** Only the nodes named here become elements. Any other, such as an image, is shown as it was typed. */
function draw(node: Nodes, source: string, depth: number): ReactNode {
  const typed = source.slice(node.position?.start.offset, node.position?.end.offset);
  const inside = ({ children }: Parents): ReactNode =>
    children.map((child, index) => <Fragment key={index}>{draw(child, source, depth + 1)}</Fragment>);
  if (depth > DEEPEST) return typed;
  switch (node.type) {
    case 'root':
      return inside(node);
    case 'text':
      return node.value;
    case 'break':
      return <br />;
    case 'thematicBreak':
      return <hr className="border-line" />;
    case 'inlineCode':
      return <code className="rounded-sm bg-well px-1 font-mono text-sm">{node.value}</code>;
    case 'code':
      return <pre className="rounded-md bg-well p-3 font-mono text-sm whitespace-pre-wrap">{node.value}</pre>;
    case 'list':
      if (node.ordered) return <ol className="list-decimal space-y-1 pl-8">{inside(node)}</ol>;
      return <ul className="list-disc space-y-1 pl-5">{inside(node)}</ul>;
    case 'listItem':
      // Keeps the number that was typed, which may be a year or a die's face.
      return <li value={/^\d+/.exec(typed)?.[0]}>{inside(node)}</li>;
    case 'link':
      if (!SAFE_LINK.test(node.url)) return typed;
      return (
        <a href={node.url} title={node.url} target="_blank" rel="noreferrer nofollow ugc" className="link">
          {inside(node)}
        </a>
      );
    case 'paragraph':
    case 'heading':
    case 'blockquote':
    case 'strong':
    case 'emphasis':
    case 'delete': {
      const [Tag, className] = TAGS[node.type];
      return <Tag className={className}>{inside(node)}</Tag>;
    }
    default:
      return typed;
  }
}

/** A user's text in simple Markdown, with its line breaks. It loads nothing, and holds no HTML of theirs. */
export function Markdown({ text }: { text: string }): ReactNode {
  if ((text.match(MARKS)?.length ?? 0) > MOST_MARKS) return <p className="whitespace-pre-wrap">{text}</p>;
  return <div className="space-y-3">{draw(fromMarkdown(text, OPTIONS), text, 0)}</div>;
}
