// The real Harlowe and SugarCube, in one page of Chromium. Each story has a new frame, so that none sees another's history.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { createRandom } from '../../../src/games/ink/check/random.js';
import { readTwee } from '../../../src/games/twine/read.js';
import { launchChromium } from '../support.js';
import { installClock, installFormats, type View, walk } from './in-page.js';

const FOLDERS = { Harlowe: 'harlowe-3.3.9', SugarCube: 'sugarcube-2.37.3' };
const MOVES = 8;

const escape = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function templateOf(file: string): string {
  let html = '';
  runInNewContext(readFileSync(file, 'utf8'), { window: { storyFormat: ({ source }) => (html = source) } });
  return html
    .replaceAll('{{STORY_NAME}}', 'Story')
    .replace(/@font-face\s*\{[^}]*\}/g, '')
    .replace('<head>', () => `<head><script>(${String(installClock)})()</script>`);
}

function published(source: string) {
  const { format, passages, start } = readTwee(source);
  const elements = passages.map(
    ({ name, tags, text }, at) =>
      `<tw-passagedata pid="${at + 1}" name="${escape(name)}" tags="${tags.join(' ')}">${escape(text)}</tw-passagedata>`,
  );
  const first = passages.findIndex(({ name }) => name === start) + 1;
  const styles = /^::.*\[stylesheet\].*\n([^]*?)(?=^::|$(?![^]))/m.exec(source)?.[1] ?? '';
  const sheet = `<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css">${styles}</style>`;
  const opens = `<tw-storydata name="Story" startnode="${first}" ifid="D674C58C-DEFA-4F70-B7A2-27742230C0FC" hidden>`;
  return { format, data: `${opens}${sheet}${elements.join('')}</tw-storydata>` };
}

export async function openEngines(folder: string) {
  const formats = Object.entries(FOLDERS).map(([name, own]) => [name, templateOf(join(folder, own, 'format.js'))]);
  const browser = await launchChromium();
  const page = await browser.newPage();
  // The engines need storage, and so an origin. Every request is answered here, and none is sent.
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }));
  await page.goto('http://twine.invalid/');
  await page.evaluate(installFormats, formats);
  return {
    /** Follows `route`, or else links that the seed picks. */
    play(source: string, seed: number, route?: string[]): Promise<View[]> {
      const dice = Array.from({ length: MOVES }, createRandom(`moves ${seed}`));
      return page.evaluate(walk, { ...published(source), dice, route });
    },
    close: () => browser.close(),
  };
}
