import { ComponentType, TextInputStyle } from 'discord.js';
import type { APIModalInteractionResponseCallbackData, APITextInputComponent } from 'discord.js';
import type { Field, Form } from '../protocol.js';

const MAX_FIELD_LENGTH = 4000;

export function describeForm(id: string, modal: APIModalInteractionResponseCallbackData): Form {
  const parts = modal.components.flatMap((part): Form['parts'] => {
    if (part.type === ComponentType.TextDisplay) return [{ kind: 'text', content: part.content }];
    if (part.type === ComponentType.ActionRow) return part.components.map((input) => field(input, input.label ?? ''));
    if (part.component.type === ComponentType.TextInput) return [field(part.component, part.label, part.description)];
    return [{ kind: 'text', content: `${part.label}: the playground shows only text fields.` }];
  });
  return { id, title: modal.title, parts };
}

function field(input: APITextInputComponent, label: string, description?: string): Field {
  return {
    kind: 'field',
    customId: input.custom_id,
    label,
    description,
    placeholder: input.placeholder,
    value: input.value,
    multiline: input.style === TextInputStyle.Paragraph,
    required: input.required ?? true,
    minLength: input.min_length,
    maxLength: input.max_length ?? MAX_FIELD_LENGTH,
  };
}
