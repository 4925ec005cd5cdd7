import { type APIComponentInMessageActionRow, type APIMessage, ComponentType, InteractionType } from 'discord.js';
import type { Action } from '../interactions.js';
import { allDifferent } from '../limits/fields.js';
import { inputOf, modalForm, type ModalInput } from '../limits/modal.js';
import { isVisibleTo } from '../posts.js';
import type { Loopback } from '../types.js';
import type { World } from '../world.js';
import { checkSeat } from './seat.js';

interface Menu {
  options: { value: string }[];
  min_values?: number;
  max_values?: number;
}

function findComponent(message: APIMessage, customId: string): APIComponentInMessageActionRow | undefined {
  return message.components
    ?.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .find((component) => 'custom_id' in component && component.custom_id === customId);
}

function checkPicks({ options, min_values = 1, max_values = 1 }: Menu, values: string[]): void {
  const offered = allDifferent(values) && values.every((value) => options.some((option) => option.value === value));
  if (!offered || values.length < min_values || values.length > max_values) {
    throw new Error(`Pick ${min_values} to ${max_values} of the menu's own options.`);
  }
}

/** The component is looked up in the caller's snapshot, but the bot is sent the message as it is now. */
export function click(
  world: World,
  ...[seat, snapshot, customId, values]: Parameters<Loopback['click']>
): [Action, object] {
  const { user, room } = checkSeat(world, seat);
  const source = world.posts.get(snapshot.id);
  if (source?.room !== room || !isVisibleTo(source, user.id)) {
    throw new Error(`${seat.user.name} cannot see that message here.`);
  }
  const component = findComponent(snapshot, customId);
  if (!component) throw new Error(`The message has no component "${customId}".`);
  if ('disabled' in component && component.disabled) throw new Error(`The component "${customId}" is disabled.`);

  const isMenu = component.type === ComponentType.StringSelect;
  const picks = isMenu ? (values ?? []) : undefined;
  if (isMenu) checkPicks(component, values ?? []);
  const data = { custom_id: customId, component_type: component.type, values: picks };
  return [{ type: InteractionType.MessageComponent, user, room, source }, data];
}

function fillInput(input: ModalInput, values: Record<string, string>): object {
  const { type, custom_id, required = true } = input;
  const value = values[custom_id] ?? (type === ComponentType.TextInput ? input.value : undefined) ?? '';
  if (required && !value) throw new Error(`The field "${custom_id}" is required.`);
  if (type === ComponentType.StringSelect) {
    if (value) checkPicks(input, [value]);
    return { type, custom_id, values: value ? [value] : [] };
  }
  const { min_length = 0, max_length = 4000 } = input;
  if (value && (value.length < min_length || value.length > max_length)) {
    throw new Error(`The field "${custom_id}" takes ${min_length} to ${max_length} characters.`);
  }
  return { type, custom_id, value };
}

export function submit(world: World, ...[seat, modal, values]: Parameters<Loopback['submit']>): [Action, object] {
  const { user, room } = checkSeat(world, seat);
  const form = modalForm.parse(modal.form);
  const stray = Object.keys(values).find((id) => !form.components.some((part) => inputOf(part)?.custom_id === id));
  if (stray !== undefined) throw new Error(`The modal has no field "${stray}".`);

  const components = form.components.map((part, index) => {
    const input = inputOf(part);
    const holder = { type: part.type, id: part.id ?? index + 1 };
    if (!input) return holder;
    const component = fillInput(input, values);
    return part.type === ComponentType.Label ? { ...holder, component } : { ...holder, components: [component] };
  });
  // If the message was deleted while the modal was open, the submission arrives without one.
  const source = world.posts.get(modal.messageId ?? '');
  return [
    { type: InteractionType.ModalSubmit, user, room, source },
    { custom_id: form.custom_id, components },
  ];
}
