import { describe, expect, it } from 'vitest';
import { stage, verdict } from './stage.js';

const LONG = { requests: 2, windowMs: 600_000 };

describe("a channel's rate limit", () => {
  it('counts posts and edits apart, for each channel, and refuses the rest with the wait', async () => {
    const { discord, guild, seat } = await stage();
    discord.limitChannels(LONG);
    const send = (method, path) =>
      fetch(`${discord.apiUrl}/v10/channels/${path}`, {
        method,
        headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' },
        body: '{"content":"a"}',
      });
    const left = ({ status, headers }) => [status, headers.get('x-ratelimit-remaining')];
    const messages = `${seat.channel.id}/messages`;
    expect(left(await send('POST', messages))).toEqual([200, '1']);
    expect(left(await send('POST', messages))).toEqual([200, '0']);
    const refused = await send('POST', messages);
    expect(left(refused)).toEqual([429, '0']);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(500);
    expect(discord.messages(seat)).toHaveLength(2);
    expect(left(await send('PATCH', `${messages}/${discord.messages(seat)[0].id}`))).toEqual([200, '1']);
    expect(left(await send('POST', `${discord.addChannel(guild, 'other').id}/messages`))).toEqual([200, '1']);
  });

  it('leaves out responses, follow-ups and their edits', async () => {
    const { discord, go, post } = await stage();
    discord.limitChannels({ ...LONG, requests: 1 });
    await post({ content: 'a' });
    const { interaction } = await go();
    await interaction.reply('a');
    for (const text of ['b', 'c']) {
      expect(await verdict(interaction.followUp(text))).toBe('ok');
      expect(await verdict(interaction.editReply(text))).toBe('ok');
    }
  });

  it('opens again when its window ends', async () => {
    const { discord, seat, post } = await stage();
    discord.limitChannels({ requests: 1, windowMs: 50 });
    await Promise.all(['a', 'b', 'c'].map((content) => post({ content })));
    expect(discord.messages(seat)).toHaveLength(3);
  });
});
