import { Client, GatewayIntentBits, Options, Partials } from 'discord.js';
import { restOptions, type Application, type Credentials } from './application.js';
import { watchBacklog } from './card/backlog.js';
import { keepRawMessages } from './raw-messages.js';

export interface Shards {
  ids?: number[] | undefined;
  count?: number | undefined;
}

export function createClient(credentials: Credentials, app: Application, { ids, count }: Shards): Client {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === client.user?.id };
  const client: Client = new Client({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      GatewayIntentBits.DirectMessages,
      ...(app.readsContent ? [GatewayIntentBits.MessageContent] : []),
    ],
    // Without it, DMs are dropped silently.
    partials: [Partials.Channel],
    allowedMentions: { parse: [], repliedUser: false },
    // A post that is retried after a 5xx then appears once.
    enforceNonce: true,
    failIfNotExists: false,
    // Parlor's payloads are already in Discord's form, and the default rewrites every key of them.
    jsonTransformer: (payload) => payload,
    ...(count ? { shardCount: count, shards: ids ?? [...Array(count).keys()] } : { shards: 'auto' }),
    rest: restOptions(credentials),
    // Everything needed comes with each event, and by default these grow with every player.
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
  });
  keepRawMessages(client);
  watchBacklog(client);
  return client;
}
