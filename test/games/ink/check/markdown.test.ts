import { expect, it } from 'vitest';
import { findMisreadMarkdown } from '../../../../src/games/ink/check/markdown.js';

it.each([
  ['**Bang!** The door opens.', 'as a choice'],
  ['  *Softly*, now.', 'as a choice'],
  ['- **Bang!**', 'as a choice'],
  ['It was ||the butler||.', 'spoiler'],
  ['See https://example.com for more.', 'link'],
  ['# Chapter One', 'heading'],
  ['## the cellar', 'heading'],
  ['~~Plan A~~ Plan B', 'struck-out'],
])('warns of %s', (line, advice) => {
  expect(findMisreadMarkdown('a.ink', `/* one\ntwo */\n${line}`)).toEqual([
    { file: 'a.ink', line: 3, message: expect.stringContaining(advice), warning: true },
  ]);
});

it.each([
  '** A nested choice',
  '*Say it *loudly*',
  '* [A *fine* idea]',
  '*Ask[ about *her*]',
  '*{a*b > 2} [Multiply]',
  'A **bold** word.',
  '\\*\\*Escaped\\*\\* and \\|\\|hidden\\|\\| at https:\\/\\/example.com',
  '{||Third time||}',
  '~ x = a ||b|| c',
  '- a ||b|| c: Yes.',
  '// from https://example.com',
  '/* **bold** */',
  '# title: The Long Night',
  '# CLEAR',
  '~ x = 1',
])('lets %s pass', (line) => {
  expect(findMisreadMarkdown('a.ink', line)).toEqual([]);
});
