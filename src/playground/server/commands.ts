import { ApplicationCommandOptionType as Type } from 'discord.js';
import type { APIApplicationCommand, APIApplicationCommandOption } from 'discord.js';
import type { CommandInfo, OptionInfo } from '../composer/commands.js';

const KINDS: Partial<Record<Type, OptionInfo['kind']>> = {
  [Type.Integer]: 'integer',
  [Type.Number]: 'number',
  [Type.Boolean]: 'boolean',
  [Type.Attachment]: 'file',
};

/** One entry for each thing that can be run, as in Discord's picker: `stories add`, never `stories`. */
export function describeCommands(commands: APIApplicationCommand[]): CommandInfo[] {
  return commands.flatMap(({ name, description, options }) => flatten(name, description, options));
}

function flatten(name: string, description: string, options: APIApplicationCommandOption[] = []): CommandInfo[] {
  const branches = options.filter((option) => option.type === Type.Subcommand || option.type === Type.SubcommandGroup);
  if (branches.length === 0) return [{ name, description, options: options.map(describeOption) }];
  return branches.flatMap((branch) => flatten(`${name} ${branch.name}`, branch.description, branch.options));
}

function describeOption(option: APIApplicationCommandOption): OptionInfo {
  return {
    name: option.name,
    description: option.description,
    kind: KINDS[option.type] ?? 'text',
    required: option.required ?? false,
    autocomplete: 'autocomplete' in option && option.autocomplete === true,
    choices: 'choices' in option ? option.choices : undefined,
  };
}
