export function chooseFile(use: (file: File) => unknown): void {
  chooseFiles(([file]) => use(file!), false);
}

/** It sets no filter: phones grey out files whose type they do not know, `.rle` among them. */
export function chooseFiles(use: (files: File[]) => unknown, multiple = true): void {
  pick(use, { multiple });
}

/** Gives every file in it and below it. A phone that cannot pick a folder picks files. */
export function chooseFolder(use: (files: File[]) => unknown): void {
  pick(use, { multiple: true, webkitdirectory: true });
}

function pick(
  use: (files: File[]) => unknown,
  options: { multiple: boolean; webkitdirectory?: boolean },
): void {
  // On iOS, a picker that is not in the document may never report its file.
  document.querySelector('input[type=file]')?.remove();
  const picker = document.createElement('input');
  document.body.append(Object.assign(picker, { type: 'file', hidden: true }, options));
  picker.onchange = () => picker.files?.length && use(Array.from(picker.files));
  picker.click();
}
