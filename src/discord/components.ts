import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APILabelComponent,
  type APISelectMenuOption,
  type APITextInputComponent,
  type AttachmentPayload,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalMessageModalSubmitInteraction,
} from 'discord.js';
import { shorten } from '../text/cut.js';
import { toPlain } from '../text/shield.js';

/** A button, a select menu, or a modal that one of them opened. */
export type Press = MessageComponentInteraction | ModalMessageModalSubmitInteraction;
export type Answerable = ChatInputCommandInteraction | Press;

/** A message's body. */
export interface Content {
  content?: string;
  embeds?: APIEmbed[];
  components?: Row[];
  files?: AttachmentPayload[];
}

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export const MESSAGE_LIMIT = 2000;
export const ROWS_PER_MESSAGE = 5;
export const BUTTONS_PER_ROW = 5;
export const OPTIONS_PER_MENU = 25;
export const ACCENT = 0x8b6cef;
export const GOLD = 0xf0b232;

/** Text for a place without markdown, cut to fit and never empty. */
export function label(text: string, max: number): string {
  return shorten(toPlain(text).trim(), max) || '…';
}

/** Grey unless told otherwise: colour is for moves. */
export function button(id: string, text: string, style: Button['style'] = ButtonStyle.Secondary): Button {
  return { type: ComponentType.Button, custom_id: id, label: label(text, 80), style };
}

export function buttonRows(buttons: Button[], perRow: number = BUTTONS_PER_ROW): Row[] {
  return chunk(buttons, perRow).map((components) => ({ type: ComponentType.ActionRow, components }));
}

/**
 * A message's rows while it asks for a confirmation, with `answers` in the first or the last. They all stay, switched
 * off, so that the second half of a double click lands on nothing.
 */
export function confirmationRows(rows: Row[], answers: Button[], at: 'first' | 'last'): Row[] {
  const off = rows.map((row, line) => ({
    ...row,
    components: row.components.map((each, n) => ({ ...each, custom_id: `off:${line}:${n}`, disabled: true })),
  }));
  return at === 'first' ? [...buttonRows(answers), ...off.slice(1)] : [...off.slice(0, -1), ...buttonRows(answers)];
}

export function menuRow(id: string, placeholder: string, options: APISelectMenuOption[]): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options }],
  };
}

/** One line of a modal. */
export function textField(
  id: string,
  title: string,
  description: string,
  input: Partial<APITextInputComponent> = {},
): APILabelComponent {
  return {
    type: ComponentType.Label,
    label: label(title, 45),
    description: label(description, 100),
    component: { type: ComponentType.TextInput, custom_id: id, style: TextInputStyle.Short, ...input },
  };
}

/** What was typed in a modal's field; empty if the press has no such field. */
export function typedIn(interaction: Press, fieldId: string): string {
  const field = interaction.isModalSubmit() ? interaction.fields.fields.get(fieldId) : undefined;
  return field && 'value' in field && typeof field.value === 'string' ? field.value : '';
}

/** What was chosen, if the press is a select menu. */
export function selected(interaction: Press): string | undefined {
  return interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
}

export function chunk<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
