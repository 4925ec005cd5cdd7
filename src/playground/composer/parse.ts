import { MAX_TYPED_LENGTH } from '../limits.js';
import type { Options, PageUpload } from '../protocol.js';
import { readDraft, type CommandInfo, type Entry } from './commands.js';

type ParseFailure = { ok: false; reason: string };
export type Parsed = { ok: true; name: string; options: Options } | ParseFailure;

/** Turns a line that starts with `/` into a command to send. `uploads` are the files picked for it. */
export function parseCommand(line: string, commands: CommandInfo[], uploads: PageUpload[] = []): Parsed {
  const draft = readDraft(line, commands);
  if (!draft) return refuse(unknownCommand(line, commands));
  const { command, entries, stray } = draft;
  if (stray) return refuse(`/${command.name} has no option left for “${stray}”. Remove it.`);

  const options: Options = {};
  for (const entry of entries.filter(({ value }) => value !== '')) {
    const { name } = entry.option;
    if (Object.hasOwn(options, name)) return refuse(`“${name}” is given twice. Remove one.`);
    const converted = convert(entry, uploads);
    if (!converted.ok) return converted;
    options[name] = converted.value;
  }

  const missing = command.options.find(({ name, required }) => required && !Object.hasOwn(options, name));
  if (missing) return refuse(`/${command.name} needs “${missing.name}”: ${missing.description}`);
  return { ok: true, name: command.name, options };
}

export function convert(
  { option, value }: Entry,
  uploads: PageUpload[],
): { ok: true; value: Options[string] } | ParseFailure {
  const expect = (found: Options[string] | undefined, wanted: string): ReturnType<typeof convert> =>
    found === undefined ? refuse(`“${option.name}” must be ${wanted}.`) : { ok: true, value: found };
  const lower = value.toLowerCase();

  if (option.choices?.length) {
    const choice = option.choices.find((one) => one.name.toLowerCase() === lower || String(one.value) === value);
    return expect(choice?.value, `one of: ${option.choices.map(({ name }) => name).join(', ')}`);
  }
  switch (option.kind) {
    case 'text':
      return expect(value.length <= MAX_TYPED_LENGTH ? value : undefined, `at most ${MAX_TYPED_LENGTH} characters`);
    case 'integer':
      return expect(Number.isSafeInteger(Number(value)) ? Number(value) : undefined, 'a whole number');
    case 'number':
      return expect(Number.isFinite(Number(value)) ? Number(value) : undefined, 'a number');
    case 'boolean':
      return expect(lower === 'true' || lower === 'false' ? lower === 'true' : undefined, 'true or false');
    case 'file':
      return expect(
        uploads.find(({ name }) => name === value),
        'a file. Pick one with “Choose a file…”',
      );
  }
}

function unknownCommand(line: string, commands: CommandInfo[]): string {
  const [word = ''] = line.toLowerCase().split(' ');
  const branches = commands.map(({ name }) => `/${name}`).filter((name) => name.startsWith(`${word} `));
  return branches.length > 0
    ? `Use one of: ${branches.join(', ')}.`
    : `There is no ${word} command. Type / to see them all.`;
}

function refuse(reason: string): ParseFailure {
  return { ok: false, reason };
}
