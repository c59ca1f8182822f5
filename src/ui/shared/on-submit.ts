/**
 * Gives a form's listener for `submit`. While `work` is under way, the form is marked as busy, and a
 * second tap or Enter does nothing.
 */
export function onSubmit(
  work: (fields: FormData) => Promise<unknown>,
): (event: SubmitEvent) => Promise<void> {
  return async (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (form.hasAttribute('aria-busy')) return;
    form.setAttribute('aria-busy', 'true');
    await work(new FormData(form)).finally(() => form.removeAttribute('aria-busy'));
  };
}
