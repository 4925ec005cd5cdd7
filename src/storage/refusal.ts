export type Reason = 'newer' | 'damaged' | 'foreign' | 'unwritable' | 'missing' | 'occupied';

/** A database that Parlor will not use, and has not changed. */
export class DatabaseRefusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}
