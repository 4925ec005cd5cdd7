import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { reply, replyPrivately } from '../src/discord/respond.js';
import { countTo } from '../src/pingpong/count.js';
import { explainNumberFault, parseWholeNumber } from '../src/text/whole-number.js';

// The most that fit in one message.
const BOUNDS = { min: 1n, max: 400n };

export const pingpong: Command = {
  data: new SlashCommandBuilder()
    .setName('pingpong')
    .setDescription('Count from 1, with Ping for multiples of 3 and Pong for multiples of 5')
    .addStringOption((option) => option.setName('number').setDescription('Where to stop').setRequired(true)),
  example: '/pingpong 15',

  async execute(interaction) {
    const number = parseWholeNumber(interaction.options.getString('number', true), BOUNDS);
    if (!number.ok) return replyPrivately(interaction, explainNumberFault(number.reason, BOUNDS));
    await reply(interaction, { content: countTo(Number(number.value)) });
  },
};
