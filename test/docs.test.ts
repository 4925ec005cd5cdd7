import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ApplicationCommandOptionType } from 'discord.js';
import { expect, it } from 'vitest';
import { commands } from '../commands/index.js';
import { SETTING_NAMES } from '../src/cli/settings.js';
import { packagePath } from '../src/paths.js';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const proseOf = (page) => read(page).replace(/```[^]*?```/g, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const PAGES = readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  found(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** A command as the reference writes it, such as `/stories add file [anyway]`, once for each subcommand. */
function usagesOf({ name, options = [] }, prefix = '/') {
  if (options[0]?.type === ApplicationCommandOptionType.Subcommand)
    return options.flatMap((subcommand) => usagesOf(subcommand, `${prefix}${name} `));
  return [[prefix + name, ...options.map((option) => (option.required ? option.name : `[${option.name}]`))].join(' ')];
}

it.each(['README.md', ...PAGES])('every relative link and anchor in %s resolves', (page) => {
  const broken = found(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it('the reference lists exactly the slash commands and options that are registered', () => {
  const listed = found(read('docs/reference/commands.md'), /(?<=^\| |^\| `[^`]+`, )`(\/[^`]+)`/gm);
  expect(new Set(listed)).toEqual(new Set(commands.flatMap(({ data }) => usagesOf(data.toJSON()))));
});

it('the reference names every setting, and every command and flag of the executable', () => {
  // The executable runs when it is imported, so its definitions are read as text.
  const main = read('src/cli/main.ts');
  const subcommands = found(main, /\.command\('([\w-]+)/g).map((name) => `parlor ${name}`);
  const flags = found(main, /\.option\('[^']*?(--[\w-]+)/g);
  expect([...subcommands, ...flags]).toEqual(expect.arrayContaining(['parlor check', '--output']));

  const page = read('docs/reference/settings.md');
  const names = [...SETTING_NAMES, ...subcommands, ...flags];
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(page))).toEqual([]);
});
