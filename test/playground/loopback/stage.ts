import { once } from 'node:events';
import { Client, GatewayIntentBits, Partials } from 'discord.js';
import { onTestFinished } from 'vitest';
import { type LoopbackOptions, startLoopback } from '../../../src/playground/loopback/index.js';

export const INTENTS = GatewayIntentBits.Guilds | GatewayIntentBits.GuildMessages | GatewayIntentBits.DirectMessages;

export const x = (length) => 'x'.repeat(length);
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));
export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const menu = (size) => ({
  type: 3,
  custom_id: 'menu',
  options: times(size, (n) => ({ label: `${n}`, value: `${n}` })),
});
export const field = (custom_id, more = {}) => ({
  type: 18,
  label: 'Name',
  component: { type: 4, style: 1, custom_id, ...more },
});
export const modal = (more = {}) => ({ custom_id: 'ask', title: 'Ask', components: [field('name')], ...more });
export const file = (name, size = 1) => ({ name, attachment: Buffer.alloc(size, 'a') });

/** Discord's error code for a request, or 'ok'. */
export const verdict = (request) =>
  request.then(
    () => 'ok',
    (error) => error.code ?? error,
  );

/** A loopback with one server, one channel and one user, and a client that has not logged in. */
export async function emptyStage(options: LoopbackOptions = {}, clientOptions = {}) {
  const discord = await startLoopback(options);
  const guild = discord.addGuild('Hill Valley');
  const seat = { user: discord.addUser('Ada'), channel: discord.addChannel(guild, 'general') };
  const client = new Client({
    intents: INTENTS,
    partials: [Partials.Channel],
    rest: { api: discord.apiUrl, globalRequestsPerSecond: 1000 },
    ...clientOptions,
  });
  onTestFinished(async () => {
    await client.destroy();
    await discord.close();
  });
  const next = async (event) => (await once(client, event))[0];
  const login = () => Promise.all([next('clientReady'), client.login(discord.token)]);
  return { discord, guild, seat, client, next, login };
}

/** The same, logged in, with `/go` registered. */
export async function stage(options: LoopbackOptions = {}, clientOptions = {}) {
  const empty = await emptyStage(options, clientOptions);
  const { discord, client, seat, next } = empty;
  await empty.login();
  const register = (body, scope = '') => client.rest.put(`/applications/${discord.bot.id}${scope}/commands`, { body });
  await register([{ name: 'go', description: 'Go' }]);

  /** The bot's side of what a user just did, and the outcome that the user waits for. */
  const receive = async (outcome) => ({ outcome, interaction: await next('interactionCreate') });
  return {
    ...empty,
    register,
    receive,
    go: (where = seat) => receive(discord.command(where, 'go')),
    post: (body, channel = seat.channel, files?) =>
      client.rest.post(`/channels/${channel.id}/messages`, { body, files }),
  };
}
