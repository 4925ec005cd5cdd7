import { MessageType, type Interaction, type Locale, type Message } from 'discord.js';
import type { Bot, Press } from './command.js';
import { parseCustomId } from './custom-id.js';
import { HEAVY_COST } from './rate-limit.js';
import { replyPrivately, UNKNOWN_BUTTON } from './respond.js';

export type Handled = 'ok' | 'error' | 'limited' | 'ignored';

/** The one error boundary: a fault costs its user an apology, and nobody else anything. Never rejects. */
export async function routeInteraction(interaction: Interaction, bot: Bot): Promise<Handled> {
  try {
    const { language } = bot.servers.settingsOf(interaction.guildId ?? '');
    if (language) interaction.locale = language as Locale;
    const route = routeOf(interaction);
    const isHeavy = bot.commands.some(({ heavy }) => heavy?.includes(route));
    // Suggestions are asked for as people type, and cannot carry a note.
    const refusal = !interaction.isAutocomplete() && bot.rateLimit(interaction.user.id, isHeavy ? HEAVY_COST : 1);
    await (refusal ? replyPrivately(interaction as Press, refusal.note) : dispatch(interaction, bot));
    return refusal ? 'limited' : 'ok';
  } catch (err) {
    bot.log.error({ err, interactionId: interaction.id, route: routeOf(interaction) }, 'interaction failed');
    await apologise(interaction).catch((err: unknown) => {
      bot.log.warn({ err, interactionId: interaction.id }, 'could not deliver the apology');
    });
    return 'error';
  }
}

/** Only a person's reply to the bot, or their message in its DM, goes any further. Never rejects. */
export async function routeMessage(message: Message, bot: Bot): Promise<Handled> {
  const isForOthers = (message.mentions.repliedUser ?? message.client.user).id !== message.client.user.id;
  const repliedToId = message.type === MessageType.Reply && !isForOthers && message.reference?.messageId;
  if (message.author.bot || message.system || (!repliedToId && message.inGuild())) return 'ignored';

  try {
    for (const command of bot.commands) {
      await (repliedToId ? command.onReply?.(message, repliedToId, bot) : command.onDirectMessage?.(message, bot));
    }
    return 'ok';
  } catch (err) {
    bot.log.error({ err, messageId: message.id }, 'reply failed');
    await message.reply(apology(message.id)).catch((err: unknown) => {
      bot.log.warn({ err, messageId: message.id }, 'could not deliver the apology');
    });
    return 'error';
  }
}

async function dispatch(interaction: Interaction, bot: Bot): Promise<void> {
  if (isPress(interaction)) {
    const { route, args } = parseCustomId(interaction.customId);
    const owner = bot.commands.find(({ presses }) => presses && Object.hasOwn(presses, route));
    return owner?.presses?.[route]?.(interaction, args, bot) ?? replyPrivately(interaction, UNKNOWN_BUTTON);
  }

  const command = bot.commands.find(({ data }) => data.name === routeOf(interaction));
  if (interaction.isAutocomplete()) return command?.autocomplete?.(interaction, bot) ?? interaction.respond([]);
  if (interaction.isChatInputCommand() && command) return command.execute(interaction, bot);
  await replyPrivately(interaction as Press, 'I do not know that command. Try `/help` to see what I can do.');
}

function isPress(interaction: Interaction): interaction is Interaction & Press {
  return interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
}

function routeOf(interaction: Interaction): string {
  return 'customId' in interaction ? parseCustomId(interaction.customId).route : interaction.commandName;
}

async function apologise(interaction: Interaction): Promise<void> {
  if (!interaction.isAutocomplete()) await replyPrivately(interaction as Press, apology(interaction.id));
  else if (!interaction.responded) await interaction.respond([]);
}

function apology(id: string): string {
  return `Sorry, something broke on my side. Please try again; if it keeps happening, quote \`${id}\` to whoever runs this bot.`;
}
