import { ApplicationCommandOptionType as Option, ApplicationCommandType, Locale } from 'discord.js';
import * as z from 'zod';
import { allDifferent, inOrder, text, totalLength } from './fields.js';

const MAX_COMMAND_LENGTH = 8000;

const name = text(1, 32)
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u, 'Command name is invalid')
  .refine((value) => value === value.toLowerCase(), 'Command name is invalid');
// The last two are in Discord's OpenAPI description only.
const locale = z.enum([...Object.values(Locale), 'ar', 'he']);
const localized = (field: z.ZodString): z.ZodType<Translations> => z.partialRecord(locale, field).nullish();

type Translations = Partial<Record<string, string>> | null | undefined;

const nameAndDescription = {
  name,
  name_localizations: localized(name),
  description: text(1, 100),
  description_localizations: localized(text(1, 100)),
};

export const choices = z
  .array(
    z.strictObject({
      name: text(1, 100),
      name_localizations: localized(text(1, 100)),
      value: z.union([text(0, 100), z.number()]),
    }),
  )
  .max(25);

const option = z
  .strictObject({
    ...nameAndDescription,
    type: z.enum(Option),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    get options(): z.ZodOptional<z.ZodType<OptionShape[]>> {
      return options.optional();
    },
  })
  .refine((one) => !(one.autocomplete && one.choices?.length), 'Autocomplete cannot be combined with choices.')
  .refine(
    (one) => inOrder(one.min_value, one.max_value) && inOrder(one.min_length, one.max_length),
    'The minimum must not exceed the maximum.',
  )
  .refine(nestsProperly, 'A group holds subcommands, a subcommand holds plain options, and nothing else nests.')
  // Discord leaves these out of its answer when they are false or empty.
  .transform((one) => ({
    ...one,
    required: one.required || undefined,
    autocomplete: one.autocomplete || undefined,
    options: one.options?.length ? one.options : undefined,
  }));

interface OptionShape {
  type: Option;
  name: string;
  name_localizations?: Translations;
  description: string;
  description_localizations?: Translations;
  required?: boolean;
  choices?: z.infer<typeof choices>;
  options?: OptionShape[];
}

export function isBranch({ type }: { type: Option }): boolean {
  return type === Option.Subcommand || type === Option.SubcommandGroup;
}

function nestsProperly({ type, options = [] }: { type: Option; options?: OptionShape[] }): boolean {
  if (type === Option.SubcommandGroup) return options.every((child) => child.type === Option.Subcommand);
  return type === Option.Subcommand ? !options.some(isBranch) : options.length === 0;
}

/** Of a text and its translations, only the longest counts towards a command's size. */
function longest(original: string, translations: Translations): string {
  return Object.values(translations ?? {}).reduce<string>(
    (most, each = '') => (each.length > most.length ? each : most),
    original,
  );
}

function textsOf(node: Omit<OptionShape, 'type'>): string[] {
  const listed =
    node.choices?.flatMap((choice) => [longest(choice.name, choice.name_localizations), String(choice.value)]) ?? [];
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...listed,
    ...(node.options?.flatMap(textsOf) ?? []),
  ];
}

const options: z.ZodType<OptionShape[]> = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map((one) => one.name)), 'Option names must be unique.')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot be mixed with other options.')
  .refine(
    (all) => all.every((one, index) => !one.required || index === 0 || all[index - 1]?.required),
    'Required options must be placed before non-required options',
  );

const command = z
  .strictObject({
    ...nameAndDescription,
    type: z.literal(ApplicationCommandType.ChatInput, 'The loopback supports slash commands only.').default(1),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    dm_permission: z.boolean().nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    nsfw: z.boolean().default(false),
    // Discord accepts these read-only fields, so that a fetched command can be sent back unchanged.
    id: z.string().optional(),
    application_id: z.string().optional(),
    guild_id: z.string().optional(),
    version: z.string().optional(),
  })
  .refine(
    (one) => totalLength(textsOf(one)) <= MAX_COMMAND_LENGTH,
    `Command exceeds maximum size (${MAX_COMMAND_LENGTH})`,
  );

export const commandList = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map((one) => one.name)), 'Application command names must be unique');
