import { MAX_TYPED_LENGTH } from '../limits.js';
import type { Action, Options } from '../protocol.js';
import { commandsLike, readDraft, unusedOptions } from './commands.js';
import type { Choice, CommandInfo, Draft, Entry, OptionInfo } from './commands.js';
import { convert } from './parse.js';

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line after this suggestion is accepted. */
  line: string;
  /** Accepting this suggestion opens the file picker; the file's name then completes the line. */
  picksFile?: boolean;
}

export interface Completions {
  suggestions: Suggestion[];
  /** The line is half a name or value, so Enter should take the first suggestion instead of sending. */
  unfinished: boolean;
  command?: CommandInfo;
  /** The option being typed. */
  option?: OptionInfo;
}

const BOOLEANS: Choice[] = [
  { name: 'True', value: 'true' },
  { name: 'False', value: 'false' },
];

/** What could come next at the end of the line. `botChoices` answer its `autocompleteRequest`. */
export function completeLine(line: string, commands: CommandInfo[], botChoices: Choice[] = []): Completions {
  if (!/^\/(?!\/)/.test(line)) return { suggestions: [], unfinished: false };
  const draft = readDraft(line, commands);
  if (!draft || !line.includes(' ', draft.command.name.length + 1)) {
    const suggestions = commandsLike(line, commands).map(({ name, description }) => ({
      label: `/${name}`,
      detail: description,
      line: `/${name} `,
    }));
    return { suggestions, unfinished: !draft };
  }

  const entry = entryBeingTyped(line, draft);
  const values = entry ? suggestValues(line, entry, botChoices) : [];
  const typedInFull = values.some((value) => value.line.toLowerCase().endsWith(`:${entry?.value.toLowerCase()} `));
  const names = suggestOptions(line, draft).filter((name) => !values.some((value) => value.line === name.line));
  return {
    suggestions: [...values, ...names],
    unfinished: values.length > 0 && !typedInFull && (entry?.value !== '' || entry.option.kind === 'file'),
    command: draft.command,
    option: entry?.option,
  };
}

/** The autocomplete request to send to the bot, if the option being typed uses autocomplete. */
export function autocompleteRequest(line: string, commands: CommandInfo[]): Action | undefined {
  const draft = readDraft(line, commands);
  const focused = draft && entryBeingTyped(line, draft);
  if (!draft || !focused?.option.autocomplete) return undefined;

  const options: Options = {};
  for (const entry of draft.entries) {
    const converted = convert(entry, []);
    if (entry.value && converted.ok) options[entry.option.name] = converted.value;
  }
  options[focused.option.name] = focused.value.slice(0, MAX_TYPED_LENGTH);
  return { kind: 'autocomplete', name: draft.command.name, focused: focused.option.name, options };
}

/** The option being typed: none after a value and a space, and the first one straight after the command's name. */
function entryBeingTyped(line: string, { command, entries }: Draft): Entry | undefined {
  const last = entries.at(-1);
  if (last) return last.value && line.endsWith(' ') ? undefined : last;
  const [option] = command.options;
  return option && line.endsWith(' ') ? { option, value: '', start: line.length } : undefined;
}

function suggestValues(line: string, { option, value, start }: Entry, botChoices: Choice[]): Suggestion[] {
  const before = `${line.slice(0, start)}${option.name}:`;
  if (option.kind === 'file') return [{ label: 'Choose a file…', detail: '', line: before, picksFile: true }];

  const mentions = option.mentions?.map((name) => ({ name, value: name }));
  const fixed = option.kind === 'boolean' ? BOOLEANS : (option.choices ?? mentions ?? []);
  const choices = option.autocomplete
    ? botChoices
    : fixed.filter((choice) => [choice.name, `${choice.value}`].some((text) => contains(text, value)));
  return choices.map((choice) => ({ label: choice.name, detail: '', line: `${before}${choice.value} ` }));
}

function suggestOptions(line: string, { command, entries }: Draft): Suggestion[] {
  if (entries.at(-1)?.value === '') return [];
  const before = line.slice(0, line.lastIndexOf(' ') + 1);
  const word = line.slice(before.length).toLowerCase();
  // The last word may be the start of an option's name and not a value at all.
  const settled = entries.filter(({ start }) => start < before.length);
  return unusedOptions(command, settled)
    .filter(({ name }) => name.startsWith(word))
    .map(({ name, description }) => ({ label: `${name}:`, detail: description, line: `${before}${name}:` }));
}

function contains(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}
