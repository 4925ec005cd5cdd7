import type { PageUpload } from '../../protocol.js';

export type Upload = PageUpload & { file: File };

export function readUpload(file: File): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('error', () => reject(reader.error));
    reader.addEventListener('load', () => {
      const [, base64 = ''] = (reader.result as string).split(',');
      resolve({ name: file.name.trim(), base64, file });
    });
    reader.readAsDataURL(file);
  });
}

export function totalBytes(uploads: PageUpload[]): number {
  return uploads.reduce((sum, { base64 }) => sum + (base64.length * 3) / 4, 0);
}
