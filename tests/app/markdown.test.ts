import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Markdown } from '@/app/_features/ui/markdown';

const html = (text) =>
  renderToStaticMarkup(createElement(Markdown, { text }))
    .replace(/ (class|title|target|rel)="[^"]*"/g, '')
    .replace(/^<div>|<\/div>$/g, '');

it.each([
  ['**Bold** and *slanted*', '<p><strong>Bold</strong> and <em>slanted</em></p>'],
  ['# The Rim\n- cold\n- far', '<h3>The Rim</h3><ul><li><p>cold</p></li><li><p>far</p></li></ul>'],
  ['[Map](https://example.org/map)', '<p><a href="https://example.org/map">Map</a></p>'],
  ['See https://example.org.', '<p>See <a href="https://example.org">https://example.org</a>.</p>'],
])('draws %j', (text, expected) => expect(html(text)).toBe(expected));

it.each([
  ['One line\nand another\n\nand a third', '<p>One line\nand another</p><p>and a third</p>'],
  ['    Indented', '<p>Indented</p>'],
  ['[Captain]: Vasquez', '<p>[Captain]: Vasquez</p>'],
  ['~5 or ~6 sessions', '<p>~5 or ~6 sessions</p>'],
  ['2. Two\n6. Six', '<ol><li value="2"><p>Two</p></li><li value="6"><p>Six</p></li></ol>'],
])('keeps the plain text %j', (text, expected) => expect(html(text)).toBe(expected));

it.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '![A ship](https://example.org/ship.png)',
  '[Go](javascript:alert(1))',
  '[Go](JaVaScRiPt:alert(1))',
  '[Go](data:text/html,hi)',
  '[Go](//example.org)',
  '[Go](/api/auth/signout)',
  '<javascript:alert(1)>',
])('shows %j as it was typed', (text) => {
  expect(html(text)).toBe(`<p>${text.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</p>`);
});

it('tells a linked site nothing of the page, whose address may be an invitation', () => {
  const text = '[Map](https://example.org)';
  expect(renderToStaticMarkup(createElement(Markdown, { text }))).toMatch(/rel="noreferrer/);
});

it('draws quotations ten deep, and the rest of a thousand as typed', () => {
  expect(html(`${'>'.repeat(10)}deep`)).toContain('<blockquote><p>deep</p></blockquote>');
  expect(html(`${'>'.repeat(1_000)}deep`)).toContain('&gt;&gt;deep</blockquote>');
});

it('does not parse a text with more than a thousand marks', () => {
  const text = `${'- '.repeat(1_001)}deep`;
  expect(html(text)).toBe(`<p>${text}</p>`);
});
