import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { primesPresses, readPosition } from '../src/discord/primes/presses.js';
import { drawNewTable } from '../src/discord/primes/view.js';
import { beforeReply, reply, replyPrivately } from '../src/discord/respond.js';
import { MAX_COUNT, WHOLE_IN_TEXT } from '../src/primes/window.js';
import { explainNumberFault, parseWholeNumber } from '../src/text/whole-number.js';

const BOUNDS = { min: 2n, max: BigInt(MAX_COUNT) };

export const primes: Command = {
  data: new SlashCommandBuilder()
    .setName('primes')
    .setDescription('Show the multiplication table of the first primes')
    .addStringOption((option) =>
      option.setName('count').setDescription('How many primes, up to a billion').setRequired(true),
    )
    .addStringOption((option) => option.setName('row').setDescription('The top row to show, from 1'))
    .addStringOption((option) => option.setName('column').setDescription('The left column to show, from 1')),
  example: '/primes 4',

  async execute(interaction, bot) {
    const { options } = interaction;
    const count = parseWholeNumber(options.getString('count', true), BOUNDS);
    if (!count.ok) {
      const cause = explainNumberFault(count.reason, BOUNDS);
      return replyPrivately(interaction, `The count must be a whole number greater than 1. ${cause}`);
    }
    const position = readPosition(
      Number(count.value),
      options.getString('row') ?? '1',
      options.getString('column') ?? '1',
      count.value <= WHOLE_IN_TEXT,
    );
    if (typeof position === 'string') return replyPrivately(interaction, position);

    const table = await beforeReply(interaction, drawNewTable(interaction, bot, position));
    await (typeof table === 'string' ? replyPrivately(interaction, table) : reply(interaction, table));
  },

  heavy: ['primes', 'pr-goto', 'pr-picture', 'pr-file'],
  presses: primesPresses,
};
