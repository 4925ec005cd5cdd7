// An accusation is put together in a private message, whose custom ids carry what has been chosen so far.
import { ButtonStyle } from 'discord.js';
import { button, buttonRows, menuRow, selected, type Content, type Press } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot } from '../../discord/contracts.js';
import { customId } from '../../discord/custom-id.js';
import { sayTo } from '../../discord/language.js';
import { refuseButton, replyPrivately, update } from '../../discord/respond.js';
import type { Say } from '../../locales/index.js';
import { findRow, insertIfNew } from '../../storage/rows.js';
import { endOf, pointsFor } from './card.js';
import { groupOf, PARTS, type Person } from './mystery/cast.js';
import type { Mystery } from './mystery/generate.js';
import { keyOf } from './mystery/solve.js';
import { nameOf, tellAnswer } from './mystery/words.js';
import { listFinds, markerFor, mysteryOf, thisWeek, type Week } from './queries.js';

export async function beginAccusing(interaction: Press, [week = '']: string[], bot: Bot): Promise<void> {
  const key = { place: contextOf(interaction).place, week };
  await replyPrivately(
    interaction,
    (await whyNot(interaction, bot, key)) ?? (await drawForm(bot, key, [], sayTo(interaction))),
  );
}

export async function choose(interaction: Press, [week = '', at, ...picks]: string[], bot: Bot): Promise<void> {
  const key = { place: contextOf(interaction).place, week };
  const refusal = await whyNot(interaction, bot, key);
  const chosen = PARTS.map((_, part) => (part === Number(at) ? selected(interaction) : picks[part]) ?? '');
  await update(interaction, refusal ? { content: refusal } : await drawForm(bot, key, chosen, sayTo(interaction)));
}

export async function accuse(interaction: Press, [week = '', ...picks]: string[], bot: Bot): Promise<void> {
  const { place, member } = contextOf(interaction);
  const key = { place, week };
  if (!(await whyNot(interaction, bot, key))) {
    const person = personOf(await mysteryOf(bot.db, key), picks);
    if (!person) return refuseButton(interaction);
    const clues = (await listFinds(bot.db, key)).length;
    await insertIfNew(bot.db, 'accusations', {
      ...key,
      user_id: member.id,
      name: member.name,
      guess: keyOf(person),
      clues,
      accused_at: bot.now(),
    });
  }
  // What is on record, so that a second click shows the same as the first.
  await update(interaction, { content: await whyNot(interaction, bot, key) });
}

async function whyNot(interaction: Press, bot: Bot, key: Week): Promise<string | undefined> {
  const [say, { db }, userId] = [sayTo(interaction), bot, interaction.user.id];
  if (key.week !== thisWeek(bot, key.place).week || (await findRow(db, 'cases', key))?.is_told)
    return say('case-closed');
  const made = await findRow(db, 'accusations', { ...key, user_id: userId });
  const person = made && personOf(await mysteryOf(db, key), made.guess.split(' '));
  if (person)
    return say('case-accused', {
      answer: tellAnswer(person, say),
      points: pointsFor(made.clues),
      when: endOf(bot, key),
    });
  const isSpent = made ?? (await findRow(db, 'spent_attempts', { marker: await markerFor(db, key, userId) }));
  return isSpent && say('case-spent');
}

async function drawForm({ db }: Bot, key: Week, picks: string[], say: Say): Promise<Content> {
  const mystery = await mysteryOf(db, key);
  const menus = PARTS.map((part, at) =>
    menuRow(
      customId('accuse-part', key.week, at, ...picks),
      say(`case-which-${part}`),
      mystery.cast[part].map((id) => ({
        label: nameOf(id, say),
        description: say(`case-${groupOf(id)}`),
        value: id,
        default: id === picks[at],
      })),
    ),
  );
  const points = pointsFor((await listFinds(db, key)).length);
  const person = personOf(mystery, picks);
  if (!person) return { content: say('case-choose', { points }), components: menus };
  return {
    content: say('case-confirm', { answer: tellAnswer(person, say), points }),
    components: [
      ...menus,
      ...buttonRows([
        button(customId('accuse-now', key.week, ...picks), say('case-confirm-button'), ButtonStyle.Danger),
      ]),
    ],
  };
}

function personOf({ cast }: Mystery, picks: string[]): Person | undefined {
  const [suspect, room, object] = PARTS.map((part, at) => cast[part].find((id) => id === picks[at]));
  return suspect && room && object && { suspect, room, object };
}
