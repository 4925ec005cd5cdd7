import { startChild, Stopped, type Child } from './child.js';

export interface PoolLimits {
  children: number;
  heapMb: number;
  /** How many jobs may wait under one key, and for how long. */
  queueLength: number;
  queueMs: number;
}

export interface Pool {
  /** Lends a child to `work`. A key holds one child at most, so a story that hangs delays only its own players. */
  run<Result>(key: string, work: (child: Child) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

interface Slot {
  child: Child;
  /** The key of its current or latest job. */
  key: string;
  busy: boolean;
}

interface Waiter {
  key: string;
  grant(slot: Slot): void;
  refuse(reason: Stopped): void;
}

/** Children start when they are first needed, and a dead one is replaced in the same way. */
export function createPool(limits: PoolLimits): Pool {
  let slots: Slot[] = [];
  const queue = new Set<Waiter>();
  let closed = false;

  function claim(key: string): Slot | undefined {
    slots = slots.filter(({ busy, child }) => busy || child.isAlive());
    let slot = slots.find((each) => each.key === key);
    if (slot?.busy) return undefined;
    slot ??= slots.find(({ busy }) => !busy);
    if (slot) return Object.assign(slot, { key, busy: true });
    if (slots.length >= limits.children) return undefined;
    slot = { child: startChild(limits.heapMb), key, busy: true };
    slots.push(slot);
    return slot;
  }

  function wait(key: string): Promise<Slot> {
    if ([...queue].filter((each) => each.key === key).length >= limits.queueLength) throw new Stopped('busy');
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        clearTimeout(timer);
        queue.delete(waiter);
      };
      const waiter: Waiter = {
        key,
        grant(slot) {
          leave();
          resolve(slot);
        },
        refuse(reason) {
          leave();
          reject(reason);
        },
      };
      const timer = setTimeout(() => waiter.refuse(new Stopped('busy')), limits.queueMs);
      queue.add(waiter);
    });
  }

  function release(slot: Slot): void {
    slot.busy = false;
    for (const waiter of queue) {
      const free = claim(waiter.key);
      if (free) waiter.grant(free);
    }
  }

  return {
    async run(key, work) {
      if (closed) throw new Stopped('closed');
      const slot = claim(key) ?? (await wait(key));
      try {
        return await work(slot.child);
      } finally {
        release(slot);
      }
    },
    async close() {
      closed = true;
      for (const waiter of queue) waiter.refuse(new Stopped('closed'));
      await Promise.all(slots.map(({ child }) => child.kill()));
    },
  };
}
