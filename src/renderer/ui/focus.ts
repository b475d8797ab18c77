/** Puts the keyboard in the field inside this element. An input method starts only in a field that has the focus. */
export function focusField(box: HTMLElement): void {
  const field = box.querySelector('input');
  // A dialog that led here holds the focus until it has closed, and then looks for this mark.
  field?.toggleAttribute('data-lands', true);
  // The field may be drawn after a note has been begun beside it.
  if (!(document.activeElement instanceof HTMLTextAreaElement)) field?.focus();
}

/** For what is drawn late: takes the focus, unless the user has put it somewhere since. */
export function focusIfIdle(element: HTMLElement): void {
  if (document.activeElement?.matches('body, main')) element.focus({ preventScroll: true });
}

export function keepInView(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest' });
}
