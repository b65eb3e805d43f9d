/** Offers `text` to the user as a UTF-8 file. */
export function downloadText(fileName: string, mediaType: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: `${mediaType};charset=utf-8` }));
  link.download = fileName;
  link.click();
}
