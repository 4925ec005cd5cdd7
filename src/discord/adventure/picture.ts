import { isAddress } from '../../engine/stories/picture.js';
import { loadPicture } from '../../storage/editions.js';
import type { Session } from '../../storage/sessions.js';
import type { Bot } from '../command.js';
import { file } from '../files.js';
import type { Content } from '../respond.js';

const NAME = 'picture.webp';

/** Puts the scene's picture on its card. Discord fetches an address itself, so that needs no right to attach. */
export async function withPicture(card: Content, bot: Bot, session: Session, canAttach: boolean): Promise<Content> {
  const { picture, ending } = session.scene;
  const isLobby = session.party && !session.party.started && !ending;
  if (!picture || isLobby) return card;
  if (isAddress(picture)) return showing(card, picture);
  const bytes = canAttach && (await loadPicture(bot.db, session.editionHash, picture));
  return bytes ? { ...showing(card, `attachment://${NAME}`), files: [file(NAME, bytes)] } : card;
}

export function withoutFiles({ files: _files, ...card }: Content): Content {
  return { ...card, embeds: card.embeds?.map(({ image: _image, ...embed }) => embed) };
}

function showing(card: Content, url: string): Content {
  return { ...card, embeds: card.embeds?.map((embed) => ({ ...embed, image: { url } })) };
}
