import { textField, typedIn, type Press } from '../../discord/components.js';
import type { Bot, Feature, PressHandler } from '../../discord/contracts.js';
import { describeSize, sendFile, uploadLimit } from '../../discord/files.js';
import { sayTo } from '../../discord/language.js';
import { turnPage } from '../../discord/paging.js';
import { refuseButton, replyPrivately, showModal } from '../../discord/respond.js';
import { COUNTABLE, PING_PONG } from '../../pingpong/rules.js';
import { fileSize, furthestWithin } from '../../pingpong/totals.js';
import { formatNumber, readNumber } from '../../text/whole-number.js';
import { findRules } from './queries.js';
import { countId, drawCount, pageOf, type Count } from './view.js';

interface Pressed {
  shown: Count;
  from: bigint;
  ownerId: string;
}

// First, Previous and Next each carry the term to go to, and differ only so that their ids do.
export const pingpong: Feature = {
  routes: {
    'pp-first': onCount(showPage),
    'pp-prev': onCount(showPage),
    'pp-next': onCount(showPage),
    // Worked out afresh: a button may have been posted when pages were longer.
    'pp-last': onCount((press, pressed) => showPage(press, { ...pressed, from: pageOf(pressed.shown, 1n).final })),
    'pp-ask': onCount(askForTerm),
    'pp-goto': onCount(goToTerm),
    'pp-file': { isHeavy: true, handle: onCount(download) },
  },
};

function onCount(handler: (interaction: Press, pressed: Pressed, bot: Bot) => Promise<void>): PressHandler {
  return async (interaction, [ownerId = '', endHex, fromHex, rulesKey = ''], bot) => {
    const [end, from] = [endHex, fromHex].map((hex = '') => (/^[\da-f]+$/.test(hex) ? BigInt(`0x${hex}`) : 0n));
    const rules = rulesKey ? await findRules(bot.db, rulesKey) : PING_PONG;
    if (!rules || !end || !from || from > end || end > COUNTABLE.max) return refuseButton(interaction);
    await handler(interaction, { shown: { end, rules, rulesKey }, from, ownerId }, bot);
  };
}

function showPage(interaction: Press, { shown, from, ownerId }: Pressed): Promise<void> {
  return turnPage(interaction, ownerId, async () => drawCount(shown, from, interaction.user.id, sayTo(interaction)));
}

function askForTerm(interaction: Press, { shown, ownerId }: Pressed): Promise<void> {
  const say = sayTo(interaction);
  const range = say('pingpong-term-range', { end: formatNumber(shown.end, say.language) });
  return showModal(interaction, {
    custom_id: countId('pp-goto', ownerId, shown),
    title: say('page-go-to'),
    components: [textField('term', say('pingpong-term'), range)],
  });
}

function goToTerm(interaction: Press, { shown, ownerId }: Pressed): Promise<void> {
  const say = sayTo(interaction);
  const from = readNumber(typedIn(interaction, 'term'), { min: 1n, max: shown.end }, say);
  return turnPage(interaction, ownerId, async () =>
    typeof from === 'string' ? from : drawCount(shown, from, interaction.user.id, say),
  );
}

function download(interaction: Press, { shown: { end, rules } }: Pressed, bot: Bot): Promise<void> {
  const limit = uploadLimit(interaction);
  if (fileSize(end, rules) <= limit) {
    return sendFile(interaction, `pingpong-${end}.txt`, () =>
      bot.workers.run('countText', { end, rules }, interaction.user.id),
    );
  }
  const say = sayTo(interaction);
  const furthest = formatNumber(furthestWithin(limit, rules), say.language);
  return replyPrivately(interaction, say('pingpong-file-too-large', { size: describeSize(limit, say), furthest }));
}
