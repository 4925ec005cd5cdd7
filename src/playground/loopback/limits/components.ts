import { ButtonStyle, ComponentType } from 'discord.js';
import * as z from 'zod';
import { allDifferent, inOrder, text } from './fields.js';

export const customId = text(1, 100);
export const componentId = z.int().optional();

const emoji = z.object({ id: z.string().nullish(), name: text(1, 32).optional(), animated: z.boolean().optional() });

const button = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    id: componentId,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label?.trim() || emoji, 'A button needs a label or an emoji.')
  .refine(
    ({ style, url, custom_id }) => (style === Number(ButtonStyle.Link) ? url && !custom_id : custom_id && !url),
    'A link button needs a url, any other a custom id, and none may have both.',
  );

const selectOption = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

export const select = z
  .strictObject({
    type: z.literal(ComponentType.StringSelect),
    id: componentId,
    custom_id: customId,
    options: z.array(selectOption).min(1).max(25),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
    required: z.boolean().optional(),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'Option values must be unique.')
  .refine(
    (menu) => inOrder(menu.min_values, menu.max_values) && menu.max_values <= menu.options.length,
    'min_values must not exceed max_values, nor max_values the number of options.',
  );

const row = z
  .strictObject({
    type: z.literal(ComponentType.ActionRow, 'The loopback supports action rows only, not Components V2.'),
    id: componentId,
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select menu needs a row to itself.',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap(({ components }) => components.flatMap(({ custom_id }) => custom_id ?? []))),
    'Component custom id cannot be duplicated.',
  );
