import { daily } from '../../src/features/daily/index.js';
import { watchDailyPosts } from '../../src/features/daily/schedule.js';
import { features } from '../../src/features/index.js';
import { DAY_MS } from '../../src/features/calendar/index.js';
import { startManaged } from './managed.js';
import { eventually } from './player.js';
import { replaceManor } from './stand-in.js';

const RUNS = {
  Win: { outcome: 'win', score: 1200, room: 'Study' },
  Leave: { outcome: 'neither', score: 300, room: 'Study' },
  Fall: { outcome: 'death', score: 200, room: 'Attic' },
  Drown: { outcome: 'death', score: 100, room: 'Well' },
} as const;

/** A Manor of one move, which picks how it ends. */
export function shortenManor() {
  replaceManor<string>(() => ({
    start: () => '',
    step: (_, input) => (input.kind === 'move' ? input.id : ''),
    view(id) {
      if (!id) return { text: 'Well?', moves: Object.keys(RUNS).map((label) => ({ id: label, label })) };
      const { outcome, score, room } = RUNS[id];
      const rooms = ['Hall', room].map((name, x) => ({ x, y: 0, name }));
      const chart = { title: 'House', rooms, doors: [], route: [0, 1] };
      return { text: 'Over.', moves: [], score, record: { chart }, ending: { id: 'death', name: id, outcome } };
    },
  }));
}

export async function play(player, run: keyof typeof RUNS) {
  await player.run('daily');
  await player.press(run);
}

/** A server that opted in to a post in #news, at noon on 2027-03-01. */
export async function startPosting() {
  const time = { now: Date.parse('2027-03-01T12:00:00Z') };
  let checks = 0;
  // Each check lists the servers once.
  const counting = (client): any => ({
    get guilds() {
      checks++;
      return client.guilds;
    },
  });
  const quick = { ...daily, startTimers: (client, bot) => watchDailyPosts(counting(client), bot, 5) };
  const parlor = await startManaged({
    features: features.map((each) => (each === daily ? quick : each)),
    now: () => time.now,
  });
  const news = parlor.discord.addChannel(parlor.guild, 'news');
  await parlor.mo.run('settings daily', { channel: '#news' });
  const reader = parlor.move(parlor.bob, news);
  const posts = () => reader.visible().filter(({ interaction_metadata }) => !interaction_metadata);
  /** Waits through several checks: each begins when the last is over. */
  async function checked() {
    const enough = checks + 3;
    await eventually(() => checks >= enough || Promise.reject(new Error('Not checked yet')));
  }
  return {
    ...parlor,
    time,
    news,
    reader,
    posts,
    checked,
    sends: () =>
      parlor.requests.filter(({ method, path }) => method === 'POST' && path === `/channels/${news.id}/messages`),
    nextDay: async () => {
      time.now += DAY_MS;
      await checked();
    },
  };
}
