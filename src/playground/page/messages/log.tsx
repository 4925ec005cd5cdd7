import type { VNode } from 'preact';
import { useChat } from '../chat.js';
import { Message } from './message.js';
import { useScrolling } from './scrolling.js';
import { Welcome } from '../welcome.js';

/** The scrolling channel. */
export function Log({ failure, replyId }: { failure: string; replyId?: string }): VNode {
  const { messages, seat } = useChat();
  const { scroller, onScroll, onUse } = useScrolling(messages, failure);
  return (
    <div class="scroller" ref={scroller} onScroll={onScroll} onClickCapture={onUse} onChangeCapture={onUse}>
      <div class="channel">
        {!seat.thread && <Welcome />}
        <div role="log" aria-live="polite" aria-label="Messages">
          {messages.map((message) => (
            <Message key={message.id} message={message} isReplyTarget={message.id === replyId} />
          ))}
        </div>
        {failure && (
          <p class="failure" role="alert">
            {failure}
          </p>
        )}
      </div>
    </div>
  );
}
