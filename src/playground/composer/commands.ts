/** A runnable command. `name` includes any subcommand, as in `stories add`. */
export interface CommandInfo {
  name: string;
  description: string;
  options: OptionInfo[];
}

export interface OptionInfo {
  name: string;
  description: string;
  kind: 'text' | 'integer' | 'number' | 'boolean' | 'file';
  required: boolean;
  autocomplete: boolean;
  choices?: Choice[];
  /** The server's channels, roles or members, as they are typed: `#games`, `@Ada`. */
  mentions?: string[];
}

export interface Choice {
  name: string;
  value: string | number;
}

/** A command as typed so far. */
export interface Draft {
  command: CommandInfo;
  entries: Entry[];
  /** Text before the first `name:` that belongs to no option. */
  stray: string;
}

export interface Entry {
  option: OptionInfo;
  value: string;
  /** Where the entry begins in the line, including its `name:` if it has one. */
  start: number;
}

/**
 * Splits a line at the names of its command's options, so a value may hold spaces and colons.
 * Text before the first name belongs to the first option that is not named: `/pingpong 15`.
 */
export function readDraft(line: string, commands: CommandInfo[]): Draft | undefined {
  const command = commands.find(({ name }) => `${line} `.toLowerCase().startsWith(`/${name} `));
  if (!command) return undefined;

  const marks = [...line.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap((match) => {
    const option = command.options.find(({ name }) => name === match[1]?.toLowerCase());
    return option ? [{ option, start: match.index, end: match.index + match[0].length }] : [];
  });
  const entries = marks.map(({ option, start, end }, index) => ({
    option,
    start,
    value: line.slice(end, marks[index + 1]?.start).trim(),
  }));

  const start = `/${command.name} `.length;
  const value = line.slice(start, marks[0]?.start).trim();
  const [option] = unusedOptions(command, entries);
  if (value && option) return { command, entries: [{ option, start, value }, ...entries], stray: '' };
  return { command, entries, stray: value };
}

export function unusedOptions(command: CommandInfo, entries: Entry[]): OptionInfo[] {
  return command.options.filter((option) => !entries.some((entry) => entry.option === option));
}

/** The commands that a half-typed name could mean, those that begin with it first. */
export function commandsLike(line: string, commands: CommandInfo[]): CommandInfo[] {
  const typed = line.slice(1).toLowerCase();
  const like = commands.filter(({ name }) => name.includes(typed));
  return like.toSorted((a, b) => a.name.indexOf(typed) - b.name.indexOf(typed));
}
