/** Sends a file straight from disk. Unlike `fetch`, XMLHttpRequest tells how much has gone. */
export function putFile(url: string, file: File, signal: AbortSignal, onSent: (bytes: number) => void) {
  return new Promise<void>((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    const abort = () => {
      request.abort();
    };
    signal.addEventListener('abort', abort);
    request.upload.addEventListener('progress', ({ loaded }) => {
      onSent(loaded);
    });
    request.addEventListener('loadend', () => {
      signal.removeEventListener('abort', abort);
      if (request.status === 204) resolve();
      else reject(new Error(`${file.name}: ${request.responseText || 'copy failed'}`));
    });
    request.open('PUT', url);
    request.send(file);
  });
}
