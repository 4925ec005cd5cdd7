import type { VNode } from 'preact';
import type { Person } from '../protocol.js';
import { useChat } from './chat.js';

export function Avatar({ person }: { person: Person }): VNode {
  const { bot, users } = useChat();
  if (person.id === bot.id) return <img class="avatar" src="/icon.svg" alt="" />;
  const tone = users.findIndex(({ id }) => id === person.id);
  return <span class={`avatar tone-${tone}`} data-initial={person.name[0]} aria-hidden="true" />;
}
