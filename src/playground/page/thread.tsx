import type { VNode } from 'preact';
import { useChat } from './chat.js';
import { Icon } from './icon.js';

/** A link to a thread, under its parent message or in a mention. Renders nothing if the thread does not exist. */
export function ThreadLink({ id, look }: { id: string; look: 'thread-link' | 'mention' }): VNode | null {
  const { seat, threads, act } = useChat();
  const thread = threads.find((one) => one.id === id);
  if (!thread) return null;
  return (
    <button class={look} onClick={() => void act({ kind: 'sit', seat: { ...seat, place: 'channel', thread: id } })}>
      <Icon name="thread" /> <span>{thread.name}</span>
    </button>
  );
}

export function ThreadHeader({ name }: { name: string }): VNode {
  const { seat, channel, act } = useChat();
  return (
    <header class="topic in-thread">
      <button
        aria-label={`Back to #${channel.name}`}
        onClick={() => void act({ kind: 'sit', seat: { ...seat, thread: undefined } })}
      >
        <Icon name="back" /> #{channel.name}
      </button>
      <h1>
        <Icon name="thread" /> <span>{name}</span>
      </h1>
    </header>
  );
}
