/** For each user, their requests that are being handled, by id and oldest first. */
const inFlight = new Map<string, Map<string, Promise<unknown>>>();

export async function track<T>(userId: string, requestId: string, handling: Promise<T>): Promise<T> {
  const theirs = inFlight.get(userId) ?? new Map<string, Promise<unknown>>();
  inFlight.set(userId, theirs.set(requestId, handling));
  try {
    return await handling;
  } finally {
    if (theirs.delete(requestId) && theirs.size === 0) inFlight.delete(userId);
  }
}

/** Waits for the user's requests that came before this one, any of which may yet save something about them. */
export async function afterEarlier(userId: string, requestId: string): Promise<void> {
  const theirs = [...(inFlight.get(userId) ?? [])];
  const own = theirs.findIndex(([id]) => id === requestId);
  await Promise.allSettled(theirs.slice(0, own < 0 ? undefined : own).map(([, handling]) => handling));
}
