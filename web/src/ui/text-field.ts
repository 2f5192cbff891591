/** Sliders and checkboxes keep the focus too, and have no use for text or for Ctrl + Z. */
export const isTextField = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.matches("textarea, input[type=text]");
