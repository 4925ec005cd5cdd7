import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { described, sayTo } from '../src/discord/language.js';
import { primesPresses, readPosition } from '../src/discord/primes/presses.js';
import { drawNewTable } from '../src/discord/primes/view.js';
import { beforeReply, reply, replyPrivately } from '../src/discord/respond.js';
import { MAX_COUNT, WHOLE_IN_TEXT } from '../src/primes/window.js';
import { readNumber } from '../src/text/whole-number.js';

const BOUNDS = { min: 2n, max: BigInt(MAX_COUNT) };

export const primes: Command = {
  data: described(new SlashCommandBuilder(), 'command-primes')
    .setName('primes')
    .addStringOption((option) => described(option, 'command-primes-count').setName('count').setRequired(true))
    .addStringOption((option) => described(option, 'command-primes-row').setName('row'))
    .addStringOption((option) => described(option, 'command-primes-column').setName('column')),
  example: '/primes 4',

  async execute(interaction, bot) {
    const { options } = interaction;
    const say = sayTo(interaction);
    const count = readNumber(options.getString('count', true), BOUNDS, say);
    if (typeof count === 'string') return replyPrivately(interaction, say('primes-bad-count', { reason: count }));
    const position = readPosition(
      Number(count),
      options.getString('row') ?? '1',
      options.getString('column') ?? '1',
      count <= WHOLE_IN_TEXT,
      say,
    );
    if (typeof position === 'string') return replyPrivately(interaction, position);

    const table = await beforeReply(interaction, drawNewTable(interaction, bot, position));
    await (typeof table === 'string' ? replyPrivately(interaction, table) : reply(interaction, table));
  },

  heavy: ['primes', 'pr-goto', 'pr-picture', 'pr-file'],
  presses: primesPresses,
};
