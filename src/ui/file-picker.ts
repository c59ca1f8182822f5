/** It sets no filter: phones grey out files whose type they do not know, `.rle` among them. */
export function chooseFile(use: (file: File) => unknown): void {
  // On iOS, a picker that is not in the document may never report its file.
  document.querySelector('input[type=file]')?.remove();
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  document.body.append(picker);
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  picker.click();
}
