import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { pingPongPresses } from '../src/discord/pingpong/presses.js';
import { drawCount, shortCount } from '../src/discord/pingpong/view.js';
import { reply, replyPrivately } from '../src/discord/respond.js';
import { COUNTABLE, parseRules, PING_PONG } from '../src/pingpong/rules.js';
import { saveRules } from '../src/storage/rule-sets.js';
import { explainNumberFault, parseWholeNumber } from '../src/text/whole-number.js';

export const pingpong: Command = {
  data: new SlashCommandBuilder()
    .setName('pingpong')
    .setDescription('Count from 1, with Ping for multiples of 3 and Pong for multiples of 5')
    .addStringOption((option) =>
      option.setName('number').setDescription('Where to stop, up to 10^30').setRequired(true),
    )
    .addStringOption((option) =>
      option.setName('rules').setDescription('Your own words, such as 3=Fizz, 5=Buzz, 7=Bazz'),
    )
    .addStringOption((option) => option.setName('from').setDescription('The term to open at')),
  example: '/pingpong 15',

  async execute(interaction, bot) {
    const { options } = interaction;
    const end = parseWholeNumber(options.getString('number', true), COUNTABLE);
    if (!end.ok) return replyPrivately(interaction, explainNumberFault(end.reason, COUNTABLE));

    const terms = { min: 1n, max: end.value };
    const from = parseWholeNumber(options.getString('from') ?? '1', terms);
    if (!from.ok) return replyPrivately(interaction, `From: ${explainNumberFault(from.reason, terms)}`);

    const typedRules = options.getString('rules');
    const parsed = typedRules === null ? undefined : parseRules(typedRules);
    if (parsed && !parsed.ok) return replyPrivately(interaction, parsed.explanation);
    const rules = parsed?.rules ?? PING_PONG;

    const content = from.value === 1n && shortCount(end.value, rules);
    if (content) return reply(interaction, { content });
    const rulesKey = parsed ? await saveRules(bot.db, rules) : '';
    await reply(interaction, drawCount({ end: end.value, rules, rulesKey }, from.value, interaction.user.id));
  },

  heavy: ['pp-file'],
  presses: pingPongPresses,
};
