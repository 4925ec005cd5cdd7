import { ApplicationCommandOptionType as Type } from 'discord.js';
import type { APIApplicationCommand, APIApplicationCommandOption, Locale } from 'discord.js';
import type { CommandInfo, OptionInfo } from '../composer/commands.js';

const KINDS: Partial<Record<Type, OptionInfo['kind']>> = {
  [Type.Integer]: 'integer',
  [Type.Number]: 'number',
  [Type.Boolean]: 'boolean',
  [Type.Attachment]: 'file',
};

/** What to suggest for an option that takes a channel, a role or a member. */
type Mentions = Partial<Record<Type, string[]>>;

/** One entry for each thing that can be run, as in Discord's picker: `stories add`, never `stories`. */
export function describeCommands(
  commands: APIApplicationCommand[],
  locale?: Locale,
  mentions: Mentions = {},
): CommandInfo[] {
  return commands.flatMap((command) => flatten(command.name, command, mentions, locale));
}

function descriptionOf(part: APIApplicationCommand | APIApplicationCommandOption, locale?: Locale): string {
  return (locale && part.description_localizations?.[locale]) ?? part.description;
}

function flatten(
  name: string,
  part: APIApplicationCommand | APIApplicationCommandOption,
  mentions: Mentions,
  locale?: Locale,
): CommandInfo[] {
  const options: APIApplicationCommandOption[] = ('options' in part && part.options) || [];
  const description = descriptionOf(part, locale);
  const branches = options.filter((option) => option.type === Type.Subcommand || option.type === Type.SubcommandGroup);
  if (branches.length === 0)
    return [{ name, description, options: options.map((option) => describeOption(option, mentions, locale)) }];
  return branches.flatMap((branch) => flatten(`${name} ${branch.name}`, branch, mentions, locale));
}

function describeOption(option: APIApplicationCommandOption, mentions: Mentions, locale?: Locale): OptionInfo {
  return {
    name: option.name,
    description: descriptionOf(option, locale),
    kind: KINDS[option.type] ?? 'text',
    required: option.required ?? false,
    autocomplete: 'autocomplete' in option && option.autocomplete === true,
    choices: 'choices' in option ? option.choices : undefined,
    mentions: mentions[option.type],
  };
}
