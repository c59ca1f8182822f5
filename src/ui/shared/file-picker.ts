export function chooseFile(use: (file: File) => unknown): void {
  chooseFiles(([file]) => use(file!), false);
}

/** It sets no filter: phones grey out files whose type they do not know, `.rle` among them. */
export function chooseFiles(use: (files: File[]) => unknown, multiple = true): void {
  // On iOS, a picker that is not in the document may never report its file.
  document.querySelector('input[type=file]')?.remove();
  const picker = document.createElement('input');
  document.body.append(Object.assign(picker, { type: 'file', hidden: true, multiple }));
  picker.onchange = () => picker.files?.length && use(Array.from(picker.files));
  picker.click();
}
