import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { reply, replyPrivately } from '../src/discord/respond.js';
import { saveRules } from '../src/features/pingpong/queries.js';
import { drawCount, shortCount } from '../src/features/pingpong/view.js';
import { COUNTABLE, parseRules, PING_PONG } from '../src/pingpong/rules.js';
import { readNumber } from '../src/text/whole-number.js';

export const pingpong: Command = {
  data: described(new SlashCommandBuilder(), 'command-pingpong')
    .setName('pingpong')
    .addStringOption((option) => described(option, 'command-pingpong-number').setName('number').setRequired(true))
    .addStringOption((option) => described(option, 'command-pingpong-rules').setName('rules'))
    .addStringOption((option) => described(option, 'command-pingpong-from').setName('from')),
  example: '/pingpong 15',

  async execute(interaction, bot) {
    const { options } = interaction;
    const say = sayTo(interaction);
    const end = readNumber(options.getString('number', true), COUNTABLE, say);
    if (typeof end === 'string') return replyPrivately(interaction, end);

    const from = readNumber(options.getString('from') ?? '1', { min: 1n, max: end }, say);
    if (typeof from === 'string') return replyPrivately(interaction, say('pingpong-bad-from', { reason: from }));

    const typedRules = options.getString('rules');
    const parsed = typedRules === null ? undefined : parseRules(typedRules, say);
    if (parsed && !parsed.ok) return replyPrivately(interaction, parsed.explanation);
    const rules = parsed?.rules ?? PING_PONG;

    const content = from === 1n && shortCount(end, rules);
    if (content) return reply(interaction, { content });
    const rulesKey = parsed ? await saveRules(bot.db, rules) : '';
    await reply(interaction, drawCount({ end, rules, rulesKey }, from, interaction.user.id, say));
  },
};
