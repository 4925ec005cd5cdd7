import type { VNode } from 'preact';
import type { PageFile, PageMessage } from '../../protocol.js';
import { Avatar } from '../avatar.js';
import { useChat } from '../chat.js';
import { Controls } from './controls.js';
import { Embed } from './embed.js';
import { Icon } from '../icon.js';
import { Markdown } from './markdown.js';
import { ThreadLink } from '../thread.js';

export function Message({ message, isReplyTarget }: { message: PageMessage; isReplyTarget: boolean }): VNode {
  const { bot, act, replyTo } = useChat();
  const { id, author, origin, files, isPrivate } = message;
  const classes = ['message', isPrivate && 'private', isReplyTarget && 'reply-target'].filter(Boolean).join(' ');
  return (
    <article class={classes} data-id={id} data-from={author.id === bot.id ? 'bot' : 'user'} tabIndex={-1}>
      {origin && (
        <p class="origin">
          <Avatar person={origin.by} />
          <b>{origin.by.name}</b>{' '}
          {origin.kind === 'command' ? (
            <span>
              used <span class="mention">{origin.text}</span>
            </span>
          ) : (
            <span class="excerpt" inert>
              <Markdown text={origin.text.split('\n')[0] ?? ''} />
            </span>
          )}
        </p>
      )}
      <Avatar person={author} />
      <header>
        <b>{author.name}</b>
        {author.id === bot.id && <span class="badge">APP</span>}
        <time dateTime={message.sentAt}>{new Date(message.sentAt).toLocaleTimeString([], { timeStyle: 'short' })}</time>
        {!isPrivate && (
          <button class="reply" onClick={() => replyTo(id)}>
            <Icon name="reply" /> Reply
          </button>
        )}
      </header>
      <div class="body">
        {message.isThinking && <p class="thinking">{author.name} is thinking…</p>}
        {message.content && <Markdown text={message.content} />}
        {files.map((file) => !file.isEmbedded && <Attachment key={file.url} file={file} />)}
        {message.embeds.map((embed, index) => (
          <Embed key={index} embed={embed} files={files} />
        ))}
        <Controls messageId={id} rows={message.rows} />
        <ThreadLink id={id} look="thread-link" />
        {isPrivate && (
          <p class="only-you">
            <Icon name="eye" /> Only you can see this ·{' '}
            <button onClick={() => void act({ kind: 'dismiss', messageId: id })}>Dismiss</button>
          </p>
        )}
      </div>
    </article>
  );
}

function Attachment({ file }: { file: PageFile }): VNode {
  const size = file.size < 1024 ? `${file.size} B` : `${Math.round(file.size / 1024).toLocaleString()} KB`;
  return (
    <a class={file.isImage ? 'picture' : 'file'} href={file.url} download={file.name}>
      {file.isImage ? (
        <img src={file.url} alt={file.description ?? file.name} />
      ) : (
        <>
          <Icon name="download" />
          <span>{file.name}</span>
          <small>{size}</small>
        </>
      )}
    </a>
  );
}
