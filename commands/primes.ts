import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { beforeReply, reply, replyPrivately } from '../src/discord/respond.js';
import { readPosition } from '../src/features/primes/index.js';
import { drawNewTable } from '../src/features/primes/view.js';
import type { Say } from '../src/locales/index.js';
import { MAX_COUNT, WHOLE_IN_TEXT } from '../src/primes/window.js';
import { explainNumberFault, parseWholeNumber, type NumberFault } from '../src/text/whole-number.js';

const BOUNDS = { min: 2n, max: BigInt(MAX_COUNT) };

export const primes: Command = {
  data: described(new SlashCommandBuilder(), 'command-primes')
    .setName('primes')
    .addStringOption((option) => described(option, 'command-primes-count').setName('count').setRequired(true))
    .addStringOption((option) => described(option, 'command-primes-row').setName('row'))
    .addStringOption((option) => described(option, 'command-primes-column').setName('column')),
  example: '/primes 4',
  isHeavy: true,

  async execute(interaction, bot) {
    const { options } = interaction;
    const say = sayTo(interaction);
    const parsed = parseWholeNumber(options.getString('count', true), BOUNDS, say);
    if (!parsed.ok) return replyPrivately(interaction, explainCount(parsed.reason, say));
    const count = parsed.value;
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
};

/** "Greater than 1" is all there is to say of a count that is too small, and no help with one that is too large. */
function explainCount(fault: NumberFault, say: Say): string {
  const reason = explainNumberFault(fault, BOUNDS, say);
  return fault === 'too-large'
    ? reason
    : say('primes-bad-count', { reason: fault === 'too-small' ? '' : reason }).trim();
}
