import { ComponentType, type APIEmbed } from 'discord.js';
import type { Content, Row } from '../../discord/components.js';
import { BUTTON_LINE, countButtonLines, countLines, LINE } from '../../text/phone.js';

/** Who ran the command, and the bot's name. */
const HEADER = 52;
/** "Only you can see this". */
const PRIVATE_NOTE = 31;
const EMBED_PADDING = 26;
const GAP = 8;

/** About how tall a whole message is on a phone, in pixels. `picture` is the height of its embed's image. */
export function heightOf(
  { content = '', embeds = [], components = [] }: Content,
  { isPrivate = false, picture = 0 } = {},
): number {
  const parts = [
    HEADER,
    countLines(content) * (LINE + 3),
    ...embeds.map(embedHeight),
    picture && picture + GAP,
    ...components.map((row) => linesIn(row) * BUTTON_LINE),
    isPrivate ? PRIVATE_NOTE : 0,
  ];
  return Math.round(parts.reduce((sum, part) => sum + part));
}

function embedHeight({ author, title, description = '', fields = [], footer }: APIEmbed): number {
  const block = (markdown: string, font = 14.5): number =>
    markdown ? GAP + (countLines(markdown, font) * LINE * font) / 14.5 : 0;
  const blocks = [
    block(author ? `**${author.name}**` : '', 13.5),
    block(title ? `**${title}**` : '', 16.5),
    block(description),
    ...fields.map(({ name, value }) => block(`**${name}**\n${value}`)),
    block(footer?.text ?? '', 12),
  ];
  return blocks.reduce((sum, each) => sum + each, EMBED_PADDING - GAP);
}

function linesIn({ components }: Row): number {
  return countButtonLines(
    components.map((each) => (each.type === ComponentType.Button && 'label' in each && each.label) || ''),
  );
}
