export interface LocalFile {
  /** Relative, with `/` between folders. */
  name: string;
  file: File;
}

export function pickFiles(what: 'files' | 'folder'): Promise<LocalFile[]> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, hidden: true, webkitdirectory: what === 'folder' });
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = () => {
      resolve([...(input.files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file })));
      input.remove();
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

async function filesUnder(entry: FileSystemEntry): Promise<LocalFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    return [{ name: entry.fullPath, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: LocalFile[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (children.length === 0) return files;
    files.push(...(await Promise.all(children.map(filesUnder))).flat());
  }
}

/** Takes hold of every item before it first waits: the browser empties `dropped` when the event ends. */
export async function droppedFiles(dropped: DataTransfer): Promise<LocalFile[]> {
  const found = [...dropped.items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}
