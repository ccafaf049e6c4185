import { autoplay } from '@/lib/lab/autoplay';
import { perform } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { findSystem } from '@/lib/systems';

export const STAMP = { at: '2031-05-04T10:00:00.000Z', by: 'gm' };

export const played = (system, seed = '1', houseRules = {}) =>
  autoplay(pin(findSystem(system), houseRules), seed, STAMP);

export const copyOf = (character, texts = {}) => sheetCopyOf(character, { texts, play: {} });

export function approved(character) {
  const submitted = perform(character, { kind: 'submit' }, STAMP);
  return perform(submitted, { kind: 'approve', target: character.entries.length }, STAMP);
}

/** Each means something to Markdown, Discord, HTML, Foundry, a spreadsheet, a header or a file system. */
export const HOSTILE = [
  '<script>alert(1)</script><img src=x onerror=alert(1)>',
  '[click](javascript:alert(1)) ![](x.png) https://example.org www.example.org',
  '**bold** _it_ ~~gone~~ ||spoiler|| `code` ``` \\',
  '# Heading',
  '> quote',
  '- item',
  '-# small',
  '1. first',
  '| a | b |',
  '@everyone @here <@123> <@&456> <#789>',
  '[[/r 1d6]] @UUID[Actor.x]{y}',
  '=1+1',
  '+SUM(A1)',
  '-2+3',
  '@SUM(A1)',
  'a";=1+1,"=2',
  '../../notes/x',
  'CON',
  '&amp; &#64;',
];

export const withoutBreaks = (text) => text.replaceAll('\u200B', '');
