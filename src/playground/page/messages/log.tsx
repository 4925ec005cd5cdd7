import type { VNode } from 'preact';
import { clockAt } from '../../clock.js';
import { useChat } from '../chat.js';
import { Message } from './message.js';
import { useScrolling } from './scrolling.js';
import { Welcome } from '../welcome.js';

/** The scrolling channel. */
export function Log({ failure, replyId }: { failure: string; replyId?: string }): VNode {
  const { messages, seat, skips } = useChat();
  const { scroller, onScroll, onUse } = useScrolling(messages, failure, skips.length);
  const entries = [
    ...skips.map((at) => ({ at, node: <NewDay key={at} time={clockAt(skips, at)} /> })),
    ...messages.map((message) => ({
      at: Date.parse(message.sentAt),
      node: <Message key={message.id} message={message} isReplyTarget={message.id === replyId} />,
    })),
  ];
  return (
    <div class="scroller" ref={scroller} onScroll={onScroll} onClickCapture={onUse} onChangeCapture={onUse}>
      <div class="channel">
        {!seat.thread && <Welcome />}
        <div role="log" aria-live="polite" aria-label="Messages">
          {entries.toSorted((a, b) => a.at - b.at).map(({ node }) => node)}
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

function NewDay({ time }: { time: number }): VNode {
  const date = new Date(time).toLocaleDateString([], { weekday: 'long', day: 'numeric', month: 'long' });
  return <p class="new-day">A day later: {date}</p>;
}
