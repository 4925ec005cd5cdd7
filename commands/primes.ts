import { codeBlock, SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { reply, replyPrivately } from '../src/discord/respond.js';
import { firstPrimes } from '../src/primes/small.js';
import { formatTable } from '../src/primes/table.js';
import { explainNumberFault, parseWholeNumber } from '../src/text/whole-number.js';

// The most that fit in one message.
const BOUNDS = { min: 2n, max: 15n };

export const primes: Command = {
  data: new SlashCommandBuilder()
    .setName('primes')
    .setDescription('Show the multiplication table of the first primes')
    .addStringOption((option) => option.setName('count').setDescription('How many primes').setRequired(true)),
  example: '/primes 4',

  async execute(interaction) {
    const count = parseWholeNumber(interaction.options.getString('count', true), BOUNDS);
    if (!count.ok) {
      const cause = explainNumberFault(count.reason, BOUNDS);
      return replyPrivately(interaction, `The count must be a whole number greater than 1. ${cause}`);
    }
    await reply(interaction, { content: codeBlock(formatTable(firstPrimes(Number(count.value)))) });
  },
};
