import type { APIEmbed } from 'discord.js';
import type { VNode } from 'preact';
import type { PageFile } from '../../protocol.js';
import { Markdown } from './markdown.js';

export function Embed({ embed, files }: { embed: APIEmbed; files: PageFile[] }): VNode {
  const { color, author, title, description, fields, footer } = embed;
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((shown) => files.find(({ url }) => url === shown?.url));
  return (
    <div class="embed" style={{ borderLeftColor: color ? `#${color.toString(16).padStart(6, '0')}` : '' }}>
      {thumbnail && <img class="thumbnail" src={thumbnail.url} alt={thumbnail.description ?? thumbnail.name} />}
      {author && <p class="embed-author">{author.name}</p>}
      {title && (
        <div class="embed-title">
          <Markdown text={title} />
        </div>
      )}
      {description && <Markdown text={description} />}
      {fields && fields.length > 0 && (
        <dl>
          {fields.map(({ name, value, inline }, index) => (
            <div key={index} class={inline ? 'inline' : undefined}>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {image && <img src={image.url} alt={image.description ?? image.name} />}
      {footer && <footer>{footer.text}</footer>}
    </div>
  );
}
