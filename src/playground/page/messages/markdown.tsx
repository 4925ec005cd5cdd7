import { h, type ComponentChild, type ComponentChildren, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clockAt } from '../../clock.js';
import { useChat } from '../chat.js';
import { parseMarkdown, type SyntaxNode } from './syntax.js';
import { ThreadLink } from '../thread.js';
import { formatTimestamp } from './timestamp.js';

const TAGS: Record<string, string> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  subtext: 'small',
};

/** Discord's markdown as elements. No text is ever read as HTML. */
export function Markdown({ text }: { text: string }): VNode {
  const content = useMemo(() => draw(parseMarkdown(text)), [text]);
  return <div class="markdown">{content}</div>;
}

function draw(content: unknown): ComponentChildren {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : null;
  const nodes = content as SyntaxNode[];
  // A code block ends its line by itself.
  return nodes.filter((node, index) => node.type !== 'br' || nodes[index - 1]?.type !== 'codeBlock').map(drawNode);
}

function drawNode(node: SyntaxNode): ComponentChild {
  const children = draw(node['content']);
  const field = (name: string): string => (typeof node[name] === 'string' ? node[name] : '');
  const tag = TAGS[node.type];
  if (tag) return h(tag, null, children);

  switch (node.type) {
    case 'br':
      return '\n';
    case 'twemoji':
      return field('name');
    case 'emoji':
      return `:${field('name')}:`;
    case 'heading':
      // The page's own headings take the first two levels.
      return h(`h${Number(node['level']) + 2}`, null, children);
    case 'list':
      return <List items={node['items'] as ListItem[]} />;
    case 'spoiler':
      return <Spoiler>{children}</Spoiler>;
    case 'link':
    case 'url':
    case 'autolink':
      if (!/^https?:\/\//i.test(field('target'))) return children;
      return (
        <a href={field('target')} target="_blank" rel="noreferrer">
          {children}
        </a>
      );
    case 'user':
      return <UserMention id={field('id')} />;
    case 'slashCommand':
      return <CommandMention name={field('fullName')} />;
    case 'everyone':
    case 'here':
      return <span class="mention">@{node.type}</span>;
    case 'role':
      return <RoleMention id={field('id')} />;
    case 'channel':
      return <ChannelMention id={field('id')} />;
    case 'timestamp':
      return <Timestamp time={Number(field('timestamp')) * 1000} format={field('format')} />;
    default:
      return children;
  }
}

interface ListItem {
  nested: boolean;
  marker: string;
  content: SyntaxNode[];
}

function List({ items }: { items: ListItem[] }): VNode {
  // As on Discord, only the first number counts; the rest follow from it.
  const start = parseInt(items[0]?.marker ?? '');
  const lines = items.map(({ nested, content }) => <li class={nested ? 'nested' : undefined}>{draw(content)}</li>);
  return Number.isNaN(start) ? <ul>{lines}</ul> : <ol start={start}>{lines}</ol>;
}

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const [shown, setShown] = useState(false);
  return (
    <button
      class="spoiler"
      aria-expanded={shown}
      aria-label={shown ? undefined : 'Spoiler'}
      onClick={() => setShown(!shown)}
    >
      <span>{children}</span>
    </button>
  );
}

function UserMention({ id }: { id: string }): VNode {
  const { users, bot } = useChat();
  return <span class="mention">@{[...users, bot].find((user) => user.id === id)?.name ?? 'unknown-user'}</span>;
}

function ChannelMention({ id }: { id: string }): VNode {
  const { channel, threads } = useChat();
  if (threads.some((thread) => thread.id === id)) return <ThreadLink id={id} look="mention" />;
  return <span class="mention">#{channel.id === id ? channel.name : 'unknown'}</span>;
}

function RoleMention({ id }: { id: string }): VNode {
  return <span class="mention">@{useChat().roles.find((role) => role.id === id)?.name ?? 'unknown-role'}</span>;
}

function Timestamp({ time, format }: { time: number; format: string }): VNode {
  return <time>{formatTimestamp(time, format, clockAt(useChat().skips, Date.now()))}</time>;
}

function CommandMention({ name }: { name: string }): VNode {
  const { compose } = useChat();
  return (
    <button class="mention" onClick={() => compose(`/${name} `)}>
      /{name}
    </button>
  );
}
