import type { VNode } from 'preact';

const PATHS = {
  reply: 'M9 5 3 11l6 6M3 11h11a7 7 0 0 1 7 7v1',
  eye: 'M2 12q10-14 20 0-10 14-20 0Zm8 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  download: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
  close: 'm6 6 12 12M18 6 6 18',
  send: 'M12 20V5m-7 7 7-7 7 7',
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
