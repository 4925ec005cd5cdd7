import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseCommand } from '../composer/parse.js';
import { Avatar } from './avatar.js';
import { useChat } from './chat.js';
import { Icon } from './icon.js';

/** The first starter is shown large. A starter is left out if the bot lacks its command or hides its story. */
const STARTERS: Record<string, { emoji: string; title: string; line: string; story?: string }[]> = {
  'Play alone': [
    { emoji: '🕯️', title: 'Brave the Manor', line: '/adventure story:manor', story: 'manor' },
    {
      emoji: '⚡',
      title: 'Take the time machine for a spin',
      line: '/adventure story:time-machine',
      story: 'time-machine',
    },
    { emoji: '📅', title: "Play today's house", line: '/daily', story: 'manor' },
    { emoji: '📚', title: 'Browse the stories', line: '/adventure' },
  ],
  'Play together, as Ada, Ben and Cleo': [
    { emoji: '⚔️', title: 'Raid the cellars', line: '/raid', story: '.raid' },
    { emoji: '🏓', title: 'Keep a rally going', line: '/rally', story: '.rally' },
  ],
  "Follow the server's week": [
    { emoji: '🔎', title: "Open this week's case", line: '/case', story: 'manor' },
    {
      emoji: '📰',
      title: 'Turn on the daily post',
      line: '/settings daily channel:#games role:@Players',
      story: 'manor',
    },
  ],
  'Play with numbers': [
    { emoji: '🧮', title: 'Count, ping-pong style', line: '/pingpong 15' },
    { emoji: '🔢', title: 'Multiply some primes', line: '/primes 4' },
  ],
};

/** The starters' stories that this server hides: those missing from the autocomplete of `/profile`. */
function useHidden(): string[] {
  const { messages, send } = useChat();
  const [hidden, setHidden] = useState<string[]>([]);
  const lastSetting = messages.findLast(
    ({ origin, isThinking }) => !isThinking && origin?.text.startsWith('/settings'),
  );

  async function isHidden(story: string): Promise<boolean> {
    const result = await send({ kind: 'autocomplete', name: 'profile', focused: 'story', options: { story } });
    return result.kind === 'choices' && !result.choices.some(({ value }) => value === story);
  }

  useEffect(() => {
    const stories = [...new Set(Object.values(STARTERS).flatMap((group) => group.flatMap(({ story }) => story ?? [])))];
    void Promise.all(stories.map(isHidden)).then((answers) => setHidden(stories.filter((_, at) => answers[at])));
  }, [lastSetting?.id]);
  return hidden;
}

export function Welcome(): VNode {
  const { bot, seat, commands, act } = useChat();
  const hidden = useHidden();
  return (
    <section class="welcome">
      <Avatar person={bot} />
      <h2>{seat.place === 'dm' ? `Just you and ${bot.name}` : 'Come in, the game is on'}</h2>
      <p>
        Pick something below, or type <kbd>/</kbd> for commands. Play with the buttons or by replying to a card. Every
        move is saved, so you can leave and come back. Ada manages this server, so she can add your own story with{' '}
        <kbd>/stories add</kbd>. Finishing a <kbd>/daily</kbd> uncovers a clue in <kbd>/case</kbd>, and{' '}
        <Icon name="skip" /> skips a day.
      </p>
      <div class="starters">
        {Object.entries(STARTERS).map(([heading, starters]) => (
          <div key={heading} role="group" aria-label={heading}>
            <h3>{heading}</h3>
            {starters.map(({ emoji, title, line, story = '' }) => {
              const parsed = parseCommand(line, commands);
              if (!parsed.ok || hidden.includes(story)) return null;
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
