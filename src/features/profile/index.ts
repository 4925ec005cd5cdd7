import { ACCENT, buttonRows, label, type Answerable, type Content, type Press } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { pageButton, turnPage } from '../../discord/paging.js';
import { refuseButton } from '../../discord/respond.js';
import { noSuchStory, pickByPart } from '../../discord/story-option.js';
import { listFindings } from '../../storage/results.js';
import { todayIn } from '../calendar/index.js';
import { countSolved } from '../case/index.js';
import { listFinishedDays, streakOn } from '../daily/index.js';
import { readPage } from '../scores/index.js';
import { fieldsOf, gamesIn, listGalleries } from './galleries.js';
import { pagesOf } from './pages.js';

export const profile: Feature = { routes: { profile: turnTo } };

/** A page of the asker's own profile, for one story if `typed` names it. A string refuses. */
export async function drawProfile(
  interaction: Answerable,
  bot: Bot,
  typed: string,
  wanted = 0,
): Promise<Content | string> {
  const say = sayTo(interaction);
  const context = contextOf(interaction);
  const { member } = context;
  const findings = await listFindings(bot.db, member.id);
  const galleries = await listGalleries(bot, context, findings, say);
  const chosen = typed ? pickByPart(galleries, typed) : undefined;
  if (typed && !chosen) return noSuchStory(say, typed);

  const streak = streakOn(todayIn(bot, context.place), await listFinishedDays(bot.db, member.id));
  const solved = await countSolved(bot, member.id);
  const tally = [
    `🎲 ${say('profile-played', { count: gamesIn(findings) })}`,
    ...(streak > 0 ? [`🔥 ${say('profile-streak', { days: streak })}`] : []),
    ...(solved > 0 ? [`🔎 ${say('profile-cases', { count: solved })}`] : []),
  ];
  const pages = pagesOf(fieldsOf(chosen ? [chosen] : galleries, say));
  const page = Math.min(wanted, pages.length - 1);
  const embed = {
    color: ACCENT,
    author: { name: label(member.name, 100) },
    description: tally.join(' · '),
    fields: pages[page] ?? [],
  };
  if (pages.length < 2) return { embeds: [embed] };
  const idOf = (to: number): string => `profile:${to}:${chosen?.id ?? ''}`;
  return {
    embeds: [{ ...embed, footer: { text: say('card-page', { page: page + 1, pages: pages.length }) } }],
    components: buttonRows([
      pageButton(idOf(Math.max(0, page - 1)), say('card-previous-page'), page > 0),
      pageButton(idOf(page + 1), say('card-next-page'), page < pages.length - 1),
    ]),
  };
}

/** A profile is private, so whoever presses its button is its owner. */
async function turnTo(interaction: Press, [at, ...storyId]: string[], bot: Bot): Promise<void> {
  const page = readPage(at);
  if (page === undefined) return refuseButton(interaction);
  await turnPage(interaction, interaction.user.id, () => drawProfile(interaction, bot, storyId.join(':'), page));
}
