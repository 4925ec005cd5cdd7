import { MessageType, PermissionFlagsBits, type Interaction, type Message } from 'discord.js';
import { sayIn } from '../locales/index.js';
import { mayBeMove } from './adventure/threads.js';
import type { Bot, Command, Press } from './command.js';
import { parseCustomId } from './custom-id.js';
import { track } from './in-flight.js';
import { imposeLanguage, sayTo } from './language.js';
import { botMay, botMayPost, postUnder } from './permissions.js';
import { explainLimit, HEAVY_COST } from './rate-limit.js';
import { refuseButton, replyPrivately } from './respond.js';

export type Handled = 'ok' | 'error' | 'limited' | 'ignored';

/** The one error boundary: a fault costs its user an apology, and nobody else anything. Never rejects. */
export async function routeInteraction(interaction: Interaction, bot: Bot): Promise<Handled> {
  try {
    const { language } = bot.servers.settingsOf(interaction.guildId ?? '');
    if (language) imposeLanguage(interaction, language);
    const route = routeOf(interaction);
    const isHeavy = bot.commands.some(({ heavy }) => heavy?.includes(route));
    // Suggestions are asked for as people type, and cannot carry a note.
    const refusal = !interaction.isAutocomplete() && bot.rateLimit(interaction.user.id, isHeavy ? HEAVY_COST : 1);
    if (refusal) await replyPrivately(interaction as Press, explainLimit(refusal, sayTo(interaction)));
    else await track(interaction.user.id, interaction.id, dispatch(interaction, bot));
    return refusal ? 'limited' : 'ok';
  } catch (err) {
    bot.log.error({ err, interactionId: interaction.id, route: routeOf(interaction) }, 'interaction failed');
    await apologise(interaction).catch((err: unknown) => {
      bot.log.warn({ err, interactionId: interaction.id }, 'could not deliver the apology');
    });
    return 'error';
  }
}

/** Only a person's reply to the bot, or their message in its DM or a game's thread, goes any further. Never rejects. */
export async function routeMessage(message: Message, bot: Bot): Promise<Handled> {
  const isForOthers = (message.mentions.repliedUser ?? message.client.user).id !== message.client.user.id;
  const repliedToId = message.type === MessageType.Reply && !isForOthers && message.reference?.messageId;
  if (message.author.bot || message.system || (!repliedToId && message.inGuild() && !mayBeMove(message)))
    return 'ignored';
  if (bot.servers.isBarred(message.guildId ?? '', message.author.id)) return 'ignored';
  // The next card could be neither posted nor edited, so the move would be played unseen.
  if (!botMay(message.channel, PermissionFlagsBits.EmbedLinks)) return 'ignored';

  try {
    await track(message.author.id, message.id, dispatchMessage(message, repliedToId || undefined, bot));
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

async function dispatchMessage(message: Message, repliedToId: string | undefined, bot: Bot): Promise<void> {
  for (const command of bot.commands) {
    if (repliedToId) await command.onReply?.(message, repliedToId, bot);
    else await command[message.inGuild() ? 'onThreadMessage' : 'onDirectMessage']?.(message, bot);
  }
}

async function dispatch(interaction: Interaction, bot: Bot): Promise<void> {
  const command = commandFor(interaction, bot);
  if (!command?.isForBarred && bot.servers.isBarred(interaction.guildId ?? '', interaction.user.id)) {
    if (interaction.isAutocomplete()) return interaction.respond([]);
    return replyPrivately(interaction as Press, sayTo(interaction)('barred-note'));
  }

  if (isPress(interaction)) {
    const { route, args } = parseCustomId(interaction.customId);
    return command?.presses?.[route]?.(interaction, args, bot) ?? refuseButton(interaction);
  }
  if (interaction.isAutocomplete()) return command?.autocomplete?.(interaction, bot) ?? interaction.respond([]);
  if (interaction.isChatInputCommand() && command) return command.execute(interaction, bot);
  await replyPrivately(interaction as Press, sayTo(interaction)('unknown-command'));
}

function commandFor(interaction: Interaction, { commands }: Bot): Command | undefined {
  const route = routeOf(interaction);
  return isPress(interaction)
    ? commands.find(({ presses }) => presses && Object.hasOwn(presses, route))
    : commands.find(({ data }) => data.name === route);
}

function isPress(interaction: Interaction): interaction is Interaction & Press {
  return interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
}

function routeOf(interaction: Interaction): string {
  return 'customId' in interaction ? parseCustomId(interaction.customId).route : interaction.commandName;
}

async function apologise(interaction: Interaction): Promise<void> {
  const apology = sayTo(interaction)('apology', { id: interaction.id });
  if (!interaction.isAutocomplete()) await replyPrivately(interaction as Press, apology);
  else if (!interaction.responded) await interaction.respond([]);
}
