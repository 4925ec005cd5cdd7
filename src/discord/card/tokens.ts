// An interaction's token can post and edit outside its channel's rate limit. Tokens are secrets, and are never saved.
import { Routes, type APIMessage, type RequestData } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Answerable, Content } from '../components.js';
import { rawBody } from '../respond.js';
import type { InChannel } from './backlog.js';

interface Token {
  /** The route of its follow-ups. */
  webhook: `/${string}`;
  channelId: string | null;
  expiresAt: number;
}

// Discord allows fifteen.
const LIFE_MS = 14 * 60_000;

const bySession = new LRUCache<string, Token>({ max: 10_000 });
/** A token edits only its own messages. `target` is its name for this one. */
const byCard = new LRUCache<string, { token: Token; target: string }>({ max: 10_000 });

/** Keeps the token of an interaction that was answered with a public card, or by redrawing one. */
export function keepToken(interaction: Answerable, sessionId: string, cardId: string, target: string = cardId): void {
  const token = {
    webhook: Routes.webhook(interaction.applicationId, interaction.token),
    channelId: interaction.channelId,
    expiresAt: interaction.createdTimestamp + LIFE_MS,
  };
  bySession.set(sessionId, token);
  byCard.set(cardId, { token, target });
}

export function canFollowUp({ channelId }: InChannel, sessionId: string): boolean {
  const token = bySession.get(sessionId);
  return isUsable(token) && token.channelId === channelId;
}

export function canEditByToken(cardId: string): boolean {
  return isUsable(byCard.get(cardId)?.token);
}

/** Posts a card with its game's latest token, and gives its id. */
export async function followUp({ client }: InChannel, sessionId: string, card: Content): Promise<string> {
  const token = bySession.get(sessionId);
  if (!token) throw new Error('That game has no token.');
  const posting = client.rest.post(token.webhook, { ...rawRequest(card), auth: false });
  const { id } = (await givingUpOn(token, posting)) as APIMessage;
  byCard.set(id, { token, target: id });
  return id;
}

export async function editByToken({ client }: InChannel, cardId: string, content: Content): Promise<unknown> {
  const { token, target } = byCard.get(cardId) ?? {};
  if (!token) throw new Error('That card has no token.');
  const editing = client.rest.patch(`${token.webhook}/messages/${target}`, { ...rawRequest(content), auth: false });
  return givingUpOn(token, editing);
}

/** A message, or a change to one, as `client.rest` takes it. */
export function rawRequest({ files = [], ...content }: Content): RequestData {
  return {
    // A new embed replaces the files that the old one showed.
    body: {
      ...rawBody(content),
      ...(content.embeds && { attachments: files.map(({ description }, id) => ({ id: String(id), description })) }),
    },
    files: files.map(({ name = '', attachment }) => ({ name, data: attachment as Buffer })),
  };
}

function isUsable(token: Token | undefined): token is Token {
  return token !== undefined && token.expiresAt > Date.now();
}

/** Discord punishes repeated refusals, so a token that has failed is not tried again. */
function givingUpOn(token: Token, request: Promise<unknown>): Promise<unknown> {
  return request.catch((error: unknown) => {
    token.expiresAt = 0;
    throw error;
  });
}
