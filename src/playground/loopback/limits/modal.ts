import { ComponentType, TextInputStyle } from 'discord.js';
import * as z from 'zod';
import { componentId, customId, select } from './components.js';
import { allDifferent, inOrder, text } from './fields.js';

const textInput = z
  .strictObject({
    type: z.literal(ComponentType.TextInput),
    id: componentId,
    custom_id: customId,
    style: z.enum(TextInputStyle),
    label: text(1, 45).optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine((input) => inOrder(input.min_length, input.max_length), 'min_length must not exceed max_length.')
  .refine((input) => inOrder(input.value?.length, input.max_length), 'The value must not exceed max_length.');

const label = z.strictObject({
  type: z.literal(ComponentType.Label),
  id: componentId,
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: z.discriminatedUnion('type', [
    textInput.refine((input) => !input.label, 'An input inside a Label cannot have its own.'),
    select.refine((menu) => !menu.disabled, 'A modal cannot hold a disabled component.'),
  ]),
});

const row = z.strictObject({
  type: z.literal(ComponentType.ActionRow),
  id: componentId,
  components: z.tuple([textInput.refine((input) => input.label, 'An input in a row needs a label.')]),
});

const display = z.strictObject({ type: z.literal(ComponentType.TextDisplay), id: componentId, content: text(1, 4000) });
const part = z.discriminatedUnion('type', [label, row, display]);

export type ModalInput = z.infer<typeof label>['component'];

export function inputOf(holder: z.infer<typeof part>): ModalInput | undefined {
  if (holder.type === ComponentType.TextDisplay) return undefined;
  return holder.type === ComponentType.Label ? holder.component : holder.components[0];
}

export const modalForm = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(part)
    .min(1)
    .max(5)
    .refine(
      (parts) => allDifferent(parts.flatMap((holder) => inputOf(holder)?.custom_id ?? [])),
      'Component custom id cannot be duplicated.',
    ),
});
