import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Action, Form, Snapshot } from '../protocol.js';
import { ChatContext, type Chat } from './chat.js';
import { Composer } from './composer/composer.js';
import { connect } from './connection.js';
import { Log } from './messages/log.js';
import { Modal } from './modal.js';
import { Problems } from './problems.js';
import { Sidebar } from './sidebar.js';
import { ThreadHeader } from './thread.js';

export function App(): VNode {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [online, setOnline] = useState(false);
  const send = useMemo(() => connect(setSnapshot, setOnline), []);
  const [pending, setPending] = useState(0);
  const [failure, setFailure] = useState('');
  const [form, setForm] = useState<Form>();
  const [line, setLine] = useState('');
  const [replyId, setReplyId] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (online) setFailure('');
  }, [online]);
  if (!snapshot) return <p class="splash">Opening the playground…</p>;

  async function act(action: Action): Promise<void> {
    setFailure('');
    if (action.kind === 'sit') setReplyId(undefined);
    setPending((count) => count + 1);
    const result = await send(action);
    setPending((count) => count - 1);
    if (result.kind === 'failed') setFailure(result.reason);
    if (result.kind === 'form') setForm(result.form);
  }

  const chat: Chat = {
    ...snapshot,
    act,
    send,
    compose(text) {
      setLine(text);
      input.current?.focus();
    },
    replyTo(messageId) {
      setReplyId(messageId);
      input.current?.focus();
    },
  };
  const { seat, bot, channel, threads, messages, problems } = snapshot;
  const thread = threads.find(({ id }) => id === seat.thread);
  const title = seat.place === 'dm' ? `@${bot.name}` : `#${channel.name}`;

  return (
    <ChatContext.Provider value={chat}>
      <Sidebar />
      <main data-pending={pending}>
        {thread ? (
          <ThreadHeader name={thread.name} />
        ) : (
          <header class="topic">
            <h1>
              <span class="sigil">{title[0]}</span>
              {title.slice(1)}
            </h1>
            <p>The real bot, on a pretend Discord. Nothing leaves this computer.</p>
          </header>
        )}
        {!online && (
          <p class="banner" role="status">
            The playground has stopped. This page reconnects when you start it again.
          </p>
        )}
        {problems.length > 0 && <Problems lines={problems} />}
        <Log key={`${seat.user} ${seat.thread ?? seat.place}`} failure={failure} replyId={replyId} />
        <Composer
          line={line}
          input={input}
          title={thread ? 'this thread' : title}
          parent={messages.find(({ id }) => id === replyId)}
          waiting={pending > 0}
          send={send}
        />
      </main>
      {form && <Modal key={form.id} form={form} onClose={() => setForm(undefined)} />}
    </ChatContext.Provider>
  );
}
