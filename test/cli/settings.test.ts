import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadSettings, SETTING_NAMES } from '../../src/cli/settings.js';
import { packagePath } from '../../src/paths.js';
import { tempFolder } from '../support/folders.js';

const fromFile = (content, env = {}) => loadSettings(env, join(tempFolder({ '.env': content }), '.env'));

describe('settings', () => {
  it.each([
    ['a byte-order mark', '\ufeffDISCORD_TOKEN=a.b\nPORT=1'],
    ['CRLF', 'DISCORD_TOKEN=a.b\r\nPORT=1\r\n'],
    ['UTF-16', Buffer.from('\ufeffDISCORD_TOKEN=a.b\r\nPORT=1', 'utf16le')],
    ['Windows-1252 in comments', Buffer.from('# Jos\xe9\nDISCORD_TOKEN=a.b # cl\xe9\nPORT=1', 'latin1')],
    ['quotes', 'DISCORD_TOKEN="a.b"\nPORT=\'1\''],
    ['curly quotes', 'DISCORD_TOKEN=“a.b”\nPORT=1'],
    ['a Bot prefix', 'DISCORD_TOKEN="Bot a.b"\nPORT=1'],
  ])('are the same with %s', (_, content) => {
    expect(fromFile(content)).toMatchObject({ DISCORD_TOKEN: 'a.b', PORT: 1 });
  });

  it('may hold U+FFFD', () => {
    expect(fromFile('DATABASE_URL=\ufffd.db').DATABASE_URL).toBe('\ufffd.db');
  });

  it.each([
    ['UTF-16 without its mark', 'P\0O\0R\0T\0=\0'],
    ['Windows-1252 in a value', 'DATABASE_URL=Jos\xe9.db'],
    ['Windows-1252 after a # in quotes', 'DATABASE_URL="#\xe9.db"'],
    ['Windows-1252 before a name', '\xa0PORT=1'],
  ])('are refused with %s', (_, content) => {
    expect(() => fromFile(Buffer.from(content, 'latin1'))).toThrow(/\.env: .*Save it as UTF-8\.$/);
  });

  it('come from the environment before the file', () => {
    expect(fromFile('PORT=1', { PORT: '2' }).PORT).toBe(2);
  });

  it('are all named when wrong, with the fix and without the value', () => {
    const wrong = {
      DISCORD_TOKEN: 'secret value',
      DISCORD_GUILD_ID: 'mine',
      DISCORD_API_URL: 'proxy',
      STORIES_DIR: 'absent',
      PORT: '70000',
      LOG_LEVEL: 'loud',
    };
    for (const name of Object.keys(wrong))
      expect(() => fromFile('', wrong)).toThrow(new RegExp(`^${name} .+\\.$`, 'm'));
    expect(() => fromFile('', wrong)).not.toThrow('secret');
  });

  it.each(['RATE_LIMIT', 'GAME_EXPIRY_DAYS', 'SHARD_COUNT'])('name the most that %s may be', (name) => {
    expect(fromFile(`${name}=999999`)[name]).toBe(999_999);
    expect(() => fromFile(`${name}=1000000`)).toThrow('999999');
  });

  it('are all in .env.example, which gives the defaults', () => {
    const example = readFileSync(packagePath('.env.example'), 'utf8');
    expect(example.match(/^\w+(?==)/gm)!.toSorted()).toEqual(SETTING_NAMES.toSorted());
    expect(fromFile(example)).toEqual(fromFile(''));
  });
});
