import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useChat } from './chat.js';
import { Message } from './message.js';
import { Welcome } from './welcome.js';

const NEAR_BOTTOM_PX = 40;

/** The scrolling channel. It follows its end, unless the reader has scrolled up and nothing new has come. */
export function Log({ failure, replyId }: { failure: string; replyId?: string }): VNode {
  const { messages } = useChat();
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(false);
  const last = useRef({ top: 0, height: 0 });
  const lastId = messages.at(-1)?.id;

  function follow(): void {
    if (following.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  function onScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    // A card that grows also leaves the end out of sight, and one that shrinks moves the view up. Neither is the reader.
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX) following.current = true;
    else if (scrollTop < last.current.top && scrollHeight === last.current.height) following.current = false;
    last.current = { top: scrollTop, height: scrollHeight };
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (scroller.current) [scroller.current, ...scroller.current.children].forEach((box) => observer.observe(box));
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (lastId || failure) following.current = true;
    follow();
  }, [lastId, failure]);

  return (
    <div class="scroller" ref={scroller} onScroll={(event) => onScroll(event.currentTarget)}>
      <div class="channel">
        <Welcome />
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
