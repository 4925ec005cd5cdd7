import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PageMessage } from '../../protocol.js';

const NEAR_BOTTOM_PX = 40;
/** The same as the channel's padding below its last message. */
const GAP_PX = 16;

interface Scrolling {
  scroller: RefObject<HTMLDivElement | null>;
  onScroll: () => void;
  /** The handler for a click or a change anywhere in the channel. */
  onUse: (event: Event) => void;
}

interface View {
  /** The newest message, or the one whose controls were used since. */
  watchedId?: string;
  /** What to keep in view as pictures load and the window resizes. Unset once the reader has scrolled away. */
  holding?: 'watched' | 'end';
  messages: PageMessage[];
  skips: number;
  top: number;
  heights: string;
}

/** Shows a new message from its start, and the watched one again whenever its text changes. */
export function useScrolling(messages: PageMessage[], failure: string, skips: number): Scrolling {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useRef<View>({ messages: [], skips, top: 0, heights: '' }).current;

  function hold(holding: View['holding']): void {
    const box = scroller.current;
    if (!box) return;
    const watched = box.querySelector(`article[data-id="${view.watchedId}"]`);
    if (holding === 'end') box.scrollTop = box.scrollHeight;
    if (holding === 'watched' && watched) reveal(box, watched);
    Object.assign(view, { holding, top: box.scrollTop, heights: heightsOf(box) });
  }

  function onScroll(): void {
    const box = scroller.current;
    // Our own scrolling and resizes also fire this event, and must not count as the reader scrolling.
    if (!box || box.scrollTop === view.top || heightsOf(box) !== view.heights) return;
    view.top = box.scrollTop;
    view.holding = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_BOTTOM_PX ? 'end' : undefined;
  }

  function onUse({ target }: Event): void {
    const used = target instanceof Element && target.closest('.controls')?.closest('article');
    if (used) view.watchedId = used.dataset.id;
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => hold(view.holding));
    if (scroller.current) [scroller.current, ...scroller.current.children].forEach((box) => observer.observe(box));
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const newest = messages.at(-1);
    if (newest && !view.messages.some(({ id }) => id === newest.id)) view.watchedId = newest.id;
    if (textOf(messages, view.watchedId) !== textOf(view.messages, view.watchedId)) hold('watched');
    view.messages = messages;
  }, [messages]);

  useLayoutEffect(() => {
    if (failure) hold('end');
  }, [failure]);

  useLayoutEffect(() => {
    if (skips > view.skips) hold('end');
    view.skips = skips;
  }, [skips]);

  return { scroller, onScroll, onUse };
}

/** Scrolls just enough to show the whole message, or to its start if it is taller than the window. */
function reveal(box: HTMLElement, message: Element): void {
  const frame = box.getBoundingClientRect();
  const { top, bottom } = message.getBoundingClientRect();
  box.scrollTop += Math.min(top - frame.top, Math.max(0, bottom + GAP_PX - frame.bottom));
}

function heightsOf(box: HTMLElement): string {
  return `${box.scrollHeight} ${box.clientHeight}`;
}

function textOf(messages: PageMessage[], id: string | undefined): string {
  const message = messages.find((each) => each.id === id);
  return JSON.stringify([message?.content, message?.embeds]);
}
