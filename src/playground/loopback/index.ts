import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { broadcast, type Session } from './gateway-session.js';
import { startGateway } from './gateway.js';
import { createInteractions } from './interactions.js';
import { commandsIn, runCommand } from './people/commands.js';
import { click, submit } from './people/components.js';
import {
  addChannel,
  addGuild,
  addRole,
  addUser,
  deleteChannel,
  deleteRole,
  dmWith,
  setBotPermissions,
  setMembership,
  setUnavailable,
} from './people/places.js';
import { say } from './people/say.js';
import { deletePost, isVisibleTo, restorePost } from './posts.js';
import { createRest } from './rest/server.js';
import { changeThread, deleteThread, threadsOf } from './threads.js';
import type { Loopback, LoopbackOptions } from './types.js';
import { createWorld, getOrThrow, type World } from './world.js';

export type * from './types.js';

/** Starts a Discord on a free port of 127.0.0.1: a gateway, a REST API, and people to use them. */
export async function startLoopback(options: LoopbackOptions = {}): Promise<Loopback> {
  // The server never closes an idle connection, because a new request could race with that timeout.
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const sessions = new Map<string, Session>();
  const world: World = createWorld(options, origin, (event) => {
    if (world.latencyMs > 0) setTimeout(broadcast, world.latencyMs / 2, sessions, event);
    else broadcast(sessions, event);
  });
  const interactions = createInteractions(world);
  const gateway = startGateway(world, server, sessions);
  const rest = createRest(world, interactions, options.onRequest);
  server.on('request', rest.serve);

  return {
    apiUrl: `${origin}/api`,
    token: world.token,
    bot: { id: world.bot.id, name: world.bot.username },

    addUser: (name) => addUser(world, name),
    setLocale(user, locale) {
      world.locales.set(getOrThrow(world.users, user).id, locale);
    },
    addGuild: (...args) => addGuild(world, ...args),
    addChannel: (...args) => addChannel(world, ...args),
    setBotPermissions: (channel, permissions) =>
      setBotPermissions(world, getOrThrow(world.rooms, channel), permissions),
    deleteChannel: (channel) => deleteChannel(world, getOrThrow(world.rooms, channel)),
    threads: (parent) => threadsOf(getOrThrow(world.rooms, parent)),
    changeThread: (thread, change) => changeThread(world, getOrThrow(world.rooms, thread), change),
    deleteThread: (thread) => deleteThread(world, getOrThrow(world.rooms, thread)),
    dmWith: (user) => dmWith(world, user),
    setPermissions(guild, user, permissions) {
      getOrThrow(world.servers, guild).permissions.set(user.id, permissions);
    },
    addRole: (...args) => addRole(world, ...args),
    deleteRole: (guild, role) => deleteRole(world, getOrThrow(world.servers, guild), role.id),
    leave: (guild, user) => void getOrThrow(world.servers, guild).departed.add(user.id),
    rejoin: (guild, user) => void getOrThrow(world.servers, guild).departed.delete(user.id),
    grantCommand(guild, name, to) {
      getOrThrow(world.servers, guild).grants.set(
        name,
        to.map(({ id }) => id),
      );
    },
    setNickname(guild, user, nickname) {
      getOrThrow(world.servers, guild).nicknames.set(user.id, nickname);
    },
    removeBot: (guild) => setMembership(world, getOrThrow(world.servers, guild), false),
    addBot: (guild) => setMembership(world, getOrThrow(world.servers, guild), true),
    setUnavailable: (guild, unavailable) => setUnavailable(world, getOrThrow(world.servers, guild), unavailable),

    commands: (channel, user) => commandsIn(world, getOrThrow(world.rooms, channel), user?.id),
    command: async (seat, name, values = {}) => interactions.open(...runCommand(world, seat, name, values)),
    autocomplete: async (seat, name, focused, values) =>
      interactions.open(...runCommand(world, seat, name, values, focused)),
    click: async (...args) => interactions.open(...click(world, ...args)),
    submit: async (...args) => interactions.open(...submit(world, ...args)),
    say: (...args) => say(world, ...args),
    deleteMessage(id) {
      deletePost(world, getOrThrow(world.posts, { id, name: 'That message' }));
    },
    restore: (...args) => restorePost(world, ...args),

    messages: ({ user, channel }) =>
      [...getOrThrow(world.rooms, channel).posts]
        .filter((post) => isVisibleTo(post, user.id))
        .map((post) => post.message),
    file: (attachmentId) => world.files.get(attachmentId),
    onChange(listener) {
      world.listeners.add(listener);
      return () => world.listeners.delete(listener);
    },

    fail: rest.fail,
    hold: rest.hold,
    setLatency(ms) {
      world.latencyMs = ms;
    },
    limitChannels(limit) {
      world.channelLimit = { requests: 5, windowMs: 5000, ...limit };
    },
    redeliver() {
      if (!world.lastUserEvent) throw new Error('Nothing has been sent to the bot yet.');
      world.dispatch(world.lastUserEvent);
    },
    dropGateway: gateway.drop,
    connected: gateway.connected,
    async close() {
      interactions.close();
      gateway.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
