import { ApplicationCommandOptionType as Type } from 'discord.js';
import type { APIApplicationCommand, APIApplicationCommandOption, Locale } from 'discord.js';
import type { CommandInfo, OptionInfo } from '../composer/commands.js';

const KINDS: Partial<Record<Type, OptionInfo['kind']>> = {
  [Type.Integer]: 'integer',
  [Type.Number]: 'number',
  [Type.Boolean]: 'boolean',
  [Type.Attachment]: 'file',
};

/** One entry for each thing that can be run, as in Discord's picker: `stories add`, never `stories`. */
export function describeCommands(commands: APIApplicationCommand[], locale?: Locale): CommandInfo[] {
  return commands.flatMap((command) => flatten(command.name, descriptionOf(command, locale), command.options, locale));
}

function descriptionOf(part: APIApplicationCommand | APIApplicationCommandOption, locale?: Locale): string {
  return (locale && part.description_localizations?.[locale]) ?? part.description;
}

function flatten(
  name: string,
  description: string,
  options: APIApplicationCommandOption[] = [],
  locale?: Locale,
): CommandInfo[] {
  const branches = options.filter((option) => option.type === Type.Subcommand || option.type === Type.SubcommandGroup);
  if (branches.length === 0)
    return [{ name, description, options: options.map((option) => describeOption(option, locale)) }];
  return branches.flatMap((branch) =>
    flatten(`${name} ${branch.name}`, descriptionOf(branch, locale), branch.options, locale),
  );
}

function describeOption(option: APIApplicationCommandOption, locale?: Locale): OptionInfo {
  return {
    name: option.name,
    description: descriptionOf(option, locale),
    kind: KINDS[option.type] ?? 'text',
    required: option.required ?? false,
    autocomplete: 'autocomplete' in option && option.autocomplete === true,
    choices: 'choices' in option ? option.choices : undefined,
  };
}
