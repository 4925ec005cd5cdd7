import type { VNode } from 'preact';
import type { PageSeat } from '../protocol.js';
import { Avatar } from './avatar.js';
import { useChat } from './chat.js';
import { Icon } from './icon.js';

export function Sidebar(): VNode {
  const { seat, users, bot, channel, commands, language, languages, act, compose } = useChat();
  const sit = (change: Partial<PageSeat>): void => void act({ kind: 'sit', seat: { ...seat, ...change } });
  return (
    <aside class="sidebar">
      <p class="brand">
        <Avatar person={bot} /> Parlor playground
      </p>
      <nav aria-label="Places">
        <h2>Places</h2>
        <button aria-pressed={seat.place === 'channel'} onClick={() => sit({ place: 'channel', thread: undefined })}>
          <span class="sigil">#</span>
          {channel.name}
        </button>
        <button aria-pressed={seat.place === 'dm'} onClick={() => sit({ place: 'dm' })}>
          <span class="sigil">@</span>
          DM
        </button>
      </nav>
      <nav class="shortcuts" aria-label="Commands">
        <h2>Commands</h2>
        {commands.map(({ name, description }) => (
          <button key={name} title={description} onClick={() => compose(`/${name} `)}>
            <span class="sigil">/</span>
            {name}
          </button>
        ))}
      </nav>
      <div class="users" role="group" aria-label="Playing as">
        <h2>Playing as</h2>
        {users.map((user) => (
          <button key={user.id} aria-pressed={seat.user === user.name} onClick={() => sit({ user: user.name })}>
            <Avatar person={user} />
            {user.name}
          </button>
        ))}
      </div>
      <button
        class="skip-day"
        aria-label="Skip a day"
        title="Skip a day"
        onClick={() => void act({ kind: 'skip-day' })}
      >
        <Icon name="skip" />
        <span>Skip a day</span>
      </button>
      <label class="language">
        <Icon name="globe" />
        <span aria-hidden="true">{languages.find(({ id }) => id === language)?.name}</span>
        <select
          aria-label="Language"
          value={language}
          onChange={(event) => void act({ kind: 'speak', language: event.currentTarget.value })}
        >
          {languages.map(({ id, name }) => (
            <option key={id} value={id} lang={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </aside>
  );
}
