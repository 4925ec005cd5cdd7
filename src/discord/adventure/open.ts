import { sayIn, type Say } from '../../locales/index.js';
import { modeOf } from '../../sessions/modes/index.js';
import type { Wishes } from '../../sessions/new-session.js';
import { findRunning, openGame, openSequel, type Opened } from '../../sessions/start.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Bot, Press } from '../command.js';
import { button, buttonRows } from '../components.js';
import { contextOf } from '../context.js';
import { isForcedPrivate, refuseUnseen } from '../install.js';
import { sayTo } from '../language.js';
import { beforeReply, replyPrivately, type Content } from '../respond.js';
import { controlId } from './ids.js';
import { allRecorded, editLive } from './live-card.js';
import { composeCard, placeCard, redrawCard } from './show.js';
import { isOnPrivateMessage, surfaceForNewCard } from './surface.js';

/** Starts or resumes a story for whoever asked, and places its card. */
export async function openAndPlace(interaction: Answerable, bot: Bot, wishes: Wishes): Promise<void> {
  const isParty = Boolean(modeOf(wishes).hasMembers);
  if (isParty && isForcedPrivate(interaction)) return refuseUnseen(interaction);
  const context = contextOf(interaction);
  // A defer fixes who sees the answer, so that has to be known first.
  const isPrivate =
    mustBePrivate(interaction, bot, isParty) ||
    (wishes.isPrivate ?? (await findRunning(bot, context, wishes))?.isPrivate);
  const opened = await beforeReply(interaction, openGame(bot, context, { ...wishes, isPrivate }), { isPrivate });
  await showOpened(interaction, bot, opened);

  const { seed } = wishes;
  if (opened.is !== 'resumed' || seed === undefined || seed === opened.session.seed) return;
  const say = sayTo(interaction);
  await replyPrivately(interaction, {
    content: say('open-seed-unused', { seed: literal(seed) }),
    components: buttonRows([button(controlId('restart', opened.session, seed), say('open-restart-with-seed'))]),
  });
}

export async function playAgain(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  // A level belongs to the mode that it was played in.
  await openAfter(interaction, bot, finished, modeOf(finished).sequel ? undefined : finished.scene.level);
}

export async function playNext(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  const { next } = finished.scene;
  if (!next) return redrawCard(interaction, bot, finished);
  const opened = await openAfter(interaction, bot, finished, next.level);
  if (!opened || opened.is !== 'resumed' || opened.session.scene.level === next.level) return;
  await replyPrivately(interaction, sayTo(interaction)('open-finish-first', { button: literal(next.label) }));
}

async function openAfter(interaction: Press, bot: Bot, finished: Session, level?: number): Promise<Opened | void> {
  if (finished.party && isForcedPrivate(interaction)) return refuseUnseen(interaction);
  const isAlwaysPrivate = mustBePrivate(interaction, bot, finished.party !== undefined);
  const isPrivate = isAlwaysPrivate || (!finished.party && isOnPrivateMessage(interaction));
  const opening = openSequel(bot, contextOf(interaction), finished, { isPrivate, isAlwaysPrivate, level });
  const opened = await beforeReply(interaction, opening, { isPrivate });
  if (opened.is === 'joined') await showJoined(interaction, bot, opened.session);
  else await showOpened(interaction, bot, opened);
  return opened;
}

function mustBePrivate({ guildId }: Answerable, bot: Bot, isParty: boolean): boolean {
  return !isParty && bot.servers.settingsOf(guildId ?? '').cards === 'private';
}

async function showJoined(interaction: Press, bot: Bot, session: Session): Promise<void> {
  await replyPrivately(interaction, sayTo(interaction)('open-joined'));
  await allRecorded(interaction);
  const draw = (): Promise<Content> => composeCard(bot, session, surfaceForNewCard(interaction, bot, false));
  if (!(await editLive(interaction, bot, session, draw)))
    await placeCard(interaction, bot, session, { isResumed: true });
}

export function noSuchStory(say: Say, storyId: string, listedBy = '/adventure'): string {
  return say('open-no-such-story', { story: literal(shorten(storyId, 60)), command: listedBy });
}

export function showOpened(interaction: Answerable, bot: Bot, opened: Opened): Promise<void> {
  const say = sayTo(interaction);
  if (opened.is === 'unknown-story') return replyPrivately(interaction, say('open-gone'));
  if (opened.is === 'hidden') return replyPrivately(interaction, say('refusal-hidden'));
  if (opened.is === 'fault') {
    return replyPrivately(interaction, say('open-fault', { explanation: literal(shorten(opened.explanation, 500)) }));
  }
  const isResumed = opened.is !== 'started';
  const notice =
    isResumed && opened.session.turn > 0 ? `-# ${sayIn(opened.session.language)('open-resumed')}` : undefined;
  return placeCard(interaction, bot, opened.session, { notice, isResumed });
}
