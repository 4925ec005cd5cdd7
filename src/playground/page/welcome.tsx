import type { VNode } from 'preact';
import { parseCommand } from '../composer/parse.js';
import { Avatar } from './avatar.js';
import { useChat } from './chat.js';

/** The very first is shown large. One whose command the bot lacks is left out. */
const STARTERS = {
  'Play alone': [
    { emoji: '🕯️', title: 'Brave the Manor', line: '/adventure story:manor' },
    { emoji: '⚡', title: 'Take the time machine for a spin', line: '/adventure story:time-machine' },
    { emoji: '📅', title: "Play today's house", line: '/daily' },
    { emoji: '📚', title: 'Browse the stories', line: '/adventure' },
  ],
  'Play together, as Ada, Ben and Cleo': [
    { emoji: '⚔️', title: 'Raid the cellars', line: '/raid' },
    { emoji: '🏓', title: 'Keep a rally going', line: '/rally' },
  ],
  'Play with numbers': [
    { emoji: '🧮', title: 'Count, ping-pong style', line: '/pingpong 15' },
    { emoji: '🔢', title: 'Multiply some primes', line: '/primes 4' },
  ],
};

export function Welcome(): VNode {
  const { bot, seat, commands, act } = useChat();
  return (
    <section class="welcome">
      <Avatar person={bot} />
      <h2>{seat.place === 'dm' ? `Just you and ${bot.name}` : 'Come in, the game is on'}</h2>
      <p>
        Pick something below, or type <kbd>/</kbd> for commands. Play with the buttons or by replying to a card. Every
        move is saved, so you can leave and come back. Ada manages this server, so she can add your own story with{' '}
        <kbd>/stories add</kbd>.
      </p>
      <div class="starters">
        {Object.entries(STARTERS).map(([heading, starters]) => (
          <div key={heading} role="group" aria-label={heading}>
            <h3>{heading}</h3>
            {starters.map(({ emoji, title, line }) => {
              const parsed = parseCommand(line, commands);
              if (!parsed.ok) return null;
              return (
                <button
                  key={line}
                  onClick={() => void act({ kind: 'command', name: parsed.name, options: parsed.options })}
                >
                  <span aria-hidden="true">{emoji}</span>
                  <strong>{title}</strong>
                  <code>{line}</code>
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </section>
  );
}
