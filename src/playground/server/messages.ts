import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import type { APIAttachment, APIComponentInMessageActionRow, APIEmbed, APIMessage, APIUser } from 'discord.js';
import type { Control, PageMessage, Person } from '../protocol.js';

/** Discord's message, reduced to what the page draws. */
export function describeMessage(message: APIMessage): PageMessage {
  const { attachments, embeds, components = [] } = message;
  const flags = message.flags ?? 0;
  const pictures = embeds.flatMap(({ image, thumbnail }) => [image, thumbnail]);
  return {
    id: message.id,
    author: person(message.author),
    sentAt: message.timestamp,
    content: message.content,
    embeds: embeds.map((embed) => withLocalPictures(embed, attachments)),
    rows: components.flatMap((row) => (row.type === ComponentType.ActionRow ? [row.components.flatMap(control)] : [])),
    files: attachments.map((file) => ({
      name: file.filename,
      url: fileUrl(file),
      size: file.size,
      isImage: file.content_type?.startsWith('image/') ?? false,
      description: file.description,
      isEmbedded: pictures.some((picture) => shows(picture, file)),
    })),
    isPrivate: (flags & MessageFlags.Ephemeral) !== 0,
    isThinking: (flags & MessageFlags.Loading) !== 0,
    origin: origin(message),
  };
}

function person(user: APIUser): Person {
  return { id: user.id, name: user.global_name ?? user.username };
}

function origin({ interaction_metadata: interaction, referenced_message: parent }: APIMessage): PageMessage['origin'] {
  // Discord sends the command's name here, though its published types leave it out.
  if (interaction && 'name' in interaction && typeof interaction.name === 'string') {
    return { kind: 'command', by: person(interaction.user), text: `/${interaction.name}` };
  }
  if (!parent) return undefined;
  const [embed] = parent.embeds;
  const text = parent.content || embed?.title || embed?.description || 'Attachment';
  return { kind: 'reply', by: person(parent.author), text };
}

function control(component: APIComponentInMessageActionRow): Control[] {
  const disabled = 'disabled' in component && component.disabled === true;
  if (component.type === ComponentType.StringSelect) {
    const options = component.options.map((option) => ({
      label: [option.emoji?.name, option.label, option.description && `· ${option.description}`]
        .filter(Boolean)
        .join(' '),
      value: option.value,
      selected: option.default ?? false,
    }));
    const label = component.placeholder ?? 'Make a selection';
    const maxValues = component.max_values ?? 1;
    return [{ kind: 'select', customId: component.custom_id, label, options, maxValues, disabled }];
  }
  if (component.type !== ComponentType.Button || component.style === ButtonStyle.Premium) return [];
  return [
    {
      kind: 'button',
      ...(component.style === ButtonStyle.Link ? { url: component.url } : { customId: component.custom_id }),
      label: component.label ?? '',
      emoji: component.emoji?.name,
      style: ButtonStyle[component.style].toLowerCase(),
      disabled,
    },
  ];
}

/** Pictures from anywhere but the message's own files are left out: the page loads nothing from the internet. */
function withLocalPictures(embed: APIEmbed, files: APIAttachment[]): APIEmbed {
  const local = (picture?: { url: string }): { url: string } | undefined => {
    const file = files.find((candidate) => shows(picture, candidate));
    return file && { url: fileUrl(file) };
  };
  return { ...embed, image: local(embed.image), thumbnail: local(embed.thumbnail) };
}

function shows(picture: { url: string } | undefined, file: APIAttachment): boolean {
  return picture?.url === file.url;
}

function fileUrl(file: APIAttachment): string {
  return `/files/${file.id}`;
}
