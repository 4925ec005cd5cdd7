import { MessageType, PermissionFlagsBits, type Interaction, type Message } from 'discord.js';
import { sayIn } from '../locales/index.js';
import { track } from '../queue.js';
import { CARD_ROUTES } from './card/presses.js';
import { playDirectMessage, playReply, playThreadMessage } from './card/replies.js';
import { mayBeMove } from './card/threads.js';
import type { Press } from './components.js';
import type { Access, Bot } from './contracts.js';
import { parseCustomId } from './custom-id.js';
import { imposeLanguage, sayTo } from './language.js';
import { botMay, botMayPost, postUnder } from './permissions.js';
import { explainLimit, HEAVY_COST } from './rate-limit.js';
import { refuseButton, replyPrivately } from './respond.js';

export type Handled = 'ok' | 'error' | 'limited' | 'ignored';

// Begins a line that is only chat, for games that would take any other for a command.
const CHAT_MARK = '//';

/** The one error boundary: a fault costs its user an apology, and nobody else anything. Never rejects. */
export async function routeInteraction(interaction: Interaction, bot: Bot): Promise<Handled> {
  try {
    const { language } = bot.servers.settingsOf(interaction.guildId ?? '');
    if (language) imposeLanguage(interaction, language);
    const { isHeavy, isForBarred, run } = handlerFor(interaction, bot);
    const { user, guildId } = interaction;
    // Suggestions are asked for as people type, and cannot carry a note.
    const limited = !interaction.isAutocomplete() && bot.rateLimit(user.id, isHeavy ? HEAVY_COST : 1);
    if (limited) await tell(interaction, explainLimit(limited, sayTo(interaction)));
    else if (!isForBarred && bot.servers.isBarred(guildId ?? '', user.id))
      await tell(interaction, sayTo(interaction)('barred-note'));
    // Tracked by user, so that deleting their data can wait for their earlier requests.
    else await track(`user ${user.id}`, run());
    return limited ? 'limited' : 'ok';
  } catch (err) {
    bot.log.error({ err, interactionId: interaction.id, route: routeOf(interaction) }, 'interaction failed');
    await tell(interaction, sayTo(interaction)('apology', { id: interaction.id })).catch((err: unknown) => {
      bot.log.warn({ err, interactionId: interaction.id }, 'could not deliver the apology');
    });
    return 'error';
  }
}

/** The error boundary for messages. Never rejects. */
export async function routeMessage(message: Message, bot: Bot): Promise<Handled> {
  if (message.author.bot || message.system) return 'ignored';
  const run = messageHandlerFor(message, bot);
  if (!run || message.content.trimStart().startsWith(CHAT_MARK)) return 'ignored';
  if (bot.servers.isBarred(message.guildId ?? '', message.author.id)) return 'ignored';
  // The next card could be neither posted nor edited, so the move would be played unseen.
  if (!botMay(message.channel, PermissionFlagsBits.EmbedLinks)) return 'ignored';

  try {
    await track(`user ${message.author.id}`, run());
    return 'ok';
  } catch (err) {
    bot.log.error({ err, messageId: message.id }, 'reply failed');
    if (!botMayPost(message.channel)) return 'error';
    // A message carries no locale.
    const say = sayIn(bot.servers.settingsOf(message.guildId ?? '').language ?? undefined);
    await postUnder(message, { content: say('apology', { id: message.id }) }).catch((err: unknown) => {
      bot.log.warn({ err, messageId: message.id }, 'could not deliver the apology');
    });
    return 'error';
  }
}

/** For a reply to the bot, a message in its DM or a game's thread, or one that a feature claims. Others cost no query. */
function messageHandlerFor(message: Message, bot: Bot): (() => Promise<void>) | undefined {
  const isForOthers = (message.mentions.repliedUser ?? message.client.user).id !== message.client.user.id;
  const repliedToId = message.type === MessageType.Reply && !isForOthers && message.reference?.messageId;
  if (repliedToId) return () => playReply(message, repliedToId, bot);
  if (!message.inGuild()) return () => playDirectMessage(message, bot);
  if (mayBeMove(message)) return () => playThreadMessage(message, bot);
  return bot.features.map((feature) => feature.claimMessage?.(message, bot)).find(Boolean);
}

function handlerFor(interaction: Interaction, bot: Bot): Access & { run: () => Promise<void> } {
  const name = routeOf(interaction);
  if (isPress(interaction)) {
    const tables = [CARD_ROUTES, ...bot.features.map(({ routes = {} }) => routes)];
    const route = tables.find((routes) => Object.hasOwn(routes, name))?.[name] ?? refuseButton;
    const { handle, ...access } = typeof route === 'function' ? { handle: route } : route;
    return { ...access, run: () => handle(interaction, parseCustomId(interaction.customId).args, bot) };
  }
  const command = bot.commands.find(({ data }) => data.name === name);
  const run = (): Promise<void> => {
    if (interaction.isAutocomplete() && command?.autocomplete) return command.autocomplete(interaction, bot);
    if (interaction.isChatInputCommand() && command) return command.execute(interaction, bot);
    return tell(interaction, sayTo(interaction)('unknown-command'));
  };
  return { ...command, run };
}

function isPress(interaction: Interaction): interaction is Interaction & Press {
  return interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
}

function routeOf(interaction: Interaction): string {
  return 'customId' in interaction ? parseCustomId(interaction.customId).route : interaction.commandName;
}

/** Autocomplete cannot show a note, so it gets no suggestions instead. */
async function tell(interaction: Interaction, note: string): Promise<void> {
  if (!interaction.isAutocomplete()) await replyPrivately(interaction as Press, note);
  else if (!interaction.responded) await interaction.respond([]);
}
