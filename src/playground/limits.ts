/** Discord's limit for a message. */
export const MAX_MESSAGE_LENGTH = 2000;
/** Discord's limit for a command's option, which is also more than a modal's field takes. */
export const MAX_TYPED_LENGTH = 6000;
/** The limit for all the files of one command together. */
export const MAX_UPLOAD_MIB = 10;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MIB * 1024 * 1024;
/** Room for the files in base64 and for everything typed beside them. */
export const MAX_REQUEST_BYTES = MAX_UPLOAD_BYTES * 1.5;
/** The page shows a channel's latest messages only, and no more than that are kept through a restart. */
export const MAX_MESSAGES_SHOWN = 200;
/** The limit for the pictures and files of all saved messages together. */
export const MAX_KEPT_FILE_BYTES = 8 * 1024 * 1024;
