import type { VNode } from 'preact';

const PATHS = {
  reply: 'M9 5 3 11l6 6M3 11h11a7 7 0 0 1 7 7v1',
  eye: 'M2 12q10-14 20 0-10 14-20 0Zm8 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  download: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
  close: 'm6 6 12 12M18 6 6 18',
  send: 'M12 20V5m-7 7 7-7 7 7',
  thread: 'M4 5h16v11H10l-6 5ZM8 9h8m-8 3.5h5',
  back: 'm15 5-7 7 7 7',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3q-8 9 0 18 8-9 0-18',
  skip: 'm3 6 8 6-8 6ZM13 6l8 6-8 6Z',
  slash: 'M16 4 8 20',
  link: 'M7 17 17 7M9 7h8v8',
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
