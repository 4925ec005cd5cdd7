import { expect, it, onTestFinished } from 'vitest';
import { commands } from '../../commands/index.js';
import { createSay, ENGLISH, sourceOf, spoken } from '../../src/locales/index.js';
import { startParlor } from '../support/parlor.js';
import { componentsOf, textOf } from '../support/player.js';
import { replaceManor } from '../support/stand-in.js';

// English in another alphabet, so that any Latin word left was not taken from a message.
const disguise = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x3c0 + letter.toUpperCase().charCodeAt(0) + 16));

const TALE = `# title: Ψ
# description: Ψψ
VAR health = 20
VAR fight_result = ""
VAR word = ""
Ω
+ [Ω? # input: text word]
+ [ΩΩ]
- * [Δ # fight: rat]
* [Σ # give-up] -> END
- Φ # ending: Φ
-> END`;

/** Every command and subcommand, with good options and bad. */
const RUNS: [name: string, options?: object][] = [
  ['adventure'],
  ['adventure', { story: '42' }],
  ['adventure', { story: '42', party: true }],
  ['adventure', { story: '42', party: true, private: true }],
  ['adventure', { story: 'ξ' }],
  ['daily'],
  ['case'],
  ['raid'],
  ['leaderboard', { story: 'raid' }],
  ['rally', { rules: '1=Ψ' }],
  ['rally', { rules: '2=Ψ, 3=Ψ' }],
  ['leaderboard'],
  ['leaderboard', { story: '42' }],
  ['leaderboard', { period: 'yesterday' }],
  ['leaderboard', { period: 'week' }],
  ['leaderboard', { story: '42', period: 'week' }],
  ['profile'],
  ['pingpong', { number: '5000', rules: '3=Ψ' }],
  ['pingpong', { number: 'ψ' }],
  ['pingpong', { number: '5', rules: 'ψ' }],
  ['primes', { count: '40' }],
  ['primes', { count: '0' }],
  ['stories list'],
  ['stories stats', { story: '42' }],
  ['stories remove', { story: 'ξ' }],
  ['settings daily'],
  ['settings daily', { channel: 'general' }],
  ['settings daily', { role: 'everyone', hour: 9 }],
  ['settings timezone', { zone: 'ψ' }],
  ['settings timezone', { zone: 'UTC' }],
  ['settings show'],
  ['settings cards', { where: 'channel' }],
  ['moderate reset-board', { story: '42' }],
  ['moderate unbar', { user: 'Β' }],
  ['settings hide', { story: '42' }],
  ['help'],
  ['privacy'],
];

it('a pseudo-language leaves no English in any command, or behind any of its buttons', async () => {
  // In Russian's place, since descriptions are fixed when the commands are first loaded.
  spoken.set('ru', createSay('ru', sourceOf(ENGLISH), disguise));
  onTestFinished(() => void spoken.delete('ru'));
  const ending = { id: 'death', name: 'Ω' };
  const chart = { title: 'Ω', rooms: [{ x: 0, y: 0, name: 'Ω' }], doors: [], route: [0] };
  replaceManor<boolean>(() => ({
    start: () => false,
    step: () => true,
    view: (isOver) => ({
      text: 'Ω',
      ...(isOver ? { moves: [], ending, score: 5, record: { chart } } : { moves: [{ id: 'on', label: 'Ω' }] }),
    }),
  }));
  const { discord, guild, join, running, requests } = await startParlor({ stories: { '42.ink': TALE } });
  const { catalog } = running.bot;
  catalog.entries = catalog.entries
    .filter(({ id }) => ['42', 'manor', '.raid', '.rally'].includes(id))
    .map((entry) => (entry.id === '.raid' ? { ...entry, title: 'Ρ' } : entry))
    .map((entry) => (entry.id === 'manor' ? { ...entry, title: 'Μ', description: 'Μ', endings: [ending] } : entry));
  const [player, other] = [join('Α').speak('ru'), join('Β').speak('ru')];
  for (const name of ['stories', 'settings', 'moderate']) discord.grantCommand(guild, name, [player.seat.user]);
  requests.length = 0;

  const pressed = new Set<string>();
  async function explore(message, depth: number) {
    for (const { custom_id: id, disabled, options } of componentsOf(message)) {
      const kind = id.replace(/:.*?(:\d)?$/, '$1') + (id.startsWith('move') ? depth : '');
      if (disabled || depth > 5 || pressed.has(kind)) continue;
      pressed.add(kind);
      for (const { seat } of message.flags & 64 ? [player] : [other, player]) {
        const outcome = await discord.click(seat, message, id, options && [options[0].value]).catch(() => undefined);
        if (outcome && 'message' in outcome && seat === player.seat) await explore(outcome.message, depth + 1);
      }
    }
  }
  for (const [name, options] of RUNS) {
    const message = await player.run(name, options);
    if (name === 'adventure' && !(message.flags & 64)) discord.say(player.seat, '?', { replyTo: message.id });
    await explore(message, 0);
  }

  const said = requests.flatMap(({ body }: any) => {
    const message = body?.data ?? body ?? {};
    const parts = [
      ...componentsOf({ components: message.components?.filter((row) => row.components) }),
      ...(message.components ?? []),
    ];
    const labels = [...parts, ...parts.flatMap(({ options = [] }) => options)].flatMap(
      ({ label, description, placeholder }) => [label, description, placeholder],
    );
    return [
      textOf(message),
      message.title,
      ...labels,
      ...(message.attachments ?? []).map(({ description }) => description),
    ];
  });
  const english = said
    .join('\n')
    // The Manor's own words are English, and its unlocks are among them.
    .replace(/^(?:🔓|The Manor: unlocks).*/gmu, '')
    .replace(
      /`[^`\n]+`|\/[a-z]+(?: story:\S+)?|<[^>]+>|Parlor|Ping|Pong|Discord|@everyone|\b[\da-f]{8}(?:\.\w+)?\b/g,
      '',
    )
    .match(/.*[a-z]{2}.*/gi);
  expect([...new Set(english)].join('\n')).toBe('');
  expect(pressed.size).toBeGreaterThan(25);
  expect(commands.filter(({ data }) => !RUNS.some(([name]) => name.split(' ')[0] === data.name))).toEqual([]);
});
