/** Offers text, whole or in parts, as a file. The browser downloads it, and the desktop shell asks where to put it. */
export function saveText(name: string, text: string | string[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text].flat(), { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, link.href);
}
