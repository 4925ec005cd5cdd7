import { isAddress } from '../../engine/stories/picture.js';
import { loadPicture } from '../../storage/editions.js';
import type { Content } from '../components.js';
import type { Bot, Card } from '../contracts.js';
import { file } from '../files.js';

/** Adds a card's picture. Discord fetches an address itself, so that needs no permission to attach. */
export async function withPicture(content: Content, bot: Bot, card: Card): Promise<Content> {
  const showing = (url: string): Content['embeds'] => content.embeds?.map((embed) => ({ ...embed, image: { url } }));
  const { picture: name } = card.scene;
  if (!card.picture && name && isAddress(name)) return { ...content, embeds: showing(name) };
  const bytes = name && card.surface.canAttach && (await loadPicture(bot.db, card.session.editionHash, name));
  const picture = card.picture ?? (bytes ? { file: file('picture.webp', bytes) } : undefined);
  if (!picture) return content;
  return {
    ...content,
    content: [content.content, picture.caption].filter(Boolean).join('\n'),
    embeds: showing(`attachment://${picture.file.name}`),
    files: [picture.file],
  };
}

export function withoutFiles({ files: _files, ...content }: Content): Content {
  return { ...content, embeds: content.embeds?.map(({ image: _image, ...embed }) => embed) };
}
