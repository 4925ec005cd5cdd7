/** The bundle of guest/index.ts. The build writes it to guest-code.js. */
export const GUEST_CODE: string;
